import { DAY, iso } from '#core/base/clock';
import {
  definePart,
  defineState,
  found,
  invalid,
  requires,
  stableUuid,
  startJob,
  type Context,
} from '../../kit';
import { IN_SYNC, locationById, locations, SETTINGS, typeNameOf } from './archival-locations';

type Type = keyof typeof SETTINGS;
type Input = { id: string; name: string; clusterUuid: string; locationId: string } & Record<string, unknown>;
interface Call {
  input: Input;
}

const KEPT = [
  'name',
  'bucket',
  'region',
  'storageClass',
  'containerName',
  'storageAccountName',
  'accessTier',
  'bypassProxy',
  'host',
  'exportDir',
  'destinationFolder',
  'endpoint',
  'bucketPrefix',
  'storageTier',
  'cmkInfo',
  'isConsolidationEnabled',
  'useSystemProxy',
  'nfsAuthType',
];
/** By the key of an input: the field that shows it, and what that has besides. */
const NESTED: Record<string, [string, object]> = {
  proxySettings: ['proxySettings', { username: '' }],
  archivalProxySettings: ['archivalProxySettings', { username: '' }],
  cloudComputeSettings: ['computeSettings', {}],
  immutabilitySettings: ['immutabilitySettings', {}],
};
const settingsOf = ({ bucketName, lockDurationDays, ...input }: Record<string, unknown>) => ({
  ...Object.fromEntries(Object.entries(input).filter(([key]) => KEPT.includes(key))),
  ...Object.fromEntries(
    Object.entries(NESTED).flatMap(([key, [field, usual]]) =>
      input[key] ? [[field, { ...usual, ...input[key] }]] : [],
    ),
  ),
  ...(bucketName !== undefined && { bucket: bucketName }),
  ...(lockDurationDays !== undefined && { immutabilityPeriodDays: lockDurationDays }),
});

const creating =
  (targetType: Type, status = 'READ_WRITE') =>
  ({ input }: Call, context: Context) => {
    requires(context, 'ADD_STORAGE_SETTINGS');
    const { name, clusterUuid: clusterId } = input;
    const cluster = found(context.world.clusters.get(clusterId), 'Cluster', clusterId);
    const all = locations(context.world);
    if (all.some((one) => one.name === name && one.clusterId === clusterId && one.status !== 'DELETED'))
      throw invalid(`${cluster.name} already has a location called ${name}.`);
    const refusal = JSON.stringify(settingsOf(input)).includes('unreachable') && {
      syncStatus: 'ACTION_FAILED',
      syncFailureReason: 'The storage cannot be reached.',
    };
    const made = {
      __typename: typeNameOf(targetType),
      ...IN_SYNC,
      ...refusal,
      ...SETTINGS[targetType],
      ...settingsOf(input),
      ...{
        id: context.newId(),
        name,
        clusterId,
        clusterName: cluster.name,
        targetType,
        status,
        consumedBytes: 0,
      },
    };
    all.push(made);
    return made;
  };

function update({ input }: Call, context: Context) {
  requires(context, 'EDIT_STORAGE_SETTINGS');
  return Object.assign(locationById(context, input.id), settingsOf(input));
}

function reader({ input }: Call, context: Context) {
  requires(context, 'EDIT_STORAGE_SETTINGS');
  const location = locationById(context, input.locationId);
  if (location.status !== 'READ_ONLY') throw invalid('The location is not a reader.');
  return location;
}

type Mapping = Record<'id' | 'name' | 'targetType', string> & Record<string, unknown>;
const mappings = defineState('archival-mappings', (): Mapping[] => [
  {
    id: stableUuid('mapping', 'aws'),
    name: 'ec2-archive',
    targetType: 'AWS',
    bucketPrefix: 'acme',
    storageClass: 'STANDARD_IA',
  },
  {
    id: stableUuid('mapping', 'azure'),
    name: 'vm-archive',
    targetType: 'AZURE',
    storageAccountName: 'acmevms',
    storageTier: 'COOL',
    tags: [{ key: 'owner', value: 'backup' }],
  },
]);
const TEMPLATES: Record<string, string> = { AWS: 'AwsTargetTemplate', AZURE: 'AzureTargetTemplate' };
const mappingView = (one: Mapping) => ({
  ...one,
  targetTemplate: TEMPLATES[one.targetType] && {
    ...one,
    __typename: TEMPLATES[one.targetType],
    cloudNativeCompanion: {
      cmkInfo: [],
      networkAccessType: 'PUBLIC',
      ...one,
      storageAccountTags: one.tags ?? [],
    },
  },
});
const mappingById = ({ world }: Context, id: string) =>
  found(
    mappings(world).find((one) => one.id === id),
    'Archival group',
    id,
  );

