import { groupBy, present } from '#core/base/collections';
import type { World } from '../base/model';
import { DO_NOT_PROTECT, isLive, NO_SLA } from '../estate/workloads';
import { extended, type Context, type Fields } from '../base/part';
import { remembered } from '../base/state';
import { blankSla } from '../estate/seed/slas';
import { clusterView } from './cluster';

const INTERFACES = ['SlaDomain'];

const STAND_INS = new Map([
  [NO_SLA, blankSla(NO_SLA, 'UNPROTECTED')],
  [DO_NOT_PROTECT, blankSla(DO_NOT_PROTECT, 'DO_NOT_PROTECT')],
]);

export function protectedCountOf(world: World, slaId: string): number {
  const groups = remembered(world, ['by sla'], () =>
    groupBy([...world.workloads.values()].filter(isLive), (workload) => workload.slaId),
  );
  return groups.get(slaId)?.length ?? 0;
}

/** The SLA of that id, which may be one of the words for having none. */
export function slaView(context: Context, id: string): Fields {
  const { world } = context;
  const sla = world.slas.get(id) ?? STAND_INS.get(id) ?? blankSla(id, 'Deleted SLA domain');
  const clustersOf = (ids: (string | undefined)[]) =>
    present(ids.map((clusterId) => world.clusters.get(clusterId ?? ''))).map((found) =>
      clusterView(context, found),
    );
  const computed = {
    __implements: INTERFACES,
    fid: id,
    isRetentionLockedSla: sla.retentionLockMode !== 'NO_MODE',
    protectedObjectCount: () => protectedCountOf(world, id),
    cluster: () => clustersOf([sla.localClusterId])[0],
    pausedClustersInfo: () => ({
      pausedClustersCount: sla.pausedClusterIds.length,
      pausedClusters: clustersOf(sla.pausedClusterIds),
    }),
  };
  return extended(context, 'sla', sla, Object.assign({}, sla, computed));
}
