import { DAY, iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { wallTime } from '#core/base/dates/zone';
import { snapshotType } from '#core/enums/protection';
import { defineResource, mapPages, timeRange } from '#core/model';
import { workloadArgument } from '#core/workloads/filters';
import { calendar } from './snapshot/calendar';
import { deleteSnapshot } from './snapshot/delete';
import { download } from './snapshot/download';
import { snapshotFields } from './snapshot/fields';
import {
  snapshotById,
  snapshotOwnerOf,
  snapshotPages,
  type Snapshot,
} from '#core/workloads/snapshots/queries';
import { retention } from './snapshot/retention';
import { withDiskBytes } from './snapshot/sizes';
import { byWorkload } from './snapshot/target';
import { judgeOf, withVerdict } from '#core/workloads/snapshots/judging';
import { doubtTeller } from '#core/workloads/snapshots/verdict';

const onlyOrExclude = (flag: 'QUARANTINED' | 'ANOMALOUS', isWanted: boolean | undefined) =>
  isWanted !== undefined && {
    field: isWanted ? (`${flag}_ONLY` as const) : (`EXCLUDE_${flag}` as const),
    text: 'true',
  };

function monthOf(date: string | null | undefined, timeZone: string | undefined) {
  const time = Date.parse(date ?? '');
  return Number.isNaN(time) ? undefined : iso(wallTime(time, timeZone)).slice(0, 7);
}

export default defineResource<Snapshot>()({
  name: 'snapshot',
  room: 'data-protection',
  summary: "A workload's snapshots",
  examples: [
    'snapshot list app-01',
    'snapshot list app-01 --fields takenAt,diskBytes',
    'snapshot list SalesDB --since 7d',
    'snapshot list fileserver-01 --no-quarantined --no-anomalous',
    'snapshot get latest --workload app-01',
    'snapshot get clean --workload fileserver-01',
    'snapshot get --workload SalesDB --at yesterday',
  ],
  access: 'inventory',
  route: 'settings/snapshots/retention',
  rowRoute: ({ id }) => `snapshot/${id}`,

  filters: {
    ...workloadArgument,
    ...timeRange('all'),
    kind: { type: 'choice', of: snapshotType, many: true, help: 'Only snapshots taken this way' },
    quarantined: { type: 'boolean', negatable: true, help: 'Only quarantined snapshots' },
    anomalous: { type: 'boolean', negatable: true, help: 'Only snapshots with an anomaly' },
    legalHold: { type: 'boolean', negatable: true, help: 'Only snapshots on legal hold' },
  },
  sorts: { takenAt: 'CREATION_TIME' },
  async *list(session, { filters, sortOrder = 'DESC', wants, singlesOut }) {
    const { workload, since, until, kind, quarantined, anomalous, legalHold } = filters;
    const isBounded = since > 0 || until !== undefined;
    const conditions = present([
      kind && { field: 'SNAPSHOT_TYPE', typeFilters: kind },
      onlyOrExclude('QUARANTINED', quarantined),
      onlyOrExclude('ANOMALOUS', anomalous),
      legalHold !== undefined && { field: 'IS_LEGALLY_HELD', text: String(legalHold) },
    ]);
    const workloadId = await snapshotOwnerOf(session, workload.row);
    const needsVerdict = wants('flags', 'verdict', 'matchedBy', 'unchecked');
    const judged = needsVerdict ? await judgeOf(session, workload.row, workloadId) : undefined;
    const tell = doubtTeller(session);
    const pages = snapshotPages(session, workload.row, {
      workloadId,
      // The range needs an end, and a day's margin covers a clock that runs behind the console's.
      timeRange: isBounded ? { start: iso(since), end: iso(until ?? session.clock.now() + DAY) } : undefined,
      snapshotFilter: conditions.length > 0 ? conditions : undefined,
      sortOrder,
    });
    const sized = singlesOut?.('diskBytes') ? mapPages(pages, (rows) => withDiskBytes(session, rows)) : pages;
    yield* mapPages(sized, (rows) =>
      rows.map((row) => ({ ...(judged ? tell(judged(row)) : row), workload: workload.row })),
    );
  },
  async get(session, id) {
    const snapshot = await snapshotById(session, id);
    return snapshot && withVerdict(session, snapshot);
  },
  selector: byWorkload,

  fields: snapshotFields,
  columns: ['takenAt', 'flags', 'expiresAt', 'sla', 'kind', 'locations', 'id'],
  distinguishBy: ['workload', 'cluster', 'flags'],
  children: [
    {
      title: 'Calendar',
      resource: 'snapshot',
      verb: 'calendar',
      filters: ({ workload, date }, timeZone) => ({ workload: workload?.id, month: monthOf(date, timeZone) }),
    },
    {
      title: 'Files',
      resource: 'file',
      filters: ({ id, workload }) => ({ workload: workload?.id, snapshot: id ?? '' }),
    },
  ],
  views: { calendar },
  actions: { retention, download, delete: deleteSnapshot },
});
