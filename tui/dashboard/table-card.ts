import { viewOf } from '#core/engine/dashboards/load';
import type { TopRows } from '#core/model/panel';
import { findField } from '#core/engine/read/listing';
import { itemOf } from '#core/engine/read/lookup';
import { fitLine, heading, span, type Line } from '#core/format/lines';
import { cellsOf, headerLine, layOutColumns, rowLine } from '#core/engine/show/table';
import { plainText } from '#core/base/text';
import { formatCount } from '#core/format/units';
import { wrap } from '#core/format/width';
import { valueOf, type Field } from '#core/model/field';
import type { Card, Entry, Stop } from './card';
import { gauge, labelOf, listAt, trendLine, unreadWord, type Source } from './parts';

const MOST_REASON_LINES = 3;

/** Bars and sparklines grow with the card. */
const chartWidth = (width: number) => Math.max(6, Math.min(30, Math.floor((width - 58) / 2)));

function withBar(field: Field | undefined, row: unknown, cell: Line, width: number): Line {
  const percent = field ? valueOf(field, row) : null;
  if (typeof percent !== 'number') return cell;
  return [...gauge(percent, width, cell[0]?.tone), ...fitLine(cell, ' 100%'.length, 'right')];
}

function rowStop(key: string, { opens }: TopRows, row: unknown, at: number): Stop {
  const { resource, verb = 'list', filters } = opens;
  const item = itemOf(viewOf(opens), row);
  const { id, name } = item;
  const title = name === id ? undefined : name;
  return {
    id: `${key} ${id || at}`,
    opens: { screen: 'detail', resource: resource.name, verb, filters, id, row, title },
    item,
  };
}

function rowEntries(key: string, table: TopRows, rows: unknown[], source: Source, width: number): Entry[] {
  const { data, display } = source;
  const view = viewOf(table.opens);
  const fields = table.columns.map((column) => findField(view.fields, column));
  const barred = fields.map((field) =>
    field.kind === 'percent' || table.bars?.includes(field.key) ? field : undefined,
  );
  const chart = chartWidth(width);
  const cells = rows.map((row) =>
    cellsOf({ fields, display, now: source.now, notLiveAs: (one) => view.notLiveAs?.(one) }, row).map(
      (cell, at) => withBar(barred[at], row, cell, chart),
    ),
  );
  const series = data.trends[key]?.series;
  if (table.trend && series) {
    const place = fields.findIndex(({ kind }) => kind === 'percent') + 1 || fields.length;
    // As an enum, the column is whole or absent, and never cut.
    fields.splice(place, 0, { key: 'trend', label: table.trend.label, kind: 'enum', value: () => null });
    cells.forEach((row, at) => row.splice(place, 0, trendLine(series[at] ?? [], chart - 1, '%')));
  }
  const columns = layOutColumns({ fields, display }, cells, width);
  const stops = rows.map((row, at) => rowStop(key, table, row, at));
  return [
    { line: headerLine(columns) },
    ...stops.map((stop, at) => ({
      line: rowLine(columns, cells[at] ?? []),
      // Rows that share an id must not share the cursor.
      stop: stops.findIndex(({ id }) => id === stop.id) === at ? stop : { ...stop, id: `${stop.id} ${at}` },
    })),
  ];
}

/** The first rows of a list, under a title that opens all of them. */
export function tableCard(key: string, table: TopRows, source: Source, width: number, most: number): Card {
  const { data, display } = source;
  const label = labelOf(key, source);
  const titled = (...after: Line): Entry => ({
    line: [heading(label), ...after.flatMap((part) => [{ text: '  ' }, part])],
    stop: { id: key, opens: listAt(table.opens, label) },
  });
  const [error, page] = [data.errors[key], data.tables[key]];
  if (error) {
    const reason = wrap(plainText(error.message), width).slice(0, MOST_REASON_LINES);
    const entries = reason.map((text) => ({ line: [span(text, 'warning')] }));
    return { title: titled(unreadWord(error, display)), entries };
  }
  if (!page) return { title: titled(), entries: [{ line: [span(display.t('Loading…'), 'progress')] }] };
  // One row left over is shown rather than counted.
  const rows = page.rows.slice(0, page.rows.length === most + 1 ? undefined : most);
  const total = page.total ?? page.rows.length;
  return {
    title: titled(span(formatCount(total), 'info')),
    entries:
      rows.length > 0
        ? rowEntries(key, table, rows, source, width)
        : [{ line: [span(display.t('None'), 'muted')] }],
    foot: total > rows.length ? display.t('{count} more', { count: formatCount(total - rows.length) }) : '',
  };
}
