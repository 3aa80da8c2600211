const CSI = '\u001b[';
const SHIFTS = [1, -1, 2, -2, 3, -3];
/** Scrolling has a cost of its own, so it has to spare this many lines. */
const WORTH_SCROLLING = 3;

const moveTo = (row: number) => `${CSI}${row + 1}H`;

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
  const movedBy = (shift: number) =>
    next.flatMap((line, row) => (line && line !== shown[row] && line === shown[row + shift] ? [row] : []));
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

/** What to write to turn one frame into the next. Nothing, where they are the same. */
export function redraw(shown: readonly string[], next: readonly string[]): string {
  const { codes, lines } = scroll(shown, next);
  let output = codes;
  for (let row = 0; row < Math.max(lines.length, next.length); row++) {
    const line = next[row] ?? '';
    if (line !== (lines[row] ?? '')) output += `${moveTo(row)}${CSI}2K${skippingGaps(line)}`;
  }
  return output;
}
