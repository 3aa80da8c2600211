import { styledCharsFromTokens, styledCharsToString, tokenize } from './cells';

const CSI = '\u001b[';
const SHIFTS = [1, -1, 2, -2, 3, -3];
/** Scrolling has a cost of its own, so it has to spare this many lines. */
const WORTH_SCROLLING = 3;

/** Lines that start alike count as one line, whatever stands in a pane on their right. */
const START = 80;
/** Letters that take one cell each. A line with any other is written whole, since terminals disagree on widths. */
// eslint-disable-next-line no-control-regex
const NARROW = /^[\u001b -~\u00ae-\u02af\u2010-\u2027\u203a\u2190-\u2193\u2500-\u259f]*$/;

const moveTo = (row: number, column = 0) => `${CSI}${row + 1}${column > 0 ? `;${column + 1}` : ''}H`;

/** Steps over long gaps, which an erased line already has. Blanks in inverse show, so they are written. */
const skippingGaps = (line: string) =>
  // eslint-disable-next-line no-control-regex
  line.replace(/\u001b\[7m.*?(?:\u001b\[27m|$)|( {6,})/g, (found, gap?: string) =>
    gap ? `${CSI}${gap.length}C` : found,
  );

/** Lets the terminal move lines that only changed place, as when a list scrolls by a row. */
function scroll(
  shown: readonly string[],
  next: readonly string[],
): { codes: string; lines: readonly string[] } {
  const was = shown.map((line) => line.slice(0, START));
  const is = next.map((line) => line.slice(0, START));
  const movedBy = (shift: number) =>
    is.flatMap((line, row) => (line && line !== was[row] && line === was[row + shift] ? [row] : []));
  const { shift, rows } = SHIFTS.map((shift) => ({ shift, rows: movedBy(shift) })).reduce((best, other) =>
    other.rows.length > best.rows.length ? other : best,
  );
  if (rows.length < WORTH_SCROLLING) return { codes: '', lines: shown };
  const top = Math.min(...rows) + Math.min(0, shift);
  const bottom = Math.max(...rows) + Math.max(0, shift);
  const isInside = (row: number) => row >= top && row <= bottom;
  const move = shift > 0 ? `${CSI}${shift}M` : `${CSI}${-shift}L`;
  return {
    codes: `${CSI}${top + 1};${bottom + 1}r${moveTo(top)}${move}${CSI}r`,
    lines: Array.from({ length: Math.max(shown.length, bottom + 1) }, (_, row) =>
      !isInside(row) ? (shown[row] ?? '') : isInside(row + shift) ? (shown[row + shift] ?? '') : '',
    ),
  };
}

const cellsOf = (line: string) => styledCharsFromTokens(tokenize(line));
type Cell = ReturnType<typeof cellsOf>[number];

const looksOf = (cell?: Cell) => (cell ? cell.styles.map(({ code }) => code).join('') + cell.value : ' ');

/** Where to start in a line, and what to write there: only from the first cell that differs to the last. */
function patch(old: string, line: string, columns: number): { column: number; text: string } {
  const whole = { column: 0, text: `${CSI}2K${skippingGaps(line)}` };
  if (!old || !NARROW.test(old + line)) return whole;
  const [was, is] = [cellsOf(old), cellsOf(line)];
  // Just after a resize a line may be too wide, and then the screen does not hold what was written.
  if (Math.max(was.length, is.length) > columns) return whole;
  const differs = Array.from(
    { length: Math.max(was.length, is.length) },
    (_, at) => looksOf(was[at]) !== looksOf(is[at]),
  );
  const [first, end] = [differs.indexOf(true), differs.lastIndexOf(true) + 1];
  if (first < 0) return whole;
  const column = Math.min(first, is.length);
  const erase = end >= is.length ? `${CSI}K` : `${CSI}${end - column}X`;
  const text = erase + skippingGaps(styledCharsToString(is.slice(column, end)));
  return text.length < whole.text.length ? { column, text } : whole;
}

/** What to write to turn one frame into the next. Nothing, where they are the same. */
export function redraw(shown: readonly string[], next: readonly string[], columns = Infinity): string {
  const { codes, lines } = scroll(shown, next);
  let output = codes;
  // Erasing leaves the cursor where it is, and a step down from there is shorter than an address.
  let erased: { row: number; column: number } | undefined;
  for (let row = 0; row < Math.max(lines.length, next.length); row++) {
    const line = next[row] ?? '';
    const old = lines[row] ?? '';
    if (line === old) continue;
    const { column, text } = patch(old, line, columns);
    const down = erased?.column === column ? row - erased.row : 0;
    output += (down === 0 ? moveTo(row, column) : down === 1 ? '\u001bD' : `${CSI}${down}B`) + text;
    erased = text === `${CSI}K` ? { row, column } : undefined;
  }
  return output;
}
