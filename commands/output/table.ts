import Table from 'cli-table3';
import { fitLine, span } from '#core/format/lines';
import { cellsOf, COLUMN_GAP, layOutColumns, type Column, type TableSource } from '#core/engine/show/table';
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

    const lines = cells.map((row) =>
      columns.map(({ index, width, align }) => out.paint(fitLine(row[index] ?? [], width, align))),
    );
    const widths = columns.map((column) => column.width).join();
    if (this.options.header && widths !== this.widths) {
      lines.unshift(
        columns.map(({ title, width, align }) => out.paint(fitLine([span(title, 'muted')], width, align))),
      );
    }
    this.widths = widths;
    for (let start = 0; start < lines.length; start += ROWS_AT_ONCE) {
      await out.write(render(columns, lines.slice(start, start + ROWS_AT_ONCE)));
    }
  }
}

function render(columns: Column[], lines: string[][]): string {
  const table = new Table({
    chars: BORDERLESS,
    colAligns: columns.map((column) => column.align),
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [], compact: true },
  });
  table.push(...lines);
  return `${table.toString().replace(/ +$/gm, '')}\n`;
}
