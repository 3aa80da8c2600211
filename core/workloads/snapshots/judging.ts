import { mapLimited, present } from '#core/base/collections';
import { pagedQuery, query, type Session } from '#core/model';
import type { Workload } from '../workload';
import { evidenceAbout, inquiring, judge, marks, orDoubt, type Marks } from './evidence';
import { hasOwnSnapshots, NO_MARKS, snapshotOwnerOf, type Snapshot } from './queries';
import { verdictFrom, type Verdict } from './verdict';

export const marksOfWorkloads = pagedQuery(
  'snapshotOfSnappablesConnection',
  {
    snappableIds: '[String!]!',
    snapshotFilter: '[SnapshotQueryFilterInput!]',
    sortBy: 'SnapshotQuerySortByField',
    sortOrder: 'SortOrder',
    ignoreActiveWorkloadCheck: 'Boolean',
  },
  marks,
);

const marksByIds = query(
  'allSnapshotsByIds',
  { snapshotFids: '[UUID!]!', shouldShowSnapshotRetentionInfo: 'Boolean!' },
  [marks],
);

/** Gives any snapshot of this workload its verdict, with no further request. `owner` spares looking that up. */
export async function judgeOf(session: Session, workload: Workload, owner?: string | null) {
  const strict = inquiring(session);
  const isUnmarked = hasOwnSnapshots(workload);
  const doubts = isUnmarked ? [NO_MARKS] : [];
  const having = async (field: 'QUARANTINED_ONLY' | 'ANOMALOUS_ONLY') =>
    isUnmarked
      ? []
      : strict.api.all(marksOfWorkloads, {
          snappableIds: [owner ?? (await snapshotOwnerOf(strict, workload))],
          snapshotFilter: [{ field, text: 'true' }],
          ignoreActiveWorkloadCheck: true,
        });
  const [evidenceOf, quarantined] = await Promise.all([
    evidenceAbout(session, [workload.id]),
    orDoubt('its quarantined snapshots', doubts, having('QUARANTINED_ONLY')),
  ]);
  const evidence = evidenceOf(workload.id);
  const anomalous =
    evidence.anomalies.length > 0
      ? await orDoubt('its anomalous snapshots', doubts, having('ANOMALOUS_ONLY'))
      : [];
  evidence.unchecked.push(...doubts);
  const flagged = [...quarantined, ...anomalous];
  return <S extends Marks>(snapshot: S): S & { verdict: Verdict } => ({
    ...snapshot,
    verdict: judge(snapshot, evidence, flagged),
  });
}

/** One snapshot with its verdict. */
export async function withVerdict<S extends Snapshot>(session: Session, snapshot: S): Promise<S> {
  if (snapshot.verdict) return snapshot;
  if (snapshot.workload) return (await judgeOf(session, snapshot.workload))(snapshot);
  const unchecked = ['the console did not say which workload the snapshot belongs to'];
  const { signs } = judge(snapshot, { findings: [], anomalies: [], unchecked }, []);
  return { ...snapshot, verdict: verdictFrom(signs, [], unchecked) };
}

const IDS_AT_ONCE = 500;

/** For rows that only name their snapshots. One that cannot be read has no marks, and so is not checked. */
export async function marksOf(session: Session, ids: string[]): Promise<Marks[]> {
  const { api } = inquiring(session);
  const batches = Array.from({ length: Math.ceil(ids.length / IDS_AT_ONCE) }, (_, at) =>
    ids.slice(at * IDS_AT_ONCE, (at + 1) * IDS_AT_ONCE),
  );
  const read = async (snapshotFids: string[]) =>
    present(await api.send(marksByIds, { snapshotFids, shouldShowSnapshotRetentionInfo: false }));
  const problems: string[] = [];
  const found = await mapLimited(batches, 2, (batch) => orDoubt('The snapshots', problems, read(batch)));
  for (const message of new Set(problems)) session.notify({ level: 'warning', message });
  return found.flat();
}
