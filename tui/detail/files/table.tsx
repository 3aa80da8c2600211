import { useMemo, type ReactNode } from 'react';
import { span } from '#core/format/lines';
import { cellsOf, headerLine, layOutColumns, rowLine } from '#core/engine/show/table';
import { formatCount } from '#core/format/units';
import type { Field } from '#core/model/field';
import { useDisplay, usePane } from '#tui/kit/context';
import type { Loaded } from '#tui/kit/data/reading';
import type { ScreenLine } from '#tui/kit/theme';
import { indent, Lines, selectable } from '#tui/kit/widgets/lines';
import { absentLines, staleLines } from '#tui/kit/widgets/states';
import { clamp, useMoveKeys } from '#tui/kit/widgets/use-cursor';

interface Props {
  title: ScreenLine;
  fields: Field[];
  loaded: Loaded<readonly unknown[]>;
  index: number;
  onMove: (index: number) => void;
  isMarked?: (row: unknown) => boolean;
  note?: ScreenLine;
  /** Takes the place of the last line. */
  prompt?: ReactNode;
}

/** A titled table, turned a page at a time, whose cursor its owner can put anywhere. */
export function FileTable({ title, fields, loaded, index, onMove, isMarked, note = [], prompt }: Props) {
  const display = useDisplay();
  const { width, height } = usePane();
  const { value: rows } = loaded;
  const { cells, columns } = useMemo(() => {
    const source = { fields, display };
    const cells = (rows ?? []).map((row) => cellsOf(source, row));
    return { cells, columns: layOutColumns(source, cells, width - 5) };
  }, [fields, display, rows, width]);
  const stale = staleLines(loaded, display);
  const room = Math.max(1, height - 3 - stale.length);
  const top = clamp(index - (index % room), cells.length - room);
  useMoveKeys(index, cells.length - 1, room, onMove, 'widget');
  const lineOf = (row: (typeof cells)[number], place: number) => {
    const mark = span(isMarked?.(rows?.[place]) ? '* ' : '  ', 'info');
    return selectable([mark, ...rowLine(columns, row)], place === index, width);
  };
  const body = !rows
    ? absentLines(loaded, display, width)
    : rows.length === 0
      ? [[], indent([span(display.t('There is nothing here.'), 'muted')])]
      : [
          indent(headerLine(columns), 4),
          ...cells.slice(top, top + room).map((row, at) => lineOf(row, top + at)),
        ];
  const place = rows?.length
    ? `${display.t('{row} of {total}', { row: formatCount(index + 1), total: formatCount(rows.length) })}  `
    : '';
  return (
    <>
      <Lines lines={[indent(title), ...stale, ...body]} height={height - 1} />
      {prompt || <Lines lines={[indent([span(place, 'muted'), ...note], 2)]} />}
    </>
  );
}
