import { uniqueBy } from '#core/base/collections';
import { replicationNetworkType } from '#core/enums/replication';
import { isUuid } from '#core/base/ids';
import { defineEnum, defineResource } from '#core/model';
import { linkTo } from '#core/model/links';
import { create, pause, remove, resume } from './replication-pair/actions';
import { edit } from './replication-pair/edit';
import { findPair, idOf, nameOf, pairs, type Pair } from './replication-pair/pairs';

const pairStatus = defineEnum(
  'replication pair status',
  {
    REPLICATION_ACTIVE: { label: 'Active', tone: 'success' },
    REPLICATION_PAUSED: { label: 'Paused', tone: 'paused' },
    REPLICATION_DISCONNECTED: { label: 'Disconnected', tone: 'critical' },
  },
  'ReplicationPairConnectionStatus',
);

const gatewayOf = ({ configDetails }: Pair, side: 'sourceGateway' | 'targetGateway') => {
  const gateway = configDetails?.[side];
  return gateway?.address ? `${gateway.address}:${gateway.ports?.join(',') ?? ''}` : null;
};

export default defineResource<Pair>()({
  name: 'replication-pair',
  room: 'data-protection',
  summary: 'Which clusters replicate to which',
  examples: [
    'replication-pair list',
    'replication-pair list --cluster tokyo-01',
    'replication-pair get london-01:tokyo-01',
  ],
  access: { anyOf: ['VIEW_REPLICATION_SETTINGS'] },
  route: 'settings/replication_pairings',
  rowRoute: ({ sourceCluster }) => `settings/replication_pairings/${sourceCluster?.id}`,

  filters: {
    cluster: { type: 'reference', to: 'cluster', help: 'Only with this cluster at either end' },
    status: { type: 'choice', of: pairStatus, many: true, help: 'Only with this status' },
  },
  async list({ api }, { filters: { cluster, status } }) {
    const ends = cluster
      ? [{ sourceClusterUuids: [cluster.id] }, { targetClusterUuids: [cluster.id] }]
      : [{}];
    const found = await Promise.all(ends.map((end) => api.all(pairs, { filter: { ...end, status } })));
    return uniqueBy(found.flat(), (pair) => idOf(pair) ?? pair);
  },
  isId: (text) => text.split(':').length === 2 && text.split(':').every(isUuid),
  get: findPair,

  fields: {
    id: idOf,
    name: { label: 'Source:target', value: nameOf },
    source: (pair) => pair.sourceCluster?.name,
    sourceId: {
      value: (pair) => pair.sourceCluster?.id,
      link: (pair) => linkTo('cluster', pair.sourceCluster?.id),
    },
    target: (pair) => pair.targetCluster?.name,
    targetId: {
      value: (pair) => pair.targetCluster?.id,
      link: (pair) => linkTo('cluster', pair.targetCluster?.id),
    },
    status: { kind: 'enum', of: pairStatus, value: (pair) => pair.status },
    isPaused: { kind: 'boolean', value: (pair) => pair.isPaused },
    storageBytes: { kind: 'bytes', value: (pair) => pair.storage },
    runningTasks: { kind: 'number', label: 'Running', value: (pair) => pair.runningTasks },
    failedTasks: {
      kind: 'number',
      label: 'Failed',
      value: (pair) => pair.failedTasks,
      tone: (pair) => (pair.failedTasks ? 'critical' : undefined),
    },
    externalAccount: (pair) =>
      [pair.sourceCluster, pair.targetCluster].find((end) => end?.isCrossAccount)?.accountName,
    network: { kind: 'enum', of: replicationNetworkType, value: (pair) => pair.configDetails?.setupType },
    sourceGateway: (pair) => gatewayOf(pair, 'sourceGateway'),
    targetGateway: (pair) => gatewayOf(pair, 'targetGateway'),
    sourceInterface: (pair) => pair.configDetails?.networkInterface?.sourceInterfaceName || null,
    targetInterface: (pair) => pair.configDetails?.networkInterface?.targetInterfaceName || null,
    isIpv6: { kind: 'boolean', label: 'IPv6', value: (pair) => pair.configDetails?.useIpv6 },
  },
  columns: ['name', 'status', 'storageBytes', 'runningTasks', 'failedTasks', 'network'],
  sections: [
    {
      title: 'Network',
      fields: ['network', 'sourceGateway', 'targetGateway', 'sourceInterface', 'targetInterface', 'isIpv6'],
    },
  ],
  actions: { create, edit, delete: remove, pause, resume },
});
