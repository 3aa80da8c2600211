import { defineEnum, defineResource, idsOf } from '#core/model';
import { workloadPath } from '#core/navigation/inventory-areas';
import { workloadScope } from '#core/workloads/filters';
import { volumeById, type Volume } from '#core/workloads/types/managed-volume/volume';
import { realSla } from '#core/workloads/workload';
import { create } from './managed-volume/create';
import { edit, remove, resize } from './managed-volume/edit';
import { kind, readVolumes } from './managed-volume/read';
import { run } from './managed-volume/run';
import { begin, end } from './managed-volume/writes';

const state = defineEnum('managed volume state', {
  EXPORTED: { label: 'Read-only', tone: 'success' },
  SNAPSHOTTING: { label: 'Writable', tone: 'progress' },
});

export default defineResource<Volume>()({
  name: 'managed-volume',
  room: 'data-protection',
  summary: 'Shares on a cluster that take your own dumps',
  examples: ['managed-volume list', 'managed-volume get pg-dumps'],
  access: 'inventory',
  route: 'inventory_hierarchy/all',
  rowRoute: (row) => (row.id ? workloadPath(row.id, 'managed-volume', row) : undefined),

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    cluster: workloadScope.cluster,
    kind: { type: 'choice', of: kind, help: 'Only of this kind' },
  },
  list: async (session, { filters }) =>
    (await readVolumes(session, filters.name, idsOf(filters.cluster))).filter(
      (row) => !filters.kind || row.managedVolumeType === filters.kind,
    ),
  get: ({ api }, fid) => api.find(volumeById, { fid }),
  narrowBy: ['cluster'],
  distinguishBy: ['cluster', 'kind'],
  notLiveAs: (row) => (row.isReplica ? 'replica' : row.isRelic ? 'relic' : undefined),

  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    kind: { kind: 'enum', of: kind, value: (row) => row.managedVolumeType },
    state: { kind: 'enum', of: state, value: (row) => row.state?.replace('MANAGED_VOLUME_STATE_', '') },
    protocol: (row) => row.protocol?.replace('MANAGED_VOLUME_SHARE_TYPE_', ''),
    cluster: (row) => row.cluster?.name,
    clusterId: (row) => row.cluster?.id,
    sla: (row) => realSla(row.effectiveSlaDomain)?.name,
    sizeBytes: { kind: 'bytes', value: (row) => row.provisionedSize },
    lastSnapshotAt: { kind: 'time', value: (row) => row.newestSnapshot?.date },
    channels: {
      kind: 'list',
      value: (row) => row.mainMount?.channels?.map((one) => `${one.floatingIpAddress}:${one.mountPath}`),
    },
    clients: { kind: 'list', value: (row) => row.clientNamePatterns },
    isReplica: { kind: 'boolean', value: (row) => row.isReplica },
    isRelic: { kind: 'boolean', value: (row) => row.isRelic },
  },
  columns: ['name', 'kind', 'state', 'cluster', 'sla', 'sizeBytes', 'lastSnapshotAt'],

  children: [{ title: 'Snapshots', resource: 'snapshot', filters: ({ id }) => ({ workload: id ?? '' }) }],
  actions: { begin, end, run, create, edit, resize, delete: remove },
});
