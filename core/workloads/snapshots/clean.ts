import { groupBy, mapLimited } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { pagedQuery, type Session } from '#core/model';
import type { Workload } from '../workload';
import { evidenceAbout, inquiring, judge, marks, orDoubt, timeOf, type Marks } from './evidence';
import { marksOfWorkloads } from './judging';
import { hasOwnSnapshots, NO_MARKS, snapshotOwnerOf } from './queries';
import { isUnsuspected, type Verdict } from './verdict';

const WORKLOADS_AT_ONCE = 10;

const marksOfWorkload = pagedQuery(
  'snapshotOfASnappableConnection',
  {
    workloadId: 'String!',
    sortBy: 'SnapshotQuerySortByField',
    sortOrder: 'SortOrder',
    ignoreActiveWorkloadCheck: 'Boolean',
  },
  marks,
);

const NEWEST_FIRST = { sortBy: 'CREATION_TIME', sortOrder: 'DESC', ignoreActiveWorkloadCheck: true } as const;

export type JudgedSnapshot = Marks & { id: string; takenAt: number; verdict: Verdict };

export interface CleanSnapshots {
  workload: Workload;
  /** Those that are clean and can be used, newest first. */
  clean: JudgedSnapshot[];
  /** The newest that can be used and has no sign of an attack. It is clean unless `unchecked` has something. */
  candidate?: JudgedSnapshot;
  /** Those that are newer than the candidate. */
  passedOver: JudgedSnapshot[];
  unchecked: string[];
}

interface History {
  workload: Workload;
  rows: Marks[];
  doubts: string[];
}

/** A few workloads' snapshots in one list. Where that does not account for a workload, it is asked for alone. */
async function historiesOf(session: Session, workloads: Workload[]): Promise<History[]> {
  const { api } = session;
  const owned = await mapLimited(workloads, 4, async (workload) => {
    if (hasOwnSnapshots(workload)) return { workload, owner: undefined, doubts: [NO_MARKS] };
    const doubts: string[] = [];
    const asked = snapshotOwnerOf(session, workload).then((id) => [id]);
    const [owner] = await orDoubt('its snapshots', doubts, asked);
    return { workload, owner, doubts };
  });
  const snappableIds = [...new Set(owned.flatMap(({ owner }) => owner ?? []))];
  const together =
    snappableIds.length > 1
      ? await orDoubt('', [], api.all(marksOfWorkloads, { snappableIds, ...NEWEST_FIRST }))
      : [];
  const isSorted = together.every(({ snappableId }) => snappableIds.includes(snappableId ?? ''));
  const byOwner = groupBy(isSorted ? together : [], ({ snappableId }) => snappableId);
  return mapLimited(owned, 4, async ({ workload, owner: workloadId, doubts }) => {
    if (!workloadId) return { workload, rows: [], doubts };
    const alone = () => api.all(marksOfWorkload, { workloadId, ...NEWEST_FIRST });
    const rows = byOwner.get(workloadId) ?? (await orDoubt('its snapshots', doubts, alone()));
    return { workload, rows, doubts };
  });
}

/** Each workload's clean snapshots, among those taken before `before`, in the order of the workloads. */
export async function cleanSnapshotsOf(
  session: Session,
  workloads: readonly Workload[],
  before = Infinity,
): Promise<CleanSnapshots[]> {
  if (workloads.length === 0) return [];
  const batches = Array.from({ length: Math.ceil(workloads.length / WORKLOADS_AT_ONCE) }, (_, at) =>
    workloads.slice(at * WORKLOADS_AT_ONCE, (at + 1) * WORKLOADS_AT_ONCE),
  );
  const ids = workloads.map(({ id }) => id);
  const [evidenceOf, histories] = await Promise.all([
    evidenceAbout(session, ids),
    mapLimited(batches, 4, (batch) => historiesOf(inquiring(session), batch)),
  ]);
  return histories.flat().map(({ workload, rows, doubts }) => {
    const evidence = evidenceOf(workload.id);
    const flagged = rows.filter(({ isQuarantined, isAnomaly }) => isQuarantined || isAnomaly);
    const snapshots = rows
      .map((row) => ({ ...row, id: row.id ?? '', takenAt: timeOf(row.date) }))
      .filter(({ id, takenAt }) => id && takenAt < before)
      .sort((a, b) => b.takenAt - a.takenAt)
      .map((row) => ({ ...row, verdict: judge(row, evidence, flagged) }));
    const usable = snapshots.filter(isUnsuspected);
    const [candidate] = usable;
    return {
      workload,
      clean: usable.filter(({ verdict }) => verdict.state === 'clean'),
      candidate,
      passedOver: candidate ? snapshots.slice(0, snapshots.indexOf(candidate)) : snapshots,
      unchecked: candidate?.verdict.unchecked ?? [...evidence.unchecked, ...doubts],
    };
  });
}

/** One that is not checked is never skipped for an older one: that would lose data which may be sound. */
export async function newestClean(session: Session, workload: Workload, before?: number) {
  const [found] = await cleanSnapshotsOf(session, [workload], before);
  const { candidate, unchecked = [] } = found ?? {};
  if (candidate?.verdict.state === 'clean') return candidate;
  const see = `See why with: rsctl recovery-point get ${workload.id}`;
  if (unchecked.length === 0)
    throw new RsctlError('not-found', `${workload.name} has no clean snapshot.`, { hint: see });
  throw new RsctlError(
    'usage',
    `rsctl cannot tell which snapshot of ${workload.name} is clean: ${unchecked.join('; ')}`,
    {
      hint: candidate
        ? `The newest with no known sign of an attack, which may still be infected, is: --snapshot ${candidate.id}`
        : see,
    },
  );
}
