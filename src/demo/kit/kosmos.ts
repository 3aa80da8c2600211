import { iso } from '#core/base/clock';
import { containersOf } from '../estate/containers';
import { clusterView, connection, defineState, found, invalid, requires, stableUuid } from './index';
import type { Context, PageArguments, Reference, Resolver, Workload } from './index';
import { logSpans, place, reachedTime, runRecovery, snapshotAt } from './open-databases';

export interface RestoreInfo {
  restoreEntities: string[];
  restoreTime?: string;
  locationMap: { snapshotId: string; locationId: string }[];
  hostRestoreTargets?: { hostId: string }[];
}

export interface MountInfo {
  hostRecoveryTargets: { hostId: string }[];
  snapshotId?: string;
  recoveryTime?: string;
  recoveryName?: string;
}

interface Mount extends Reference {
  source: Workload;
  host: Reference;
  pointAt: number;
  createdAt: number;
}

const mounts = defineState('kosmos mounts', () => new Map<string, Mount>());

export function hostOf({ world }: Context, source: Workload, id = ''): Reference {
  const own = place('parent', source.location);
  const other = containersOf(world).byId.get(id);
  const isUsable = other?.root === 'LINUX_HOST_ROOT' && other.cluster?.id === source.cluster?.id;
  return id === own.id ? own : found(isUsable && other, 'Host', id);
}

export const serverFields = (
  { world }: Context,
  server: Workload,
  portNumber: number,
  databases: string[],
) => ({
  hostsInfo: () => [place('parent', server.location)].map((host) => ({ portNumber, host, hostId: host.id })),
  recoverableRanges: () => logSpans(world, server),
  physicalChildConnection: (args: PageArguments) =>
    connection(databases, args, (name) => ({
      __typename: server.objectType === 'MYSQLDB_INSTANCE' ? 'MysqldbDatabase' : 'PostgreSQLDatabase',
      __implements: ['HierarchyObject', 'CdmHierarchyObject'],
      id: stableUuid(server.id, name),
      name,
      objectType: server.objectType === 'MYSQLDB_INSTANCE' ? 'MYSQLDB_DATABASE' : 'POSTGRES_DATABASE',
      numWorkloadDescendants: 0,
    })),
});

export function restoredTime({ world }: Context, source: Workload, info: RestoreInfo, databases: string[]) {
  if (!info.restoreTime || info.locationMap.length === 0 || info.restoreEntities.length === 0)
    throw invalid('A restore needs a time, a snapshot and databases');
  for (const name of info.restoreEntities) found(databases.includes(name), 'Database', name);
  for (const { snapshotId, locationId } of info.locationMap)
    snapshotAt(world, source, snapshotId, locationId);
  return reachedTime(world, source, info.restoreTime);
}

export function startMount(context: Context, source: Workload, info: MountInfo) {
  requires(context, 'MOUNT');
  const { world, now } = context;
  const { snapshotId, recoveryTime, recoveryName = source.name } = info;
  const host = hostOf(context, source, info.hostRecoveryTargets[0]?.hostId);
  const pointAt = snapshotId
    ? snapshotAt(world, source, snapshotId).takenAt
    : reachedTime(world, source, recoveryTime);
  const mount = { id: context.newId(), name: recoveryName, source, host, pointAt, createdAt: now };
  const asyncRequestStatus = runRecovery(context, source, `live mount of ${source.name}`, () =>
    mounts(world).set(mount.id, mount),
  );
  return { id: mount.id, asyncRequestStatus };
}

export const listMounts =
  (objectType: string): Resolver =>
  (args: PageArguments, context) => {
    requires(context, 'VIEW_INVENTORY');
    const all = [...mounts(context.world).values()].filter(({ source }) => source.objectType === objectType);
    return connection(all, args, ({ id, name, source, host, pointAt, createdAt }) => ({
      id,
      name,
      workloadId: source.id,
      workloadName: source.name,
      cluster: () => source.cluster && clusterView(context, source.cluster),
      mountedHost: { id: host.id, name: host.name },
      mountCreateTime: iso(createdAt),
      pointInTime: iso(pointAt),
    }));
  };

export const unmount =
  (objectType: string): Resolver =>
  ({ input: { id } }: { input: { id: string } }, context) => {
    requires(context, 'MOUNT');
    const mount = mounts(context.world).get(id);
    const { source, name } = found(mount?.source.objectType === objectType && mount, 'Mount', id);
    return runRecovery(context, source, `unmount of ${name}`, () => mounts(context.world).delete(id));
  };
