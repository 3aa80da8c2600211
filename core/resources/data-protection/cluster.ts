import { clusterHealth, clusterStatus, clusterType, nodeStatus } from '../../enums/cluster';
import type { Tone } from '../../format/lines';
import { percentOf } from '../../format/units';
import { bool, defineResource, named, num, pagedQuery, query, str, table, type Data } from '../../model';

const listed = {
  ...named,
  status: str,
  systemStatus: str,
  systemStatusMessage: str,
  type: str,
  version: str,
  estimatedRunway: num,
  lastConnectionTime: str,
  geoLocation: { address: str },
  metric: { totalCapacity: num, usedCapacity: num, availableCapacity: num, averageDailyGrowth: num },
  'protected: snappableConnection(first: 1, filter: { protectionStatus: [Protected] })': { count: num },
};

const detailed = {
  ...listed,
  timezone: str,
  defaultAddress: str,
  defaultPort: num,
  encryptionEnabled: bool,
  snapshotCount: num,
  'clusterNodeConnection(first: 1000)': { nodes: [{ id: str, status: str, ipAddress: str, brikId: str }] },
};

export type Cluster = Data<typeof detailed>;

const clusters = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput', sortBy: 'ClusterSortByEnum', sortOrder: 'SortOrder' },
  listed,
);
const oneCluster = query('cluster', { clusterUuid: 'UUID!' }, detailed);

export const usedPercent = ({ metric }: Cluster) => percentOf(metric?.usedCapacity, metric?.totalCapacity);

export const capacityTone = (percent = 0): Tone | undefined =>
  percent >= 90 ? 'critical' : percent >= 80 ? 'warning' : undefined;

/** A negative runway means that the console has no estimate. */
const runwayOf = ({ estimatedRunway: days }: Cluster) => (days != null && days >= 0 ? days : null);

export default defineResource<Cluster>()({
  name: 'cluster',
  room: 'data-protection',
  summary: 'Clusters, with their health and capacity',
  examples: ['cluster list', 'cluster list --status disconnected', 'cluster get london-01'],
  access: { anyOf: ['VIEW_CLUSTER'] },
  route: 'clusters',
  rowRoute: ({ id }) => `clusters/${id}/overview`,

  filters: {
    name: { type: 'text', help: 'Only clusters of this name' },
    status: { type: 'choice', of: clusterStatus, many: true, help: 'Only with this connection status' },
    health: { type: 'choice', of: clusterHealth, many: true, help: 'Only with this health' },
    type: { type: 'choice', of: clusterType, many: true, help: 'Only of this type' },
  },
  sorts: {
    name: 'ClusterName',
    type: 'ClusterType',
    version: 'INSTALLED_VERSION',
    runwayDays: 'ESTIMATED_RUNWAY',
  },
  list: ({ api }, { filters: { name, status, health, type }, sortBy = 'ClusterName', sortOrder = 'ASC' }) =>
    api.pages(clusters, {
      filter: { name: name && [name], connectionState: status, systemStatus: health, type },
      sortBy,
      sortOrder,
    }),
  get: ({ api }, clusterUuid) => api.find(oneCluster, { clusterUuid }),

  fields: {
    id: (cluster) => cluster.id,
    name: (cluster) => cluster.name,
    status: { kind: 'enum', of: clusterStatus, value: (cluster) => cluster.status },
    health: { kind: 'enum', of: clusterHealth, value: (cluster) => cluster.systemStatus },
    healthMessage: (cluster) => cluster.systemStatusMessage,
    type: { kind: 'enum', of: clusterType, value: (cluster) => cluster.type },
    version: (cluster) => cluster.version,
    location: (cluster) => cluster.geoLocation?.address,
    protectedCount: { kind: 'number', label: 'Protected', value: (cluster) => cluster.protected?.count },
    capacityBytes: { kind: 'bytes', value: ({ metric }) => metric?.totalCapacity },
    usedBytes: { kind: 'bytes', label: 'Used space', value: ({ metric }) => metric?.usedCapacity },
    availableBytes: { kind: 'bytes', value: ({ metric }) => metric?.availableCapacity },
    usedPercent: {
      kind: 'percent',
      label: 'Used',
      value: usedPercent,
      tone: (cluster) => capacityTone(usedPercent(cluster)),
    },
    dailyGrowthBytes: { kind: 'bytes', value: ({ metric }) => metric?.averageDailyGrowth },
    runwayDays: {
      kind: 'number',
      label: 'Runway',
      value: runwayOf,
      show: (cluster, { t }) => {
        const days = runwayOf(cluster);
        return days === null ? undefined : t('{days} days', { days });
      },
      tone: (cluster) => ((runwayOf(cluster) ?? Infinity) < 30 ? 'critical' : undefined),
    },
    lastConnectedAt: { kind: 'time', value: (cluster) => cluster.lastConnectionTime },
    address: { detail: true, value: (cluster) => cluster.defaultAddress },
    timeZone: { detail: true, value: (cluster) => cluster.timezone },
    isEncrypted: { detail: true, kind: 'boolean', value: (cluster) => cluster.encryptionEnabled },
    snapshots: { detail: true, kind: 'number', value: (cluster) => cluster.snapshotCount },
    nodes: table((cluster: Cluster) => cluster.clusterNodeConnection?.nodes, {
      id: (node) => node.id,
      status: { kind: 'enum', of: nodeStatus, value: (node) => node.status },
      ipAddress: (node) => node.ipAddress,
      brikId: (node) => node.brikId,
    }),
  },
  columns: [
    'name',
    'status',
    'health',
    'usedPercent',
    'capacityBytes',
    'runwayDays',
    'protectedCount',
    'type',
    'version',
  ],
  distinguishBy: ['location', 'type'],
  sections: [
    {
      title: 'Capacity',
      fields: [
        'capacityBytes',
        'usedBytes',
        'availableBytes',
        'usedPercent',
        'dailyGrowthBytes',
        'runwayDays',
      ],
    },
  ],

  children: [
    { title: 'Workloads', resource: 'workload', filters: ({ id }) => ({ cluster: id ?? '' }) },
    { title: 'Events', resource: 'event', filters: ({ id }) => ({ cluster: id ?? '' }) },
  ],
});
