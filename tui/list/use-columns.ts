import { useMemo, useState } from 'react';
import { MINUTE } from '#core/base/clock';
import { span, type Line } from '#core/format/lines';
import { cellsOf, type TableSource } from '#core/engine/show/table';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { fitColumns, scrollColumns, widen } from './columns';
import type { ListRow, ShownRows } from './row-index';

const KEYS = defineKeys('Columns', {
  right: { keys: ['right', '>'], label: 'More columns', hint: true },
  left: { keys: ['left', '<'], label: 'Earlier columns' },
});

/** How many rows are measured before they are seen. */
const SAMPLE = 100;

/** Formats rows as they come into view. Columns only ever grow, so that they hold still while the list scrolls. */
class Cells {
  private known = new WeakMap<ListRow, Line[]>();
  private minute = 0;
  private widest: Line[] = [];

  constructor(private readonly source: TableSource) {}

  readonly of = (row: ListRow): Line[] => {
    const cells = this.known.get(row) ?? this.format(row);
    this.known.set(row, cells);
    return cells;
  };

  private format({ row, apart }: ListRow): Line[] {
    return cellsOf(this.source, row).map((cell, at) =>
      apart && this.source.fields[at]?.key === 'name' ? [...cell, span(` · ${apart}`, 'muted')] : cell,
    );
  }

  measure(rows: readonly ListRow[]): Line[] {
    // Ages go out of date.
    const minute = Math.floor((this.source.now?.() ?? 0) / MINUTE);
    if (minute !== this.minute) [this.minute, this.known] = [minute, new WeakMap()];
    this.widest = widen(this.widest, rows.filter((row) => !this.known.has(row)).map(this.of));
    return this.widest;
  }
}

interface Options {
  source: TableSource;
  shown: ShownRows;
  visible: readonly ListRow[];
  width: number;
  isWide: boolean;
}

/** The columns that are on screen, and the keys that scroll them sideways. */
export function useColumns({ source, shown, visible, width, isWide }: Options) {
  const [skipped, setSkipped] = useState(0);
  const cells = useMemo(() => new Cells(source), [source]);
  useMemo(() => cells.measure(shown.rows.slice(0, SAMPLE)), [cells, shown]);
  const widest = cells.measure(visible);
  const layout = useMemo(
    () => (isWide ? scrollColumns(source, widest, width, skipped) : fitColumns(source, widest, width)),
    [source, widest, width, isWide, skipped],
  );
  // Both stay bound at the edges, or one press too many would change the tab.
  const scroll = (by: number, room: number) =>
    isWide && layout.before + layout.after > 0 && (() => setSkipped(room > 0 ? skipped + by : skipped));
  useKeys(KEYS, { right: scroll(1, layout.after), left: scroll(-1, layout.before) }, { level: 'widget' });
  return { ...layout, cellsOf: cells.of };
}
