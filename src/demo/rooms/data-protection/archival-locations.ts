import {
  clusterNamed,
  connection,
  contains,
  definePart,
  defineState,
  filtered,
  found,
  requires,
  sorted,
  stableUuid,
} from '../../kit';
import type { Context, Filter, ListArguments } from '../../kit';

const SEEDS = [
  ['s3-archive-eu', 'london-01', 'AWS', 'RubrikManagedAwsTarget', 'READ_WRITE', 310],
  ['azure-vault', 'london-01', 'AZURE', 'RubrikManagedAzureTarget', 'READ_WRITE', 96],
  ['nfs-archive', 'frankfurt-01', 'NFS', 'RubrikManagedNfsTarget', 'PAUSED', 42],
  ['nfs-archive', 'tokyo-01', 'NFS', 'RubrikManagedNfsTarget', 'READ_ONLY', 18],
  ['gcs-archive', 'tokyo-01', 'GOOGLE', 'RubrikManagedGcpTarget', 'READ_WRITE', 12],
  ['object-store', 'tokyo-01', 'S3_COMPATIBLE', 'RubrikManagedS3CompatibleTarget', 'DISABLED', 3],
  ['cloud-vault', 'tokyo-01', 'RCS_AZURE', 'RubrikManagedRcsTarget', 'READ_WRITE', 20],
] as const;

const PLAIN = {
  bypassProxy: false,
  isConsolidationEnabled: false,
  proxySettings: null,
  archivalProxySettings: null,
  immutabilitySettings: null,
  immutabilitySetting: null,
};

export const SETTINGS = {
  AWS: {
    ...PLAIN,
    awsRetrievalTier: 'STANDARD_TIER',
    computeSettings: null,
    s3Endpoint: null,
    kmsEndpoint: null,
    awsIamPairId: null,
    bucket: 'acme-archive',
    region: 'EU_WEST_2',
    storageClass: 'STANDARD',
  },
  AZURE: {
    ...PLAIN,
    retrievalTier: 'STANDARD_AZURE_TIER',
    containerName: 'archive',
    storageAccountName: 'acmearchive',
    accessTier: 'COOL',
    bypassProxy: true,
  },
  GOOGLE: { ...PLAIN, bucket: 'acme-archive', region: 'ASIA_NORTHEAST1', storageClass: 'NEARLINE_GCP' },
  NFS: {
    ...PLAIN,
    nfsAuthType: 'NONE',
    fileLockPeriodInSeconds: 0,
    host: 'nas.example',
    exportDir: '/archive',
    destinationFolder: 'backups',
  },
  S3_COMPATIBLE: { ...PLAIN, useSystemProxy: false, endpoint: 'https://s3.example', bucketPrefix: 'acme' },
  RCS_AZURE: { region: 'JAPAN_EAST', immutabilityPeriodDays: 30 },
};
export const typeNameOf = (type: string) => SEEDS.find((seed) => seed[2] === type)?.[3];
export const IN_SYNC = {
  isArchived: false,
  syncStatus: 'SYNCED',
  syncFailureReason: '',
  locationConnectionStatus: 'CONNECTED',
};

export type Location = Record<
  'id' | 'name' | 'clusterName' | 'clusterId' | 'targetType' | 'status',
  string
> & {
  consumedBytes: number;
  [setting: string]: unknown;
};

export const locations = defineState('archival-locations', (world): Location[] =>
  SEEDS.map(([name, clusterName, targetType, __typename, status, tebibytes]) => ({
    __typename,
    id: stableUuid('archive', targetType === 'NFS' ? `${name}@${clusterName}` : name),
    name,
    clusterName,
    clusterId: clusterNamed(world, clusterName).id,
    targetType,
    status: String(status),
    ...IN_SYNC,
    ...SETTINGS[targetType],
    consumedBytes: tebibytes * 2 ** 40,
    runningTasks: Number(targetType === 'AZURE'),
    failedTasks: Number(targetType === 'AWS'),
    targetMappingBasic: targetType === 'NFS' ? [] : [{ id: stableUuid('archive', name), name }],
  })),
);

export const locationById = ({ world }: Context, id: string) =>
  found(
    locations(world).find((location) => location.id === id),
    'Archival location',
    id,
  );

const becoming =
  (status: string) =>
  ({ input }: { input: { id: string } }, context: Context) => {
    requires(context, 'EDIT_STORAGE_SETTINGS');
    locationById(context, input.id).status = status;
    return { locationId: input.id, status };
  };

interface Entry {
  text: string;
}

export default definePart({
  queries: {
    targets(args: ListArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_ARCHIVAL_LOCATION');
      const kept = filtered(locations(context.world), args.filter, {
        NAME: ({ name }, { text }: Entry) => contains(name, text),
        CLUSTER_ID: ({ clusterId }, { text }: Entry) => clusterId === text,
        LOCATION_TYPE: ({ targetType }, { text }: Entry) => targetType === text,
        STATUS: ({ status }, { text }: Entry) => status === text,
      });
      const inOrder = sorted(kept, args, {
        NAME: ({ name }) => name,
        CLUSTER_NAME: ({ clusterName }) => clusterName,
        STORAGE_CONSUMED_BYTES: ({ consumedBytes }) => consumedBytes,
      });
      return connection(inOrder, args, (one) => ({
        encryptionType: one.targetType === 'AWS' ? 'KMS_MASTER_KEY_BASED' : 'ENCRYPTION_PASSWORD_BASED',
        kmsMasterKeyId: one.targetType === 'AWS' ? 'alias/backups' : '',
        ...one,
      }));
    },
    target({ input }: { input: string }, context) {
      requires(context, 'VIEW_ARCHIVAL_LOCATION');
      return locationById(context, input);
    },
  },
  mutations: {
    pauseTarget: becoming('PAUSED'),
    resumeTarget: becoming('READ_WRITE'),
    disableTarget: becoming('DISABLED'),
    enableTarget: becoming('READ_WRITE'),
  },
});
