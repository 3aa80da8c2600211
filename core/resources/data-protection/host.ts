import { containerPath } from '#core/navigation/containers';
import { present } from '#core/base/collections';
import { rbsUpgradeStatus } from '#core/enums/agent';
import { connectionStatus } from '#core/enums/protection';
import { defineResource, idsOf } from '#core/model';
import { workloadScope } from '#core/workloads/filters';
import { edit, refresh, remove, test } from './host/actions';
import { protect } from './host/protect';
import { register } from './host/register';
import { hostById, hostKind, readHosts, type Host } from './host/queries';

const statusOf = (host: Host) => host.connectionStatus?.connectivity ?? 'UNKNOWN_CONNECTIVITY_STATUS';

export default defineResource<Host>()({
  name: 'host',
  headers: { names: ['Server Name', 'Server', 'FQDN'] },
  room: 'data-protection',
  summary: 'Linux, Windows and NAS hosts, and the state of their agents',
  examples: ['host list', 'host list --status disconnected', 'host get linux-01.acme.example'],
  access: 'inventory',
  route: 'inventory_hierarchy/hosts_filesets/unix_like/hosts',
  rowRoute: ({ id }) => containerPath(id, 'PhysicalHost'),

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    cluster: workloadScope.cluster,
    type: { type: 'choice', of: hostKind, many: true, help: 'Only this type of host' },
    status: { type: 'choice', of: connectionStatus, many: true, help: 'Only with an agent in this state' },
  },
  async list(session, { filters: { name, cluster, type, status } }) {
    const hosts = await readHosts(session, { name, clusterIds: idsOf(cluster), roots: type });
    // The console's own status filter takes free text, in spellings that it does not publish.
    return hosts.filter((host) => !status || status.some((wanted) => wanted === statusOf(host)));
  },
  get: ({ api }, fid) => api.find(hostById, { fid }),
  narrowBy: ['cluster', 'type'],
  distinguishBy: ['cluster', 'osType'],
  notLiveAs: (host) => (host.isReplica ? 'replica' : host.isArchived ? 'removed host' : undefined),

  fields: {
    id: (host) => host.id,
    name: (host) => host.name,
    status: { kind: 'enum', of: connectionStatus, label: 'Agent', value: statusOf },
    statusAt: {
      kind: 'time',
      label: 'Status as of',
      value: (host) => host.connectionStatus?.timestampMillis,
    },
    cluster: (host) => host.cluster?.name,
    clusterId: (host) => host.cluster?.id,
    osType: { kind: 'enum', label: 'OS', value: (host) => host.osType },
    osName: (host) => host.osName,
    ipAddresses: { kind: 'list', value: (host) => host.ipAddresses },
    workloads: { kind: 'number', value: (host) => host.numWorkloadDescendants },
    applications: {
      kind: 'list',
      value: (host) =>
        present([
          host.isMssqlHost && 'SQL Server',
          host.isOracleHost && 'Oracle',
          host.isExchangeHost && 'Exchange',
        ]),
    },
    oracleQueryUser: (host) => host.oracleUserDetails?.queryUser || undefined,
    oracleSysdbaUser: (host) => host.oracleUserDetails?.sysDbaUser || undefined,
    agentVersion: (host) => host.rbsVersion,
    agentUpgrade: { kind: 'enum', of: rbsUpgradeStatus, value: (host) => host.rbsUpgradeStatus },
    agentId: (host) => host.agentId,
    isReplica: { kind: 'boolean', value: (host) => host.isReplica },
    isRemoved: { kind: 'boolean', value: (host) => host.isArchived },
  },
  columns: ['name', 'status', 'osType', 'cluster', 'workloads', 'agentVersion', 'agentUpgrade'],

  children: [{ title: 'Workloads', resource: 'workload', filters: ({ id }) => ({ within: id ?? '' }) }],
  views: { test },
  actions: { register, protect, edit, refresh, delete: remove },
});
