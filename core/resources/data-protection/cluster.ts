import { clusterHealth, clusterStatus, clusterType, nodeStatus } from '#core/enums/cluster';
import { bool, defineResource, named, num, pagedQuery, query, str, table, type Data } from '#core/model';
import { capacity, runwayDays } from './cluster/capacity';
import { network, setDns, setNtp, setProxy } from './cluster/network';
import { addCertificate, certificates, setCertificate, setIpmi } from './cluster/access';
import { checkConnectivity, configProtection, connectivity, firewall, vmImage } from './cluster/checks';
import { restoreForm } from './cluster/restore-form';
import { cancelDownload, downloadPackage, prechecks, releases, runPrechecks } from './cluster/packages';
import { register, remove } from './cluster/registration';
import { addRoute, removeProxy, removeRoute, setFloatingIps } from './cluster/routing';
import { edit, pause, resume, setAddress, setLocation } from './cluster/settings';
import { setThrottle, throttles } from './cluster/throttles';
import { cancelUpgrade, resumeUpgrade, rollBack, setUpgradeMode } from './cluster/upgrade-control';
import { addVlan, editVlan, removeVlan, vlans } from './cluster/vlans';
import { create, recover } from './cluster/cloud';
import { health } from './cluster/health';
import { nodes } from './cluster/nodes';
import { usedPercent, usedPercentField } from './cluster/fullness';
import { scheduleUpgrade, upgrade, upgradeStatusView } from './cluster/upgrades';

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
  pauseStatus: str,
  'clusterNodeConnection(first: 1000)': { nodes: [{ id: str, status: str, ipAddress: str, brikId: str }] },
};

export type Cluster = Data<typeof detailed>;

const clusters = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput', sortBy: 'ClusterSortByEnum', sortOrder: 'SortOrder' },
  listed,
);
const oneCluster = query('cluster', { clusterUuid: 'UUID!' }, detailed);

const itsOwn = ({ id }: Cluster) => ({ cluster: id ?? '' });

/** Disconnected first, then unhealthy, then the fullest. */
export const byUrgency = (clusters: Cluster[]) => {
  const urgency = (one: Cluster) =>
    (one.status === 'Connected' ? 0 : 1000) + (one.systemStatus === 'OK' ? 0 : 200) + (usedPercent(one) ?? 0);
  return clusters.toSorted((a, b) => urgency(b) - urgency(a));
};

export default defineResource<Cluster>()({
  name: 'cluster',
  headers: { names: ['Rubrik Cluster'], ids: ['Rubrik Cluster ID'] },
  room: 'data-protection',
  summary: 'Clusters, with their health and capacity',
  examples: ['cluster list', 'cluster list --status disconnected', 'cluster get london-01'],
  access: 'clusters',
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
      filter: { name: name ? [name] : undefined, connectionState: status, systemStatus: health, type },
      sortBy,
      sortOrder,
    }),
  isFew: true,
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
    usedPercent: usedPercentField,
    dailyGrowthBytes: { kind: 'bytes', value: ({ metric }) => metric?.averageDailyGrowth },
    runwayDays,
    lastConnectedAt: { kind: 'time', value: (cluster) => cluster.lastConnectionTime },
    address: { detail: true, value: (cluster) => cluster.defaultAddress },
    timeZone: { detail: true, value: (cluster) => cluster.timezone },
    isEncrypted: { detail: true, kind: 'boolean', value: (cluster) => cluster.encryptionEnabled },
    snapshots: { detail: true, kind: 'number', value: (cluster) => cluster.snapshotCount },
    isPaused: {
      detail: true,
      kind: 'boolean',
      value: ({ pauseStatus }) =>
        pauseStatus && pauseStatus !== 'UNKNOWN' ? pauseStatus === 'PAUSED' : null,
    },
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
    'runwayDays',
    'capacityBytes',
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

  views: {
    health,
    nodes,
    capacity,
    network,
    'upgrade-status': upgradeStatusView,
    releases,
    prechecks,
    vlans,
    certificates,
    throttles,
    connectivity,
    firewall,
    'config-protection': configProtection,
    'vm-image': vmImage,
  },
  actions: {
    upgrade,
    'schedule-upgrade': scheduleUpgrade,
    'set-dns': setDns,
    'set-ntp': setNtp,
    'set-proxy': setProxy,
    'remove-proxy': removeProxy,
    'add-route': addRoute,
    'remove-route': removeRoute,
    'set-floating-ips': setFloatingIps,
    'add-vlan': addVlan,
    'edit-vlan': editVlan,
    'remove-vlan': removeVlan,
    'set-ipmi': setIpmi,
    'add-certificate': addCertificate,
    'set-certificate': setCertificate,
    'set-throttle': setThrottle,
    'check-connectivity': checkConnectivity,
    'restore-form': restoreForm,
    'download-package': downloadPackage,
    'cancel-download': cancelDownload,
    'run-prechecks': runPrechecks,
    'set-upgrade-mode': setUpgradeMode,
    'cancel-upgrade': cancelUpgrade,
    'resume-upgrade': resumeUpgrade,
    'roll-back': rollBack,
    register,
    create,
    recover,
    edit,
    'set-address': setAddress,
    'set-location': setLocation,
    pause,
    resume,
    delete: remove,
  },
  children: [
    { title: 'Workloads', resource: 'workload', filters: itsOwn },
    { title: 'Events', resource: 'event', filters: itsOwn },
    { title: 'Nodes', resource: 'cluster', verb: 'nodes', filters: itsOwn },
    { title: 'Capacity', resource: 'cluster', verb: 'capacity', filters: itsOwn },
    { title: 'Network', resource: 'cluster', verb: 'network', filters: itsOwn },
    { title: 'Upgrade', resource: 'cluster', verb: 'upgrade-status', filters: itsOwn },
    { title: 'Replication', resource: 'replication-pair', filters: itsOwn },
    { title: 'Archives', resource: 'archival-location', filters: itsOwn },
  ],
});
