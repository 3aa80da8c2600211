import type { IBufferCell, IBufferLine, Terminal } from '@xterm/headless';

const CELL = { width: 8.4, height: 18, baseline: 13.5 };
const MARGIN = 14;
const BACKGROUND = '#14171f';
const FOREGROUND = '#d8dee9';
/** Black, red, green, yellow, blue, magenta, cyan and white; then the bright ones. */
const PALETTE = [
  ...['#14171f', '#f2717a', '#8fd180', '#ecc570', '#6cb2f5', '#cd8be8', '#5fcbd8', '#d8dee9'],
  ...['#7b8496', '#ff8f96', '#a8e69b', '#ffdb8f', '#8ec7ff', '#e0a6f7', '#84e1ec', '#ffffff'],
];

/** Left, top, width and height within a cell. Fonts leave gaps between these glyphs, so they are drawn as shapes. */
const SHAPES = new Map<string, readonly [number, number, number, number]>([
  ['─', [0, 0.48, 1, 0.06]],
  ['━', [0, 0.42, 1, 0.18]],
  ['│', [0.44, 0, 0.12, 1]],
  ['█', [0, 0.1, 1, 0.8]],
  ['░', [0, 0.1, 1, 0.8]],
  ...[...'▁▂▃▄▅▆▇'].map((glyph, at) => [glyph, [0, 0.8 - at / 10, 1, (at + 1) / 10]] as const),
]);

/** Neighbouring cells that are drawn alike. */
interface Run {
  column: number;
  cells: number;
  text: string;
  look: ReturnType<typeof lookOf>;
}

function lookOf(cell: IBufferCell) {
  const fore = (cell.isFgPalette() && PALETTE[cell.getFgColor()]) || FOREGROUND;
  const back = (cell.isBgPalette() && PALETTE[cell.getBgColor()]) || BACKGROUND;
  const glyph = cell.getChars();
  return {
    ink: cell.isInverse() ? back : fore,
    paper: cell.isInverse() ? fore : back,
    isBold: Boolean(cell.isBold()),
    opacity: glyph === '░' ? 0.2 : cell.isDim() ? 0.6 : 1,
    // The viewer's font may give such a glyph any width, so it is placed by itself.
    glyph: /^[ -~]?$/.test(glyph) ? '' : glyph,
  };
}

function runsOf(line: IBufferLine): Run[] {
  const runs: Run[] = [];
  for (let column = 0; column < line.length; column++) {
    const cell = line.getCell(column);
    if (!cell?.getWidth()) continue;
    const run = { column, cells: cell.getWidth(), text: cell.getChars() || ' ', look: lookOf(cell) };
    const last = runs.at(-1);
    if (!last || JSON.stringify(last.look) !== JSON.stringify(run.look)) runs.push(run);
    else Object.assign(last, { cells: last.cells + run.cells, text: last.text + run.text });
  }
  return runs;
}

const escaped = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
const across = (cells: number) => Number((cells * CELL.width).toFixed(1));
const down = (rows: number) => Number((rows * CELL.height).toFixed(1));

function elementsOf({ column, cells, text, look }: Run, row: number): string[] {
  const box = ([left, top, width, height]: readonly [number, number, number, number], paint: string) =>
    `<rect x="${across(column + left)}" y="${down(row + top)}" width="${across(cells * width)}" height="${down(height)}" ${paint}/>`;
  const paper = look.paper === BACKGROUND ? [] : [box([0, 0, 1, 1], `fill="${look.paper}"`)];
  const ink = `fill="${look.ink}"${look.opacity < 1 ? ` opacity="${look.opacity}"` : ''}`;
  const shape = SHAPES.get(look.glyph);
  if (shape) return [...paper, box(shape, ink)];
  const words = [...text.matchAll(/\S+(?: \S+)*/g)].map(({ 0: word, index }) => {
    const place = `x="${across(column + index)}" y="${down(row) + CELL.baseline}"`;
    const length = across(look.glyph ? cells : word.length);
    return `<text ${place} textLength="${length}" ${ink}${look.isBold ? ' font-weight="bold"' : ''}>${escaped(word)}</text>`;
  });
  return [...paper, ...words];
}

/** The emulator's screen as a picture. The UI leaves the last row empty, and so it is left out. */
export function svgOf({ buffer, cols, rows }: Terminal, title: string): string {
  const size = `width="${across(cols) + 2 * MARGIN}" height="${down(rows - 1) + 2 * MARGIN}"`;
  const lines = Array.from({ length: rows - 1 }, (_, row) => {
    const line = buffer.active.getLine(row);
    return (line ? runsOf(line) : []).flatMap((run) => elementsOf(run, row)).join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${across(cols) + 2 * MARGIN} ${down(rows - 1) + 2 * MARGIN}" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<rect ${size} rx="8" fill="${BACKGROUND}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="14">`,
    ...lines,
    '</g>\n</svg>\n',
  ].join('\n');
}
