import { DAY, iso } from '#core/base/clock';
import { startOfDay, wallTime } from '#core/base/dates/zone';
import { usageError } from '#core/base/errors';
import { MAX_PAGE_SIZE } from '#core/console/api/paging';
import { named, num, pagedQuery, str, type InputOf, type NodeOf, type Session } from '#core/model';

const measured = {
  name: str,
  location: str,
  objectType: str,
  cluster: named,
  slaDomain: named,
  workloadOrg: named,
  logicalBytes: num,
  physicalBytes: num,
  archiveStorage: num,
};
const FILTER = { filter: 'SnappableFilterInput' } as const;

// The API's own grouping has no organizations or tags, and does not count what it has not measured.
const sizes = pagedQuery('snappableConnection', FILTER, { id: str, fid: str, ...measured });
// Paging takes a second row with one id for a repeat, and history may have several for a workload.
const pastSizes = pagedQuery('snappableConnection', FILTER, {
  'ownId: id': str,
  'workloadId: fid': str,
  pullTime: str,
  ...measured,
});

export type Sized = NodeOf<typeof sizes>;
type Filter = InputOf<'SnappableFilterInput'>;

export interface Month {
  name: string;
  start: number;
  /** Undefined while the month lasts. */
  end?: number;
}

export function monthOf(text: string, { clock, display: { timeZone } }: Session): Month {
  const today = new Date(wallTime(clock.now(), timeZone));
  const back = ['this', 'last'].indexOf(text);
  if (back < 0 && !/^2\d{3}-(0[1-9]|1[0-2])$/.test(text))
    throw usageError(`--month: "${text}" is not a month.`, 'Write it like 2026-03, this or last.');
  const year = back < 0 ? Number(text.slice(0, 4)) : today.getUTCFullYear();
  const index = back < 0 ? Number(text.slice(5)) - 1 : today.getUTCMonth() - back;
  const start = startOfDay(Date.UTC(year, index), timeZone);
  const end = startOfDay(Date.UTC(year, index + 1), timeZone);
  if (start > clock.now()) throw usageError(`--month: ${text} has not begun.`);
  return { name: iso(Date.UTC(year, index)).slice(0, 7), start, end: end > clock.now() ? undefined : end };
}

type Take = (rows: Sized[]) => Promise<void>;

/**
 * Hands over each workload's sizes, now or as last measured in the day before `moment`. False where the console has
 * nothing for then, or answers with later figures, which must not pass for history.
 */
export async function readSizes(session: Session, filter: Filter, moment: number | undefined, take: Take) {
  // A bill from which a withheld field is missing would be wrong without showing it.
  const api = session.api.with({ complete: true, pageSize: undefined });
  if (moment === undefined) {
    for await (const { rows } of api.pages(sizes, { filter })) await take(rows);
    return true;
  }
  const timeRange = { start: iso(moment - DAY), end: iso(moment - 1) };
  const keyOf = (thing: Sized['cluster']) => `${thing?.id} ${thing?.name}`;
  const shared = new Map<unknown, Sized['cluster']>();
  const once = (thing: Sized['cluster']) =>
    thing && (shared.get(keyOf(thing)) ?? shared.set(keyOf(thing), thing).get(keyOf(thing)));
  const newest = new Map<string, Sized & { time: number }>();
  for await (const { rows } of api.pages(pastSizes, { filter: { ...filter, timeRange } })) {
    for (const row of rows) {
      const {
        ownId: id,
        workloadId: fid,
        name,
        location,
        objectType,
        logicalBytes,
        physicalBytes,
        archiveStorage,
      } = row;
      const time = Date.parse(row.pullTime ?? '');
      if (!(time < moment)) return false;
      const key = fid ?? `${row.cluster?.id} ${id}`;
      if ((newest.get(key)?.time ?? -Infinity) >= time) continue;
      // A copy that shares what rows have in common, since every workload's is held.
      newest.set(key, {
        time,
        id,
        fid,
        name,
        location,
        objectType,
        logicalBytes,
        physicalBytes,
        archiveStorage,
        cluster: once(row.cluster),
        slaDomain: once(row.slaDomain),
        workloadOrg: once(row.workloadOrg),
      });
    }
  }
  const rows = [...newest.values()];
  newest.clear();
  const hasHistory = rows.length > 0;
  while (rows.length > 0) await take(rows.splice(0, MAX_PAGE_SIZE));
  return hasHistory;
}
