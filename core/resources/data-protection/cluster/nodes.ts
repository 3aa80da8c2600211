import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { nodeStatus } from '#core/enums/cluster';
import { bool, defineList, named, num, pagedQuery, query, str, type Data, type Session } from '#core/model';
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
  role: str,
  networkSpeed: str,
  interfaceCidrs: [{ interfaceName: str, cidr: str }],
  hardwareHealth: [{ isHealthy: bool, message: str, policyName: str }],
};

type Node = Data<typeof node> & { cluster: Data<typeof named> };

const clustersWithNodes = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput' },
  { ...named, 'clusterNodeConnection(first: 1000)': { nodes: [node] } },
);

const nodeIds = query(
  'cluster',
  { clusterUuid: 'UUID!' },
  { 'clusterNodeConnection(first: 1000)': { nodes: [{ id: str }] } },
);

export async function nodeIdsOf({ api }: Session, clusterUuid: ClusterRef['id']): Promise<string[]> {
  const ids = present(
    (await api.send(nodeIds, { clusterUuid }))?.clusterNodeConnection?.nodes?.map(({ id }) => id),
  );
  if (ids.length === 0) throw new RsctlError('failed', 'The console lists no node of this cluster.');
  return ids.sort();
}

export const nodes = defineList<Node>()({
  summary: 'Nodes, with their status and hardware',
  examples: ['cluster nodes', 'cluster nodes london-01'],
  access: 'clusters',
  filters: { ...anyClusterInput, node: { type: 'text', help: 'Only the node with this id' } },
  async list({ api }, { filters }) {
    const filter = { id: filters.cluster && [filters.cluster.id] };
    return (await api.all(clustersWithNodes, { filter })).flatMap((cluster) =>
      (cluster.clusterNodeConnection?.nodes ?? [])
        .filter(({ id }) => !filters.node || id === filters.node)
        .map((one) => ({ ...one, cluster })),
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
    role: { kind: 'enum', value: (row) => row.role },
    networkSpeed: (row) => row.networkSpeed,
    interfaces: {
      kind: 'list',
      value: (row) => row.interfaceCidrs?.map((one) => `${one.interfaceName} ${one.cidr}`),
    },
  },
  columns: ['id', 'cluster', 'status', 'ipAddress', 'hardwareFaults', 'brikId', 'platform'],
});
