import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineEnum,
  defineResource,
  mutation,
  named,
  num,
  pagedQuery,
  query,
  str,
  type Data,
} from '#core/model';

const shape = {
  ...named,
  targetType: str,
  status: str,
  locationConnectionStatus: str,
  clusterName: str,
  consumedBytes: num,
  runningTasks: num,
  failedTasks: num,
  targetMappingBasic: [named],
};
type Location = Data<typeof shape>;

const locations = pagedQuery(
  'targets',
  { filter: '[TargetFilterInput!]', sortBy: 'ArchivalLocationQuerySortByField', sortOrder: 'SortOrder' },
  shape,
);
const oneLocation = query('target', { input: 'UUID!' }, shape);
const changed = { locationId: str, status: str };
const pauseTarget = mutation('pauseTarget', { input: 'PauseTargetInput!' }, changed);
const resumeTarget = mutation('resumeTarget', { input: 'ResumeTargetInput!' }, changed);

const locationStatus = defineEnum(
  'archival location status',
  {
    READ_WRITE: { label: 'Read-write', tone: 'success' },
    READ_ONLY: { label: 'Read-only', tone: 'info' },
    PAUSED: 'paused',
    DISABLED: 'muted',
    DELETED: 'muted',
  },
  'ArchivalLocationStatus',
);
const connection = defineEnum(
  'archival location connection',
  { CONNECTED: 'success', DISCONNECTED: 'critical', UNAVAILABLE: 'muted' },
  'ConnectionStatusType',
);
const locationType = defineEnum(
  'archival location type',
  {
    AWS: { label: 'AWS' },
    AZURE: {},
    GOOGLE: {},
    GLACIER: {},
    NFS: { label: 'NFS' },
    S3_COMPATIBLE: { label: 'S3 compatible' },
    TAPE: {},
    RCS_AZURE: { label: 'Vault Azure' },
    RCV_AWS: { label: 'Vault AWS' },
    RCV_GCP: { label: 'Vault GCP' },
    AWS_SECRET_REGION_DCA: { label: 'AWS DCA' },
    AWS_SECRET_REGION_LCK: { label: 'AWS LCK' },
  },
  'TargetType',
);

const access = { anyOf: ['EDIT_STORAGE_SETTINGS'] } as const;

const refuses = ({ status }: Location) =>
  status === 'READ_ONLY' || status === 'DISABLED' || status === 'DELETED'
    ? `it is ${locationStatus.describe(status).word}, so nothing is archived to it.`
    : undefined;

const reaching = (wanted: string, id: Location['id']) => (reply: Data<typeof changed>) => {
  const hint = `Look with: rsctl archival-location get ${id}`;
  if (reply.locationId !== id)
    throw new RsctlError('outcome-unknown', 'The console answered about another location.', { hint });
  if (reply.status === wanted) return {};
  const { word } = locationStatus.describe(reply.status ?? 'unknown');
  throw new RsctlError('pending', `The console accepted the change, but the location is ${word}.`, { hint });
};

const pause = defineAction<Location>()({
  summary: 'Pause archiving to a location',
  examples: ['archival-location pause azure-vault --yes'],
  risk: 'disruptive',
  access,
  refuses,
  plan: (_, { id, name, status, clusterName }) =>
    status === 'PAUSED'
      ? { unchanged: 'Already paused.' }
      : change(
          pauseTarget,
          { input: { id } },
          {
            summary: `Pause archiving to ${name}`,
            facts: { Cluster: clusterName },
            warnings: ['Snapshots stay on the cluster, and use its space, until you resume.'],
            outcome: reaching('PAUSED', id),
          },
        ),
});

const resume = defineAction<Location>()({
  summary: 'Resume archiving to a location',
  examples: ['archival-location resume nfs-archive --cluster frankfurt-01'],
  risk: 'reversible',
  access,
  refuses,
  plan: (_, { id, name, status }) =>
    status === 'READ_WRITE'
      ? { unchanged: 'Not paused.' }
      : change(
          resumeTarget,
          { input: { id } },
          { summary: `Resume archiving to ${name}`, outcome: reaching('READ_WRITE', id) },
        ),
});

export default defineResource<Location>()({
  name: 'archival-location',
  room: 'data-protection',
  summary: 'Where snapshots are archived',
  examples: [
    'archival-location list',
    'archival-location list --status paused',
    'archival-location get s3-archive-eu',
  ],
  access: 'archivalLocations',
  route: 'settings/archival_storage',
  rowRoute: ({ id }) => `settings/archival_storage/${id}`,

  filters: {
    name: { type: 'text', help: 'Only locations of this name' },
    cluster: { type: 'reference', to: 'cluster', help: 'Only those of this cluster' },
    type: { type: 'choice', of: locationType, help: 'Only of this type' },
    status: { type: 'choice', of: locationStatus, help: 'Only with this status' },
  },
  narrowBy: ['cluster', 'type'],
  sorts: { name: 'NAME', cluster: 'CLUSTER_NAME', usedBytes: 'STORAGE_CONSUMED_BYTES' },
  list({ api }, { filters: { name, cluster, type, status }, sortBy = 'NAME', sortOrder = 'ASC' }) {
    const filter = present([
      name !== undefined && { field: 'NAME', text: name },
      cluster && { field: 'CLUSTER_ID', text: cluster.id },
      type && { field: 'LOCATION_TYPE', text: type },
      status && { field: 'STATUS', text: status },
    ]);
    return api.pages(locations, { filter, sortBy, sortOrder });
  },
  get: ({ api }, input) => api.find(oneLocation, { input }),

  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    type: { kind: 'enum', of: locationType, value: (row) => row.targetType },
    status: { kind: 'enum', of: locationStatus, value: (row) => row.status },
    connection: { kind: 'enum', of: connection, value: (row) => row.locationConnectionStatus },
    cluster: (row) => row.clusterName,
    usedBytes: { kind: 'bytes', value: (row) => row.consumedBytes },
    runningTasks: { kind: 'number', label: 'Running', value: (row) => row.runningTasks },
    failedTasks: {
      kind: 'number',
      label: 'Failed',
      value: (row) => row.failedTasks,
      tone: (row) => (row.failedTasks ? 'critical' : undefined),
    },
    groups: { kind: 'list', value: (row) => row.targetMappingBasic?.map(({ name }) => name) },
  },
  columns: ['name', 'type', 'status', 'connection', 'cluster', 'usedBytes', 'failedTasks'],
  distinguishBy: ['cluster', 'type'],
  notLiveAs: ({ status }) => (status === 'DELETED' ? 'deleted location' : undefined),
  actions: { pause, resume },
});
