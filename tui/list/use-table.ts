import { useMemo } from 'react';
import { present } from '#core/collections';
import { itemOf } from '#core/engine/lookup';
import { textOf, type Line } from '#core/format/lines';
import { cellsOf, layOutColumns } from '#core/format/table';
import type { Field } from '#core/model/field';
import type { Item } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { useDisplay } from '../context';

export interface TableRow extends Item {
  cells: Line[];
}

/** A view's columns without its ids, which nobody has to type here; unless there is nothing else. */
export function shownFields(view: ListView): Field[] {
  const fields = present(view.columns.map((key) => view.fields.find((field) => field.key === key)));
  const readable = fields.filter((field) => field.kind !== 'id');
  return readable.length > 0 ? readable : fields;
}

/** Lays out all loaded rows, not only the visible ones, so that columns hold still while the list scrolls. */
export function useTable(
  view: ListView,
  loaded: readonly unknown[] | undefined,
  match: string,
  width: number,
) {
  const display = useDisplay();
  const { source, known } = useMemo(
    () => ({
      source: { fields: shownFields(view), display, standIn: (row: unknown) => view.standIn?.(row) },
      known: new Map<unknown, TableRow>(),
    }),
    [view, display],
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