const mapping =
  (targetType: Type) =>
  ({ input }: Call, context: Context) => {
    requires(context, 'ADD_STORAGE_SETTINGS');
    const all = mappings(context.world);
    if (all.some(({ name }) => name === input.name)) throw invalid(`${input.name} already exists.`);
    const made = { ...settingsOf(input), id: context.newId(), name: input.name, targetType };
    all.push(made);
    return { targetMapping: mappingView(made) };
  };

function updateMapping(
  { input }: { input: Input & { storageAccountTags?: { tagList: unknown } } },
  context: Context,
) {
  requires(context, 'EDIT_STORAGE_SETTINGS');
  const tags = input.storageAccountTags?.tagList;
  return {
    targetMapping: mappingView(Object.assign(mappingById(context, input.id), settingsOf(input), { tags })),
  };
}

export default definePart({
  queries: {
    allTargetMappings(_, context) {
      requires(context, 'VIEW_ARCHIVAL_LOCATION');
      return mappings(context.world).map(mappingView);
    },
    allRcvAccountEntitlements(_, context) {
      requires(context, 'VIEW_STORAGE_SETTINGS');
      const vaults = locations(context.world).filter(({ targetType }) => targetType === 'RCS_AZURE');
      const aggregateUsedCapacity = vaults.reduce((sum, one) => sum + one.consumedBytes, 0) / 1e12;
      return {
        rcvEntitlementGroups: [
          { displayName: 'Backup, single zone', aggregateCapacity: 100, aggregateUsedCapacity },
        ],
      };
    },
    rcsArchivalLocationsConsumptionStats(
      args: { rcsAzureTargetConsumptionStatsRequest: { locationIds: string[] } },
      context,
    ) {
      requires(context, 'VIEW_STORAGE_SETTINGS');
      const asked = args.rcsAzureTargetConsumptionStatsRequest.locationIds.map((id) =>
        locationById(context, id),
      );
      return {
        rcsAzureConsumptionStats: asked
          .filter(({ targetType }) => targetType === 'RCS_AZURE')
          .map(({ consumedBytes }) => ({
            blobCapacityStats: [2, 1, 0].map((ago) => ({
              timestamp: iso(context.world.anchor - ago * DAY),
              tier: 'BACKUP',
              metricValue: Math.round(consumedBytes * (1 - ago / 50)),
            })),
          })),
      };
    },
  },
  mutations: {
    createAwsTarget: creating('AWS'),
    createAzureTarget: creating('AZURE'),
    createGcpTarget: creating('GOOGLE'),
    createNfsTarget: creating('NFS'),
    createS3CompatibleTarget: creating('S3_COMPATIBLE'),
    createAwsReaderTarget: creating('AWS', 'READ_ONLY'),
    createAzureReaderTarget: creating('AZURE', 'READ_ONLY'),
    createGcpReaderTarget: creating('GOOGLE', 'READ_ONLY'),
    createNfsReaderTarget: creating('NFS', 'READ_ONLY'),
    createS3CompatibleReaderTarget: creating('S3_COMPATIBLE', 'READ_ONLY'),
    createRcvLocationsFromTemplate: ({ input }: { input: Input & { clusterUuidList: string[] } }, context) =>
      input.clusterUuidList.map((clusterUuid) =>
        creating('RCS_AZURE')({ input: { ...input, clusterUuid } }, context),
      ),
    updateAwsTarget: update,
    updateAzureTarget: update,
    updateGcpTarget: update,
    updateNfsTarget: update,
    updateS3CompatibleTarget: update,
    updateRcvTarget: update,
    deleteTarget({ input }: Call, context) {
      requires(context, 'DELETE_STORAGE_SETTINGS');
      const location = locationById(context, input.id);
      if (location.status !== 'DISABLED') throw invalid('Disable the location before deleting it.');
      Object.assign(location, { status: 'DELETED', isArchived: true });
      return null;
    },
    refreshReaderTarget(call: Call, context) {
      const { name, clusterId } = reader(call, context);
      startJob(context, {
        type: 'Archive',
        cluster: context.world.clusters.get(clusterId),
        what: `refresh of ${name}`,
      });
      return null;
    },
    promoteReaderTarget(call: Call, context) {
      reader(call, context).status = 'READ_WRITE';
      return null;
    },
    createCloudNativeAwsStorageSetting: mapping('AWS'),
    createCloudNativeAzureStorageSetting: mapping('AZURE'),
    createCloudNativeRcvAzureStorageSetting: mapping('RCS_AZURE'),
    updateCloudNativeAwsStorageSetting: updateMapping,
    updateCloudNativeAzureStorageSetting: updateMapping,
    deleteTargetMapping({ input }: Call, context) {
      requires(context, 'DELETE_STORAGE_SETTINGS');
      const all = mappings(context.world);
      all.splice(all.indexOf(mappingById(context, input.id)), 1);
      return null;
    },
  },
});
