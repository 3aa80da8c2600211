import { iso } from '#core/base/clock';
import { sum } from '#core/base/collections';
import type { Cluster } from '../base/model';
import { snapshotCountOf } from '../estate/snapshots';
import { connection, type PageArguments } from '../base/lists';
import { extended, type Context, type Fields } from '../base/part';
import { selectWorkloads, snappableConnection, type SnappableArguments } from './snappable';

export const runwayOf = ({ capacity }: Cluster) =>
  capacity && Math.floor((capacity.total - capacity.used) / capacity.dailyGrowth);

export function clusterView(context: Context, cluster: Cluster): Fields {
  const { id, capacity } = cluster;
  const here = { cluster: { id: [id] } };
  return extended(context, 'cluster', cluster, {
    __typename: 'Cluster',
    id,
    name: cluster.name,
    status: cluster.status,
    systemStatus: cluster.systemStatus,
    systemStatusMessage: cluster.systemStatusMessage,
    type: cluster.type,
    productType: 'CDM',
    version: cluster.version,
    timezone: cluster.timezone,
    defaultAddress: cluster.address,
    encryptionEnabled: true,
    geoLocation: { address: cluster.location },
    registrationTime: () => iso(cluster.registeredAt),
    lastConnectionTime: () => iso(cluster.lastConnectedAt),
    estimatedRunway: runwayOf(cluster) ?? -1,
    metric: capacity && {
      totalCapacity: capacity.total,
      usedCapacity: capacity.used,
      snapshotCapacity: capacity.used,
      availableCapacity: capacity.total - capacity.used,
      averageDailyGrowth: capacity.dailyGrowth,
      lastUpdateTime: () => iso(cluster.lastConnectedAt),
    },
    snapshotCount: () => sum(selectWorkloads(context.world, here).map(snapshotCountOf)),
    clusterNodeConnection: (args: PageArguments) =>
      connection(cluster.nodes, args, (node) => ({
        clusterId: id,
        role: 'NONE',
        networkSpeed: '10 Gb/s',
        interfaceCidrs: [{ interfaceName: 'bond0', cidr: `${node.ipAddress}/24` }],
        ...node,
      })),
    snappableConnection: (args: SnappableArguments) =>
      snappableConnection({ ...args, filter: { ...args.filter, ...here } }, context),
  });
}
