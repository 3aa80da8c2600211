import { sum } from '#core/base/collections';
import type { Field } from '#core/model/field';
import { ageOf, isListedAsAge } from './ages';
import { cellOf, isNumeric } from './cells';
import type { Display } from '#core/base/display';
import { fitLine, span, textOf, type Line } from '#core/format/lines';
import { widthOf } from '#core/format/width';

export const COLUMN_GAP = 2;
/** Text is cut down to this before a column is given up. Names get more: they are what people tell rows apart by. */
const NARROWEST_TEXT = 16;
const NARROWEST_NAME = 28;
/** What went wrong is worth more than any column after it, and says nothing in a few letters. */
const NARROWEST_MESSAGE = 60;
const MESSAGE = /^(message|error|errorMessage)$/;

export interface TableSource {
  fields: readonly Field[];
  display: Display;
  notLiveAs?: (row: unknown) => string | undefined;
  /** With it, times are given as ages. */
  now?: () => number;
}

export interface Column {
  field: Field;
  /** Its place in the source's fields. */
  index: number;
  title: string;
  width: number;
  align: 'left' | 'right';
}

export function cellsOf({ fields, display, notLiveAs, now }: TableSource, row: unknown): Line[] {
  const word = notLiveAs?.(row);
  return fields.map((field) => {
    const cell = cellOf(field, row, display);
    const age = now && isListedAsAge(field, display) && ageOf(field, row, display, now());
    if (age) return [{ ...cell, text: age }];
    return word && field.key === 'name'
      ? [cell, span(` (${display.t(word, {}, 'value')})`, 'muted')]
      : [cell];
  });
}

/** On a narrow screen a name gets a quarter and a message two fifths, so that one long cell cannot push out the rest. */
function narrowestIn(room: number, { field, index, width, title }: Column): number {
  if (field.whole || (field.kind !== 'text' && field.kind !== 'list')) return width;
  const isName = field.key === 'name' || (index === 0 && field.key === 'path');
  const share = isName
    ? Math.min(NARROWEST_NAME, Math.ceil(room / 4))
    : MESSAGE.test(field.key)
      ? Math.min(NARROWEST_MESSAGE, Math.floor(room * 0.4))
      : 0;
  return Math.min(width, Math.max(widthOf(title), NARROWEST_TEXT, share));
}

/** Fits columns to a width: long text is cut, then columns are dropped from the right. Ids are never cut. */
export function layOutColumns(source: TableSource, cells: Line[][], width: number, mayDrop = true): Column[] {
  const columns = source.fields.map((field, index): Column => {
    const title = source.display.t(field.label).toUpperCase();
    const widest = cells.reduce(
      (most, row) => Math.max(most, widthOf(textOf(row[index] ?? []))),
      widthOf(title),
    );
    return { field, index, title, width: widest, align: isNumeric(field) ? 'right' : 'left' };
  });
  const narrowest = (column: Column) => narrowestIn(width, column);
  const total = (widths: number[]) => sum(widths) + COLUMN_GAP * (widths.length - 1);
  while (mayDrop && total(columns.map(narrowest)) > width) {
    const last = columns.findLastIndex((column) => column.field.key !== 'id');
    if (last < 1) break;
    columns.splice(last, 1);
  }
  for (let excess = total(columns.map((column) => column.width)) - width; excess > 0; excess--) {
    const [widest] = columns
      .filter((column) => column.width > narrowest(column))
      .sort((a, b) => b.width - a.width);
    if (!widest) break;
    widest.width--;
  }
  return columns;
}

const GAP = { text: ' '.repeat(COLUMN_GAP) };

export const rowLine = (columns: readonly Column[], cells: Line[]): Line =>
  columns.flatMap(({ index, width, align }, place) => [
    ...(place > 0 ? [GAP] : []),
    ...fitLine(cells[index] ?? [], width, align),
  ]);

export function headerLine(columns: readonly Column[]): Line {
  const cells: Line[] = [];
  for (const { index, title } of columns) cells[index] = [span(title, 'muted')];
  return rowLine(columns, cells);
}

export function tableLines(source: TableSource, rows: readonly unknown[], width: number): Line[] {
  const cells = rows.map((row) => cellsOf(source, row));
  const columns = layOutColumns(source, cells, width);
  return [headerLine(columns), ...cells.map((row) => rowLine(columns, row))];
}
