import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineAction, defineEnum, defineResource, mutation, str, type Data } from '#core/model';
import { create } from './archival-location/create';
import { edit } from './archival-location/edit';
import { addEndpoint, endpoints, removeEndpoint } from './archival-location/endpoints';
import { disable, enable, promote, refresh, remove } from './archival-location/lifecycle';
import {
  bypassesProxy,
  connection,
  locations,
  locationStatus,
  locationType,
  lockDaysOf,
  proxyUrlOf,
  readCloudNative,
  readMapping,
  readTarget,
  storageClassOf,
  usesKerberos,
  type Location,
} from './archival-location/read';
import { vault, vaultUsage } from './archival-location/vault';

const scope = defineEnum('archival location scope', { DATA_CENTER: {}, CLOUD_NATIVE: {} });

const changed = { locationId: str, status: str };
const pauseTarget = mutation('pauseTarget', { input: 'PauseTargetInput!' }, changed);
const resumeTarget = mutation('resumeTarget', { input: 'ResumeTargetInput!' }, changed);

const access = { anyOf: ['EDIT_STORAGE_SETTINGS'] } as const;

const refuses = ({ status, mapping }: Location) =>
  mapping
    ? 'it is cloud-native, and those cannot be paused.'
    : status === 'READ_ONLY' || status === 'DISABLED' || status === 'DELETED'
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

const regionOf = (row: Location) => row.awsRegion ?? row.gcpRegion ?? row.vaultRegion;

/** As the flags take it: `eu-west-2`. */
const asTyped = (key?: string | null) => key?.toLowerCase().replaceAll('_', '-');

export default defineResource<Location>()({
  name: 'archival-location',
  room: 'data-protection',
  summary: 'Where snapshots are archived',
  examples: [
    'archival-location list',
    'archival-location list --status paused',
    'archival-location list --scope cloud-native',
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
    scope: {
      type: 'choice',
      of: scope,
      help: 'The locations of clusters, as by default, or those for cloud workloads',
    },
  },
  narrowBy: ['cluster', 'type', 'scope'],
  sorts: { name: 'NAME', cluster: 'CLUSTER_NAME', usedBytes: 'STORAGE_CONSUMED_BYTES' },
  list(session, { filters, sortBy = 'NAME', sortOrder = 'ASC' }) {
    const { name, cluster, type, status } = filters;
    if (filters.scope === 'CLOUD_NATIVE') {
      if (cluster ?? status) throw usageError('A cloud-native location has no cluster and no status.');
      const fits = (one: Location) =>
        (!type || one.targetType === type) && one.name?.toLowerCase().includes(name?.toLowerCase() ?? '');
      const order = (a: Location, b: Location) =>
        (a.name ?? '').localeCompare(b.name ?? '') * (sortOrder === 'ASC' ? 1 : -1);
      return readCloudNative(session).then((all) => all.filter(fits).sort(order));
    }
    const filter = present([
      name !== undefined && { field: 'NAME', text: name },
      cluster && { field: 'CLUSTER_ID', text: cluster.id },
      type && { field: 'LOCATION_TYPE', text: type },
      status && { field: 'STATUS', text: status },
    ]);
    return session.api.pages(locations, { filter, sortBy, sortOrder });
  },
  get: async (session, id) => (await readTarget(session, id)) ?? readMapping(session, id),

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
    bucket: (row) => row.bucket ?? row.containerName ?? row.bucketPrefix,
    region: { value: regionOf, show: (row) => asTyped(regionOf(row)) },
    storageClass: { value: storageClassOf, show: (row) => asTyped(storageClassOf(row)) },
    storageAccount: (row) => row.storageAccountName,
    endpoint: (row) => row.endpoint,
    host: (row) => row.host,
    exportDir: (row) => row.exportDir,
    folder: (row) => row.destinationFolder,
    lockDays: { kind: 'number', value: lockDaysOf },
    consolidate: { kind: 'boolean', value: (row) => row.isConsolidationEnabled },
    kerberos: { kind: 'boolean', value: usesKerberos },
    proxy: proxyUrlOf,
    bypassProxy: { kind: 'boolean', value: bypassesProxy },
    network: (row) => row.awsCompute?.vpcId,
    subnet: (row) => row.awsCompute?.subnetId,
    securityGroup: (row) => row.awsCompute?.securityGroupId,
    problem: (row) => row.syncFailureReason || null,
  },
  columns: ['name', 'type', 'status', 'connection', 'cluster', 'usedBytes', 'failedTasks'],
  distinguishBy: ['cluster', 'type'],
  notLiveAs: ({ status }) => (status === 'DELETED' ? 'deleted location' : undefined),
  views: { vault, 'vault-usage': vaultUsage, endpoints },
  actions: {
    create,
    edit,
    pause,
    resume,
    disable,
    enable,
    refresh,
    promote,
    'add-endpoint': addEndpoint,
    'remove-endpoint': removeEndpoint,
    delete: remove,
  },
});
