import { allRows, followCursors, readConnection } from '#core/console/api/paging';
import { DAY, iso } from '#core/base/clock';
import { groupBy, present } from '#core/base/collections';
import { startOfDay, wallTime } from '#core/base/dates/zone';
import { snapshotFlag } from '#core/enums/protection';
import { usageError } from '#core/base/errors';
import { calendarLines } from '#core/format/calendar';
import type { Tone } from '#core/format/lines';
import { bool, defineList, query, str, type Session, type InputOf } from '#core/model';
import { takenAtOf } from '#core/workloads/snapshots/select';
import { workloadArgument } from '#core/workloads/filters';
import { isInHierarchy, orWithoutHierarchy, type Workload } from '#core/workloads/workload';
import { flagsOf } from './fields';
import { snapshotOwnerOf, snapshotPages, type Snapshot } from '#core/workloads/snapshots/queries';
import { judgeOf } from '#core/workloads/snapshots/judging';
import { doubtTeller } from '#core/workloads/snapshots/verdict';

interface Day {
  /** As YYYY-MM-DD, in the user's time zone. */
  date: string;
  /** Newest first. */
  snapshots: Snapshot[];
  /** Undefined where the console does not say. */
  missed: number | undefined;
  isFuture: boolean;
}

const missedSnapshots = query(
  'hierarchyObject',
  { fid: 'UUID!', filter: 'MissedSnapshotFilterInput', after: 'String' },
  {
    '... on CdmHierarchySnappableNew': {
      'missedSnapshotConnection(filter: $filter, after: $after, first: 1000)': {
        nodes: [{ date: str }],
        pageInfo: { endCursor: str, hasNextPage: bool },
      },
    },
  },
);

async function missedTimes(session: Session, workload: Workload, timeRange: InputOf<'TimeRangeInput'>) {
  if (!isInHierarchy(workload.objectType)) return undefined;
  const read = async (after?: string) =>
    (await session.api.send(missedSnapshots, { fid: workload.id, filter: { timeRange }, after }))
      ?.missedSnapshotConnection;
  const first = await read();
  if (!first) return undefined;
  const pages = followCursors(async (after) =>
    readConnection<{ date?: string | null }>(after ? await read(after) : first, 'missed snapshots'),
  );
  return present((await allRows(pages)).map(({ date }) => date)).map(Date.parse);
}

/** The month's first midnight and the next month's, as if the user's clocks were UTC. */
function monthOf(text: string): [number, number] {
  const [, year, month] = /^(19[7-9]\d|2\d{3})-(0?[1-9]|1[0-2])$/.exec(text.trim()) ?? [];
  if (!year) throw usageError(`--month: "${text}" is not a month.`, 'Write it like 2026-03.');
  return [Date.UTC(Number(year), Number(month) - 1), Date.UTC(Number(year), Number(month))];
}

function flagsOfDay({ snapshots, missed }: Day) {
  const flags = new Set([...snapshots.flatMap(flagsOf), missed && 'missing']);
  return snapshotFlag.keys.filter((flag) => flags.has(flag));
}

const MARKS: Record<string, string> = {
  quarantined: 'Q',
  anomalous: 'A',
  matched: 'T',
  afterAnomaly: 'a',
  failedDump: 'D',
  notChecked: '?',
  corrupted: 'X',
  missing: '!',
  expired: 'E',
  legalHold: 'H',
};

const markOf = (flag: string): { sign: string; label: string; tone?: Tone } | undefined => {
  const { label, tone } = snapshotFlag.describe(flag);
  const sign = MARKS[flag];
  return sign ? { sign, label, tone } : undefined;
};

const dayOf = (day: Day) => ({
  ...day,
  count: day.snapshots.length,
  marks: present(flagsOfDay(day).map(markOf)),
});

export const calendar = defineList<Day>()({
  summary: "A month of a workload's snapshots, day by day",
  examples: ['snapshot calendar billing-01', 'snapshot calendar SalesDB --month 2026-03'],
  access: 'inventory',
  filters: { ...workloadArgument, month: { type: 'text', help: 'As 2026-03 (default: this month)' } },

  async list(session, { filters: { workload, month } }) {
    const { timeZone } = session.display;
    const dateOf = (time: number) => iso(wallTime(time, timeZone)).slice(0, 10);
    const today = dateOf(session.clock.now());
    const [first, next] = monthOf(month ?? today.slice(0, 7));
    const timeRange = { start: iso(startOfDay(first, timeZone)), end: iso(startOfDay(next, timeZone)) };
    const workloadId = await snapshotOwnerOf(session, workload.row);
    const [snapshots, missed, judged] = await Promise.all([
      allRows(snapshotPages(session, workload.row, { workloadId, timeRange, sortOrder: 'DESC' })),
      orWithoutHierarchy(session, missedTimes(session, workload.row, timeRange)),
      judgeOf(session, workload.row, workloadId),
    ]);
    const taken = groupBy(snapshots.map(judged).map(doubtTeller(session)), (snapshot) =>
      dateOf(takenAtOf(snapshot) || 0),
    );
    const missing = missed && groupBy(missed, (time) => dateOf(time || 0));
    return Array.from({ length: (next - first) / DAY }, (_, index) => {
      const date = iso(first + index * DAY).slice(0, 10);
      const missed = missing && (missing.get(date)?.length ?? 0);
      return { date, snapshots: taken.get(date) ?? [], missed, isFuture: date > today };
    });
  },

  fields: {
    date: (day) => day.date,
    snapshots: { kind: 'number', value: (day) => day.snapshots.length },
    missed: { kind: 'number', value: (day) => day.missed },
    flags: { kind: 'list', of: snapshotFlag, value: flagsOfDay },
    latestAt: { kind: 'time', value: (day) => day.snapshots[0]?.date },
    latestId: (day) => day.snapshots[0]?.id,
  },
  columns: ['date', 'snapshots', 'missed', 'flags', 'latestAt'],
  draw: (days, display, width) => calendarLines(days.map(dayOf), display, width),
  days: {
    dayOf,
    listOn: (date, { workload, cluster, type }) => ({
      resource: 'snapshot',
      filters: { workload, cluster, type, on: date },
    }),
  },
});
