import { isKind } from '#core/base/errors';
import { defineEnum, defineResource, type Session } from '#core/model';
import { workloadScope } from '#core/workloads/filters';
import { finishing } from './source/consent';
import { readKind, type Source } from './source/kind';
import { KINDS } from './source/kinds';
import { controllers } from './source/kinds/active-directory';
import { editProxmox } from './source/kinds/proxmox';
import { add, edit, refresh, remove, sourceKind } from './source/verbs';

const status = defineEnum('source status', {
  CONNECTED: { tone: 'success', also: ['OK', 'ACTIVE', 'SUCCEEDED', 'ADD_SOURCE_SUCCESSFUL'] },
  CONNECTING: { tone: 'progress', also: ['CREATING', 'ADD_SOURCE_IN_PROGRESS'] },
  REFRESHING: 'progress',
  DELETING: 'progress',
  WARNING: { tone: 'warning', also: ['PARTIALLY_CONNECTED', 'UNHEALTHY'] },
  DISCONNECTED: 'critical',
  FAILED: { tone: 'critical', also: ['ERROR', 'BADLY_CONFIGURED', 'ADD_SOURCE_FAILED', 'DISCOVERY_FAILED'] },
});

const statusOf = (source: Source) => source.status && (status.find(source.status) ?? source.status);

async function readSources(session: Session, keys: string[] | undefined): Promise<Source[]> {
  const kinds = KINDS.filter(({ key }) => keys?.includes(key) ?? true);
  const refusals: [label: string, error: unknown][] = [];
  const lists = await Promise.all(
    kinds.map((kind) =>
      readKind(session, kind).catch((error: unknown) => {
        if (keys || !isKind(error, 'forbidden')) throw error;
        refusals.push([kind.label, error]);
        return [];
      }),
    ),
  );
  if (refusals.length === kinds.length) throw refusals[0]?.[1];
  for (const [label] of refusals)
    session.notify({ level: 'warning', message: `${label} is left out: you may not see it.` });
  return lists.flat();
}

const finish = finishing(async (session, kind, id) =>
  (await readSources(session, [kind])).some((source) => source.id === id),
);

export default defineResource<Source>()({
  name: 'source',
  title: 'Data sources',
  aliases: ['data-source'],
  room: 'settings',
  summary: 'Hypervisors, NAS systems, Kubernetes clusters, databases and tenants that hold workloads',
  examples: ['source list', 'source list --kind vcenter,nutanix', 'source get vcenter.acme.example'],
  access: 'inventory',
  route: 'settings/data_sources',
  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    kind: { type: 'choice', of: sourceKind, many: true, help: 'Only this kind' },
    cluster: workloadScope.cluster,
    status: { type: 'choice', of: status, many: true, help: 'Only in this state' },
  },
  list: async (session, { filters }) =>
    (await readSources(session, filters.kind)).filter(
      (source) =>
        (source.name ?? '').toLowerCase().includes(filters.name?.toLowerCase() ?? '') &&
        (filters.cluster?.some(({ id }) => id === source.cluster?.id) ?? true) &&
        (filters.status?.some((wanted) => wanted === statusOf(source)) ?? true),
    ),
  narrowBy: ['kind', 'cluster'],
  distinguishBy: ['kind', 'cluster', 'hosts'],
  notLiveAs: (source) => (source.isReplica ? 'replica' : source.isRemoved ? 'removed source' : undefined),
  fields: {
    id: (source) => source.id,
    name: (source) => source.name,
    kind: { kind: 'enum', of: sourceKind, value: (source) => source.kind.key },
    status: { kind: 'enum', of: status, value: statusOf },
    problem: (source) => source.problem || null,
    cluster: (source) => source.cluster?.name,
    clusterId: (source) => source.cluster?.id,
    address: (source) => source.address,
    hosts: { kind: 'list', value: (source) => source.hosts },
    username: (source) => source.username ?? source.runAs,
    version: (source) => source.version,
    refreshedAt: { kind: 'time', value: (source) => source.refreshedAt },
  },
  columns: ['name', 'kind', 'status', 'cluster', 'refreshedAt'],
  children: [{ title: 'Workloads', resource: 'workload', filters: ({ id }) => ({ within: id ?? '' }) }],
  views: { controllers },
  actions: { add, finish, edit, 'edit-proxmox': editProxmox, refresh, delete: remove },
});
