import type { ReactNode } from 'react';
import { span, type Line } from '#core/format/lines';
import { headerLine, rowLine, type TableSource } from '#core/engine/show/table';
import type { Item } from '#core/model/input';
import { useDisplay, usePane } from '#tui/kit/context';
import type { LoadedRows } from '#tui/kit/data/use-rows';
import type { ScreenLine } from '#tui/kit/theme';
import { indent, Lines, selectable, spread } from '#tui/kit/widgets/lines';
import { absentLines, staleLines } from '#tui/kit/widgets/states';
import { hiddenColumns, standingOf } from './foot';
import type { ShownRows } from './row-index';
import { useColumns } from './use-columns';
import { useSelection } from './use-selection';

/** Adds keys for the row under the cursor and the marked ones. `top` is the first row in view. */
export type RowKeysOf = (current: Item | undefined, marked: readonly Item[], top: number) => ReactNode;

interface Props {
  source: TableSource;
  shown: ShownRows;
  loaded: LoadedRows;
  search: string;
  isFilteredHere: boolean;
  isWide: boolean;
  canMark: boolean;
  startsOn?: (row: unknown) => boolean;
  /** The filters and the order in force. */
  terms: Line;
  /** Takes the place of the last line. */
  prompt?: ReactNode;
  children: RowKeysOf;
}

const NO_ITEMS: readonly Item[] = [];

/** The rows that fit, under their header and over a line that says what they are part of. */
export function Table(props: Props) {
  const { source, shown, loaded, search, isFilteredHere, isWide, canMark, terms, prompt, children } = props;
  const display = useDisplay();
  const { width, height } = usePane();
  const page = loaded.value;
  const stale = staleLines(loaded, display);
  const room = Math.max(1, height - 2 - stale.length);
  const selection = useSelection(shown, loaded, room, canMark, props.startsOn);
  const { top, current, marks, marked, goal } = selection;
  const visible = shown.rows.slice(top, top + room);
  const layout = useColumns({ source, shown, visible, width: width - 3, isWide });

  const lines = visible.map((row): ScreenLine => {
    const line = rowLine(layout.columns, layout.cellsOf(row));
    if (!marks.has(row.key)) return selectable(line, row === current, width);
    const mark = { ...span('*', 'warning'), bold: true };
    if (row !== current) return [{ text: ' ' }, mark, ...line.map((part) => ({ ...part, bold: true }))];
    return selectable(line, true, width).map((part) => ({ ...part, text: part.text.replace('› ', '›*') }));
  });
  const nothing = !page?.last
    ? 'Still looking…'
    : search
      ? 'Nothing matches "{text}".'
      : 'There is nothing here.';
  const body = !page
    ? absentLines(loaded, display, width)
    : lines.length === 0
      ? [[], indent([span(display.t(nothing, { text: search }), 'muted')])]
      : [indent(headerLine(layout.columns), 2), ...lines];
  const standing = standingOf({ page, count: shown.rows.length, isFilteredHere, selection }, display.t);
  // A long name leaves no room for this in its own cell.
  const apart = current?.apart ? [span(`${current.apart}  `, 'warning')] : [];
  const hidden = lines.length > 0 && canMark ? hiddenColumns(layout, isWide, display.t) : [];
  return (
    <>
      {goal === 'mark' ? children(undefined, NO_ITEMS, top) : children(current, marked, top)}
      <Lines lines={[...stale, ...body]} height={height - 1} />
      {prompt ?? <Lines lines={[spread(indent([...standing, ...apart, ...terms], 2), hidden, width)]} />}
    </>
  );
}
