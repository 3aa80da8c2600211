import { DAY, iso } from '#core/base/clock';
import { groupBy, sum } from '#core/base/collections';
import { invalid } from '../kit';
import type { Row } from './data-views';

const startOf = (length: number, rest: string) => (time: number) =>
  Date.parse(iso(time).slice(0, length) + rest);
const dayOf = startOf(10, '');

const PERIODS: Record<string, (time: number) => number> = {
  hour: startOf(13, ':00Z'),
  day: dayOf,
  week: (time) => dayOf(time) - ((new Date(time).getUTCDay() + 6) % 7) * DAY,
  month: startOf(7, ''),
  year: startOf(4, ''),
};

export function aggregated(rows: Row[], groups: string[], aggregations: string[]): Row[] {
  if (aggregations.length === 0) throw invalid('groupBy needs aggregations');
  const asked = aggregations.map((name) => {
    const [, how = '', column = ''] = /^(\w+)\((.+)\)$/.exec(name) ?? [];
    if (!PERIODS[how] && !['count', 'sum', 'avg'].includes(how)) throw invalid(`Unknown aggregation ${name}`);
    return { name, how, column };
  });
  const keyOf = (row: Row): Row => {
    const key: Row = Object.fromEntries(groups.map((column) => [column, row[column]]));
    for (const { name, how, column } of asked) {
      const period = PERIODS[how];
      if (!period) continue;
      key[name] = row[column] == null ? null : period(Number(row[column]));
      if (column in key) key[column] = key[name];
    }
    return key;
  };
  const grouped = [...groupBy(rows, (row) => JSON.stringify(keyOf(row))).values()];
  return (groups.length > 0 ? grouped : [rows]).map((members) => {
    const result = keyOf(members[0] ?? {});
    for (const { name, how, column } of asked) {
      const total = sum(members.map((row) => Number(row[column] ?? 0)));
      if (how === 'count') result[name] = members.length;
      else if (!PERIODS[how]) result[name] = how === 'sum' ? total : Math.round(total / members.length);
    }
    return result;
  });
}
