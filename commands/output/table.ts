import Table from 'cli-table3';
import { fitLine, span, textOf, type Line } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import { cellsOf, COLUMN_GAP, layOutColumns, type TableSource } from '#core/engine/show/table';
import type { Writer } from '../streams/writer';

/** cli-table3 slows down with the square of its rows. */
const ROWS_AT_ONCE = 100;

const EDGES = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const BORDERLESS = {
  ...Object.fromEntries(
    [...EDGES, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid'].map((name) => [name, '']),
  ),
  middle: ' '.repeat(COLUMN_GAP),
};

const PLAIN = { 'padding-left': 0, 'padding-right': 0, head: [], border: [], compact: true };

/** cli-table3's own cut can split a character, and leaves dim text switched on. */
const cut = (line: Line, width: number) => (widthOf(textOf(line)) > width ? fitLine(line, width) : line);

/** cli-table3 gives a cell to marks that take none, as in Thai, and would cut such text though it fits. */
function roomFor(line: Line): number {
  const text = textOf(line);
  return /^[ -~]*$/.test(text) ? text.length : new Table({ head: [text], style: PLAIN }).width - 2;
}

/** Prints pages of rows as a table. Where a page needs other widths, its header is printed again. */
export class TablePrinter {
  /** The keys of the columns that did not fit. */
  dropped: string[] = [];
  private widths = '';

  constructor(
    private readonly out: Writer,
    private readonly source: TableSource,
    private readonly options: { header: boolean; mayDrop: boolean },
  ) {}

  async page(rows: readonly unknown[]): Promise<void> {
    if (rows.length === 0) return;
    const { source, out } = this;
    const cells = rows.map((row) => cellsOf(source, row));
    const columns = layOutColumns(source, cells, out.width, this.options.mayDrop);
    this.dropped = source.fields
      .filter((field) => !columns.some((column) => column.field === field))
      .map((field) => field.key);

    const body = cells.map((row) => columns.map(({ index, width }) => cut(row[index] ?? [], width)));
    const colWidths = columns.map(({ width }, place) =>
      body.reduce((most, row) => Math.max(most, roomFor(row[place] ?? [])), width),
    );
    const colAligns = columns.map((column) => column.align);
    const hasHeader = this.options.header && colWidths.join() !== this.widths;
    this.widths = colWidths.join();

    const titles = columns.map(({ title }) => out.paint([span(title, 'muted')]));
    for (let start = 0; start < body.length; start += ROWS_AT_ONCE) {
      const head = hasHeader && start === 0 ? titles : [];
      const table = new Table({ head, colWidths, colAligns, chars: BORDERLESS, style: PLAIN });
      for (const row of body.slice(start, start + ROWS_AT_ONCE))
        table.push(row.map((cell) => out.paint(cell)));
      await out.write(`${table.toString().replace(/ +$/gm, '')}\n`);
    }
  }
}
