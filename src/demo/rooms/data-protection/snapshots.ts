import { flipDagId, snapshotOwnerIdOf } from '../../estate/workloads';
import { connection, definePart, filtered, found, requires, snapshotById, snapshotsOf } from '../../kit';
import { snapshotView, sorted } from '../../kit';
import type { Context, Filter, ListArguments, Snapshot, Tests } from '../../kit';

const typeOf = ({ isDownloaded, isOnDemand }: Snapshot) =>
  isDownloaded ? 'DOWNLOADED' : isOnDemand ? 'ON_DEMAND' : 'SCHEDULED';

const flag =
  (isSet: (snapshot: Snapshot) => unknown) =>
  (snapshot: Snapshot, { text }: { text?: string }) =>
    Boolean(isSet(snapshot)) === (text !== 'false');

const TESTS: Tests<Snapshot> = {
  SNAPSHOT_TYPE: (snapshot, { typeFilters }: { typeFilters?: string[] }) =>
    !typeFilters?.length || typeFilters.includes(typeOf(snapshot)),
  IS_ON_DEMAND: flag(({ isOnDemand }) => isOnDemand),
  IS_INDEXED: flag(({ isIndexed }) => isIndexed),
  IS_LEGALLY_HELD: flag(({ legalHold }) => legalHold),
  IS_ARCHIVED: flag(({ copies }) => copies.some(({ kind }) => kind === 'archive')),
  ANOMALOUS_ONLY: ({ isAnomaly }) => isAnomaly,
  QUARANTINED_ONLY: ({ isQuarantined }) => isQuarantined,
  EXCLUDE_ANOMALOUS: ({ isAnomaly }) => !isAnomaly,
  EXCLUDE_QUARANTINED: ({ isQuarantined }) => !isQuarantined,
};

interface Arguments extends ListArguments {
  snapshotFilter?: Filter;
  timeRange?: { start: string; end: string } | null;
}

export function snapshotList(ids: string[], args: Arguments, context: Context) {
  requires(context, 'VIEW_INVENTORY');
  const { world } = context;
  const { timeRange: range } = args;
  const all = ids.flatMap((id) => {
    const workload = found(world.workloads.get(id) ?? world.workloads.get(flipDagId(id)), 'Object', id);
    // Asked by its fid, a SQL Server database seems to have no snapshots.
    return snapshotOwnerIdOf(workload) === id ? snapshotsOf(world, workload) : [];
  });
  const wanted = filtered(all, args.snapshotFilter, TESTS).filter(
    ({ takenAt }) => !range || (takenAt >= Date.parse(range.start) && takenAt <= Date.parse(range.end)),
  );
  const snapshots = sorted(wanted, args, { CREATION_TIME: ({ takenAt }) => takenAt });
  return connection(snapshots, args, (snapshot) => snapshotView(context, snapshot));
}

export default definePart({
  queries: {
    snapshotOfASnappableConnection: (args: Arguments & { workloadId: string }, context) =>
      snapshotList([args.workloadId], args, context),
    snapshotOfSnappablesConnection: (args: Arguments & { snappableIds: string[] }, context) =>
      snapshotList(args.snappableIds, args, context),
    snapshot({ snapshotFid }: { snapshotFid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return snapshotView(context, found(snapshotById(context.world, snapshotFid), 'Snapshot', snapshotFid));
    },
    allSnapshotsByIds({ snapshotFids }: { snapshotFids: string[] }, context) {
      requires(context, 'VIEW_INVENTORY');
      return snapshotFids
        .flatMap((id) => snapshotById(context.world, id) ?? [])
        .map((snapshot) => snapshotView(context, snapshot));
    },
  },
});
