import { present } from '#core/base/collections';
import {
  bool,
  defineEnum,
  named,
  num,
  pagedQuery,
  query,
  str,
  trustingEmpty,
  type Data,
  type Session,
} from '#core/model';

const shape = {
  ...named,
  targetType: str,
  status: str,
  isArchived: bool,
  locationConnectionStatus: str,
  clusterName: str,
  consumedBytes: num,
  runningTasks: num,
  failedTasks: num,
  targetMappingBasic: [named],
};
const sync = { syncStatus: str, syncFailureReason: str };
const proxy = { protocol: str, proxyServer: str, portNumber: num, username: str };
const routed = { bypassProxy: bool, proxySettings: proxy, isConsolidationEnabled: bool };
const settings = {
  ...shape,
  '... on RubrikManagedAwsTarget': {
    ...sync,
    bucket: str,
    'awsRegion: region': str,
    'awsClass: storageClass': str,
    ...routed,
    awsRetrievalTier: str,
    s3Endpoint: str,
    kmsEndpoint: str,
    awsIamPairId: str,
    'awsLock: immutabilitySettings': { lockDurationDays: num, isObjectLockEnabled: bool },
    'awsCompute: computeSettings': { vpcId: str, subnetId: str, securityGroupId: str },
  },
  '... on RubrikManagedAzureTarget': {
    ...sync,
    containerName: str,
    storageAccountName: str,
    accessTier: str,
    ...routed,
    retrievalTier: str,
    'azureLock: immutabilitySettings': { lockDurationDays: num },
  },
  '... on RubrikManagedGcpTarget': {
    ...sync,
    bucket: str,
    'gcpRegion: region': str,
    'gcpClass: storageClass': str,
    bypassProxy: bool,
    archivalProxySettings: proxy,
  },
  '... on RubrikManagedNfsTarget': {
    ...sync,
    host: str,
    exportDir: str,
    destinationFolder: str,
    isConsolidationEnabled: bool,
    nfsAuthType: str,
    fileLockPeriodInSeconds: num,
  },
  '... on RubrikManagedS3CompatibleTarget': {
    ...sync,
    endpoint: str,
    bucketPrefix: str,
    isConsolidationEnabled: bool,
    useSystemProxy: bool,
    immutabilitySetting: { bucketLockDurationDays: num },
  },
  '... on RubrikManagedRcsTarget': { ...sync, immutabilityPeriodDays: num, 'vaultRegion: region': str },
};
const mapping = {
  ...named,
  targetType: str,
  targetTemplate: {
    '... on AwsTargetTemplate': { bucketPrefix: str, 'awsClass: storageClass': str },
    '... on AzureTargetTemplate': {
      storageAccountName: str,
      cloudNativeCompanion: {
        storageTier: str,
        networkAccessType: str,
        storageAccountTags: [{ key: str, value: str }],
        cmkInfo: [{ keyName: str, keyVaultName: str, region: str }],
      },
    },
  },
};

/** A cloud-native location is a mapping, which makes its own targets as it needs them. */
export type Location = Data<typeof settings> & { mapping?: Data<typeof mapping> };

export const locations = pagedQuery(
  'targets',
  { filter: '[TargetFilterInput!]', sortBy: 'ArchivalLocationQuerySortByField', sortOrder: 'SortOrder' },
  settings,
);
const oneLocation = query('target', { input: 'UUID!' }, settings);
const mappings = trustingEmpty(
  'Many accounts have no cloud-native location.',
  query('allTargetMappings', { filter: '[TargetMappingFilterInput!]' }, [mapping]),
);

export async function readCloudNative({ api }: Session): Promise<Location[]> {
  const all = await api.send(mappings, {
    filter: [{ field: 'ARCHIVAL_GROUP_TYPE', text: 'CLOUD_NATIVE_ARCHIVAL_GROUP' }],
  });
  return present(all).map((one) => ({
    id: one.id,
    name: one.name,
    targetType: one.targetType,
    bucketPrefix: one.targetTemplate?.bucketPrefix,
    awsClass: one.targetTemplate?.awsClass,
    storageAccountName: one.targetTemplate?.storageAccountName,
    accessTier: one.targetTemplate?.cloudNativeCompanion?.storageTier,
    mapping: one,
  }));
}

export const readTarget = async ({ api }: Session, input: Location['id']): Promise<Location | undefined> =>
  api.find(oneLocation, { input: input ?? '' });

export const readMapping = async (session: Session, id: Location['id']) =>
  (await readCloudNative(session)).find((one) => one.id === id);

export const readAgain = (session: Session, { id, mapping: isMapping }: Location) =>
  (isMapping ? readMapping : readTarget)(session, id);

export const storageClassOf = (row: Location) => row.awsClass ?? row.gcpClass ?? row.accessTier;

export const lockDaysOf = (row: Location) =>
  row.immutabilityPeriodDays ??
  (row.awsLock ?? row.azureLock)?.lockDurationDays ??
  row.immutabilitySetting?.bucketLockDurationDays;

export const bypassesProxy = ({ bypassProxy, useSystemProxy }: Location) =>
  typeof useSystemProxy === 'boolean' ? !useSystemProxy : bypassProxy;

export const usesKerberos = ({ nfsAuthType }: Location) =>
  nfsAuthType ? nfsAuthType === 'KERBEROS' : undefined;

export function proxyOf(row: Location) {
  const found = row.proxySettings ?? row.archivalProxySettings;
  return found?.proxyServer ? found : undefined;
}

export function proxyUrlOf(row: Location) {
  const { protocol, username, proxyServer, portNumber } = proxyOf(row) ?? {};
  return (
    proxyServer &&
    `${protocol?.toLowerCase()}://${username ? `${username}@` : ''}${proxyServer}:${portNumber}`
  );
}

export const locationStatus = defineEnum(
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
export const connection = defineEnum(
  'archival location connection',
  { CONNECTED: 'success', DISCONNECTED: 'critical', UNAVAILABLE: 'muted' },
  'ConnectionStatusType',
);
export const locationType = defineEnum(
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
