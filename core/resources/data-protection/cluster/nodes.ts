import { nodeStatus } from '#core/enums/cluster';
import { bool, defineList, named, num, pagedQuery, str, type Data } from '#core/model';
import { anyClusterInput, type ClusterRef } from './shared';

const node = {
  id: str,
  hostname: str,
  status: str,
  ipAddress: str,
  brikId: str,
  platformType: str,
  cpuCores: num,
  ram: num,
  needsInspection: bool,
  hardwareHealth: [{ isHealthy: bool, message: str, policyName: str }],
};

type Node = Data<typeof node> & { cluster: ClusterRef };

const clustersWithNodes = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput' },
  { ...named, 'clusterNodeConnection(first: 1000)': { nodes: [node] } },
);

export const nodes = defineList<Node>()({
  summary: 'Nodes, with their status and hardware',
  examples: ['cluster nodes', 'cluster nodes london-01'],
  access: 'clusters',
  filters: anyClusterInput,
  async list({ api }, { filters }) {
    const filter = { id: filters.cluster && [filters.cluster.id] };
    return (await api.all(clustersWithNodes, { filter })).flatMap((cluster) =>
      (cluster.clusterNodeConnection?.nodes ?? []).map((one) => ({ ...one, cluster })),
    );
  },
  fields: {
    id: { label: 'Node', value: (row) => row.id },
    hostname: (row) => row.hostname,
    cluster: (row) => row.cluster.name,
    clusterId: (row) => row.cluster.id,
    status: { kind: 'enum', of: nodeStatus, value: (row) => row.status },
    ipAddress: (row) => row.ipAddress,
    brikId: (row) => row.brikId,
    platform: (row) => row.platformType,
    cpuCores: { kind: 'number', label: 'CPU cores', value: (row) => row.cpuCores },
    memoryBytes: { kind: 'bytes', value: (row) => row.ram },
    needsInspection: { kind: 'boolean', value: (row) => row.needsInspection },
    hardwareFaults: {
      kind: 'list',
      value: ({ hardwareHealth }) =>
        hardwareHealth
          ?.filter(({ isHealthy }) => isHealthy === false)
          .map(({ message, policyName }) => message || policyName),
    },
  },
  columns: ['id', 'cluster', 'status', 'ipAddress', 'hardwareFaults', 'brikId', 'platform'],
});
