import { useMemo } from 'react';
import { present } from '#core/collections';
import { itemOf } from '#core/engine/lookup';
import { textOf, type Line } from '#core/format/lines';
import { cellsOf, layOutColumns } from '#core/format/table';
import type { Field } from '#core/model/field';
import type { Item, RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { useDisplay } from '../context';
import { textsOf } from '../form/values';

export interface TableRow extends Item {
  cells: Line[];
}

/** A view's columns without ids, which nobody has to type here, or choices that a filter has fixed; unless that is all. */
export function shownFields(view: ListView, fixed: readonly string[]): Field[] {
  const fields = present(view.columns.map((key) => view.fields.find((field) => field.key === key)));
  const readable = fields.filter((field) => field.kind !== 'id' && !fixed.includes(field.key));
  return readable.length > 0 ? readable : fields;
}

/** Lays out all loaded rows, not only the visible ones, so that columns hold still while the list scrolls. */
export function useTable(
  view: ListView,
  filters: RawInputs | undefined,
  loaded: readonly unknown[] | undefined,
  match: string,
  width: number,
) {
  const display = useDisplay();
  const fixed = Object.keys(view.filters)
    .filter((key) => view.filters[key]?.type === 'choice' && textsOf(filters?.[key]).length === 1)
    .join(' ');
  const { source, known } = useMemo(
    () => ({
      source: {
        fields: shownFields(view, fixed.split(' ')),
        display,
        standIn: (row: unknown) => view.standIn?.(row),
      },
      known: new Map<unknown, TableRow>(),
    }),
    [view, fixed, display],
  );
  const all = useMemo(() => {
    const rows = (loaded ?? []).map(
      (row) => known.get(row) ?? { ...itemOf(view, row), cells: cellsOf(source, row) },
    );
    known.clear();
    for (const row of rows) known.set(row.row, row);
    return rows;
  }, [view, source, known, loaded]);
  const columns = useMemo(
    () =>
      layOutColumns(
        source,
        all.map((row) => row.cells),
        width,
      ),
    [source, all, width],
  );
  return useMemo(() => {
    const needle = match.toLowerCase();
    const matches = (row: TableRow) => row.cells.some((cell) => textOf(cell).toLowerCase().includes(needle));
    const rows = needle ? all.filter(matches) : all;
    return { columns, rows, ids: rows.map((row) => row.id) };
  }, [all, columns, match]);
}
