import { iso } from '#core/base/clock';
import { retentionOf } from '../../estate/periods';
import { clusterView, connection, contains, definePart, defineState, found, requires } from '../../kit';
import { slaById, snapshotsOf, snapshotView, workloadById } from '../../kit';
import type { PageArguments, Workload, World } from '../../kit';
import { managedTypeOf } from './pauses';
import { isLocked } from './snapshot-changes';

const keepers = defineState('retention slas', () => new Map<string, string>());

function statusOf(world: World, { isRelic, primaryId, slaId }: Workload) {
  if (isRelic) return primaryId ? 'REPLICATED_RELIC' : 'RELIC';
  if (world.slas.has(slaId)) return undefined;
  return primaryId ? 'REMOTE_UNPROTECTED' : 'UNPROTECTED';
}

function unmanagedOf(world: World, id: string) {
  const workload = workloadById(world, id);
  return found(statusOf(world, workload) && workload, 'Unmanaged object', id);
}

interface Search {
  clusterUuid: string;
  name?: string;
  objectId?: string;
  unmanagedStatuses: string[];
}

interface Keeping {
  objectIds: string[];
  globalSlaOptionalFid: string;
  shouldApplyToNonPolicySnapshots?: boolean;
}

export default definePart({
  queries: {
    unmanagedObjects(args: PageArguments & { input: Search }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      const { clusterUuid, name = '', objectId, unmanagedStatuses: statuses } = args.input;
      const rows = [...world.workloads.values()].filter((one) => {
        const status = one.cluster?.id === clusterUuid && statusOf(world, one);
        if (!status || (statuses.length > 0 && !statuses.includes(status))) return false;
        return (
          contains(one.name, name) && (objectId ?? one.id) === one.id && snapshotsOf(world, one).length > 0
        );
      });
      return connection(rows, args, (workload) => {
        const { id, cluster, location, logicalBytes } = workload;
        const snapshots = snapshotsOf(world, workload);
        const sla = world.slas.get(keepers(world).get(id) ?? snapshots[0]?.slaId ?? '');
        const archived = snapshots.filter(({ copies }) => copies.some(({ kind }) => kind === 'archive'));
        return {
          id,
          workloadId: id,
          name: workload.name,
          objectType: managedTypeOf(workload.objectType),
          unmanagedStatus: statusOf(world, workload),
          clusterUuid,
          cluster: cluster && clusterView(context, cluster),
          physicalLocation: [{ name: location }],
          snapshotCount: snapshots.length,
          localStorage: Math.round((logicalBytes * snapshots.length) / 50),
          archiveStorage: Math.round((logicalBytes * archived.length) / 50),
          retentionSlaDomainId: sla?.id ?? 'UNPROTECTED',
          retentionSlaDomainRscManagedId: sla?.id,
          retentionSlaDomainName: sla?.name ?? 'Forever',
        };
      });
    },
    snapshotsForUnmanagedObject(args: PageArguments & { input: { id: string } }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      return connection(snapshotsOf(world, unmanagedOf(world, args.input.id)), args, (snapshot) => ({
        id: snapshot.id,
        date: iso(snapshot.takenAt),
        snapshotType: `UNMANAGED_SNAPSHOT_TYPE_${snapshot.isOnDemand ? 'ON_DEMAND' : 'POLICY_BASED'}`,
        isRetentionLockApplied: isLocked(world, snapshot),
        snapshotRetentionInfo: snapshotView(context, snapshot).snapshotRetentionInfo,
      }));
    },
  },
  mutations: {
    assignRetentionSLAToSnappables(args: Keeping, context) {
      requires(context, 'MANAGE_PROTECTION');
      const { world } = context;
      const sla = slaById(world, args.globalSlaOptionalFid);
      for (const workload of args.objectIds.map((id) => unmanagedOf(world, id))) {
        keepers(world).set(workload.id, sla.id);
        for (const snapshot of snapshotsOf(world, workload)) {
          if (snapshot.isOnDemand && !args.shouldApplyToNonPolicySnapshots) continue;
          snapshot.slaId = sla.id;
          for (const copy of snapshot.copies) copy.expiresAt = snapshot.takenAt + retentionOf(sla);
        }
      }
      return { success: true };
    },
    deleteSnapshotsOfUnmanagedObjects({ input }: { input: { objectIds: string[] } }, context) {
      requires(context, 'DELETE_SNAPSHOT');
      const { world } = context;
      const workloads = input.objectIds.map((id) => unmanagedOf(world, id));
      const snapshots = workloads.flatMap((workload) => snapshotsOf(world, workload));
      if (snapshots.some((snapshot) => snapshot.legalHold ?? isLocked(world, snapshot)))
        return { success: false };
      for (const workload of workloads) workload.snapshots = [];
      return { success: true };
    },
  },
});
