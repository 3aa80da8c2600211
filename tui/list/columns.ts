import { present, sum } from '#core/base/collections';
import { listFields } from '#core/engine/read/listing';
import { EMPTY } from '#core/engine/show/cells';
import { textOf, type Line } from '#core/format/lines';
import { COLUMN_GAP, layOutColumns, type Column, type TableSource } from '#core/engine/show/table';
import { widthOf } from '#core/format/width';
import type { Field } from '#core/model/field';
import type { ListView } from '#core/model/view';

/** A view's columns without ids, which nobody has to type here, or choices that a filter has fixed; unless that is all. */
export function shownFields(view: ListView, fixed: readonly string[]): Field[] {
  const fields = present(view.columns.map((key) => view.fields.find((field) => field.key === key)));
  const readable = fields.filter((field) => field.kind !== 'id' && !fixed.includes(field.key));
  return readable.length > 0 ? readable : fields;
}

/** Every field that a list has: its columns first, ids last. */
export function wideFields(view: ListView): Field[] {
  const rest = listFields(view).toSorted((a, b) => Number(a.kind === 'id') - Number(b.kind === 'id'));
  return [...new Set([...shownFields(view, []), ...rest])];
}

export interface Layout {
  columns: Column[];
  /** How many columns are out of sight on each side. */
  before: number;
  after: number;
}

const cellWidth = (cell: Line | undefined) => widthOf(textOf(cell ?? []));

/** The widest cell of each column. It is `widest` itself where no row has a wider one. */
export function widen(widest: Line[], rows: readonly Line[][]): Line[] {
  let result = widest;
  for (const cells of rows) {
    for (const [index, cell] of cells.entries()) {
      if (textOf(cell) === EMPTY || cellWidth(cell) <= cellWidth(result[index])) continue;
      if (result === widest) result = [...widest];
      result[index] = cell;
    }
  }
  return result;
}

/** Where not all columns fit, those with nothing in them go before those on the right. */
export function fitColumns(source: TableSource, widest: Line[], width: number): Layout {
  let columns = layOutColumns(source, [widest], width);
  if (columns.length < source.fields.length) {
    const filled = [...source.fields.entries()].filter(([index]) => index === 0 || widest[index]);
    const fewer = { ...source, fields: filled.map(([, field]) => field) };
    columns = layOutColumns(fewer, [filled.map(([index]) => widest[index] ?? [])], width).map((column) => ({
      ...column,
      index: source.fields.indexOf(column.field),
    }));
  }
  return { columns, before: 0, after: source.fields.length - columns.length };
}

/** Uncut columns, from the one `skipped` places on. The first stays, to tell the rows apart. */
export function scrollColumns(source: TableSource, widest: Line[], width: number, skipped: number): Layout {
  const [first, ...rest] = layOutColumns(source, [widest], Infinity);
  if (!first) return { columns: [], before: 0, after: 0 };
  const columns = [{ ...first, width: Math.min(first.width, Math.floor(width / 2)) }];
  for (const column of rest.slice(skipped)) {
    const left = width - sum(columns.map((shown) => shown.width + COLUMN_GAP));
    if (column.width > left && columns.length > 1) break;
    columns.push({ ...column, width: Math.max(1, Math.min(column.width, left)) });
  }
  return { columns, before: skipped, after: source.fields.length - skipped - columns.length };
}
