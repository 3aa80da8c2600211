import { present } from '#core/base/collections';
import { defineEnum, defineList, defineResource, idsOf, noun } from '#core/model';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import { keep, remove } from './unmanaged-object/actions';
import {
  aboutObject,
  copiesOf,
  findUnmanaged,
  isHeld,
  snapshotsOfObject,
  unmanagedById,
  unmanagedStatus,
  type KeptSnapshot,
  type Unmanaged,
} from './unmanaged-object/queries';

const snapshotType = defineEnum('snapshot type', {
  UNMANAGED_SNAPSHOT_TYPE_POLICY_BASED: { word: 'scheduled', label: 'Scheduled' },
  UNMANAGED_SNAPSHOT_TYPE_ON_DEMAND: { word: 'on-demand', label: 'On demand' },
  UNMANAGED_SNAPSHOT_TYPE_RETRIEVED: { word: 'downloaded', label: 'Downloaded' },
});

/** When its last copy goes. Undefined where one has no date. */
function expiryOf(snapshot: KeptSnapshot) {
  const times = copiesOf(snapshot).map(({ expirationTime }) => expirationTime);
  return times.every(Boolean) ? times.sort().at(-1) : undefined;
}

const snapshots = defineList<KeptSnapshot>()({
  summary: 'List the snapshots of an unmanaged object',
  examples: ['unmanaged-object snapshots old-intranet'],
  access: 'inventory',
  filters: {
    object: {
      type: 'reference',
      to: noun<Unmanaged>('unmanaged-object'),
      positional: true,
      required: true,
      help: 'The object',
    },
  },
  list: ({ api }, { filters }) => api.pages(snapshotsOfObject, aboutObject(filters.object.row)),
  fields: {
    id: (snapshot) => snapshot.id,
    takenAt: { kind: 'time', value: (snapshot) => snapshot.date },
    type: { kind: 'enum', of: snapshotType, value: (snapshot) => snapshot.snapshotType },
    expiresAt: { kind: 'time', value: expiryOf },
    copies: { kind: 'list', value: (snapshot) => copiesOf(snapshot).map(({ name }) => name) },
    isOnLegalHold: { kind: 'boolean', label: 'Legal hold', value: isHeld },
    isLocked: { kind: 'boolean', value: (snapshot) => snapshot.isRetentionLockApplied },
  },
  columns: ['takenAt', 'type', 'expiresAt', 'copies', 'isOnLegalHold', 'isLocked', 'id'],
});

export default defineResource<Unmanaged>()({
  name: 'unmanaged-object',
  room: 'data-protection',
  summary: 'Relics and other objects whose snapshots no schedule manages',
  aliases: ['relic', 'relics'],
  examples: [
    'unmanaged-object list',
    'unmanaged-object list --status relic',
    'unmanaged-object get old-intranet',
  ],
  access: 'inventory',
  route: 'settings/snapshots/retention',

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    status: { type: 'choice', of: unmanagedStatus, many: true, help: 'Only with this status' },
  },
  narrowBy: ['cluster'],
  list: (session, { filters: { name, cluster, status } }) =>
    findUnmanaged(session, { name, unmanagedStatuses: status }, idsOf(cluster)),
  get: unmanagedById,

  fields: {
    id: (object) => object.id,
    name: (object) => object.name,
    type: {
      kind: 'enum',
      of: workloadType,
      value: ({ objectType }) => findWorkloadType(objectType)?.objectType ?? objectType,
    },
    status: { kind: 'enum', of: unmanagedStatus, value: (object) => object.unmanagedStatus },
    cluster: (object) => object.cluster?.name,
    clusterId: (object) => object.clusterUuid,
    location: (object) =>
      present(object.physicalLocation)
        .map(({ name }) => name)
        .join(' / '),
    snapshots: { kind: 'number', value: (object) => object.snapshotCount },
    sla: (object) => object.retentionSlaDomainName,
    pendingSla: (object) => object.pendingSla?.name,
    sizeBytes: { kind: 'bytes', value: (object) => object.localStorage },
    archiveBytes: { kind: 'bytes', value: (object) => object.archiveStorage },
    workloadId: (object) => object.workloadId,
  },
  columns: ['name', 'type', 'status', 'cluster', 'snapshots', 'sla', 'sizeBytes', 'archiveBytes'],
  distinguishBy: ['cluster', 'type', 'status'],
  children: [
    {
      title: 'Snapshots',
      resource: 'unmanaged-object',
      verb: 'snapshots',
      filters: ({ id }) => ({ object: id ?? '' }),
    },
  ],
  views: { snapshots },
  actions: { keep, delete: remove },
});
