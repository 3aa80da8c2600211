import { defineEnum, noun } from '#core/model';

export const awsClass = defineEnum(
  'AWS storage class',
  {
    STANDARD: {},
    STANDARD_IA: {},
    ONEZONE_IA: {},
    INTELLIGENT_TIERING: {},
    GLACIER_INSTANT_RETRIEVAL: {},
    GLACIER_FLEXIBLE_RETRIEVAL: {},
    GLACIER_DEEP_ARCHIVE: {},
  },
  'AwsStorageClass',
);
export const azureTier = defineEnum(
  'Azure tier',
  { HOT: {}, COOL: {}, COLD: {}, ARCHIVE: {} },
  'AzureStorageTier',
);
export const gcpClass = defineEnum(
  'GCP storage class',
  {
    STANDARD_GCP: { label: 'Standard' },
    NEARLINE_GCP: { label: 'Nearline' },
    COLDLINE_GCP: { label: 'Coldline' },
    ARCHIVE_GCP: { label: 'Archive' },
  },
  'GcpStorageClass',
);
export const vaultTier = defineEnum('vault tier', { BACKUP: {}, ARCHIVE: {} }, 'RcsTierEnumType');
export const vaultRedundancy = defineEnum(
  'vault redundancy',
  { SINGLE_ZONE: {}, MULTI_ZONE: {}, MULTI_REGION: {} },
  'RcvRedundancy',
);
export const azureRedundancy = defineEnum(
  'Azure redundancy',
  { LRS: {}, ZRS: {}, GRS: {}, GZRS: {}, RA_GRS: {}, RA_GZRS: {} },
  'AzureRedundancy',
);

/** What can be changed later. */
export const SETTINGS = {
  storageClass: { type: 'text', help: "The provider's storage class or tier, such as standard-ia or cool" },
  endpoint: { type: 'text', help: 'The address of the object store' },
  host: { type: 'text', help: 'The NFS server' },
  exportDir: { type: 'text', help: 'The directory that the NFS server exports' },
  accessKey: { type: 'text', help: 'The id of the access key' },
  secretFile: {
    type: 'secret',
    help: "The secret key, the storage account's access key, or the service account's JSON key",
  },
  lockDays: { type: 'integer', min: 1, help: 'For how many days nobody can delete what is written' },
} as const;

export const INPUTS = {
  cluster: { type: 'reference', to: 'cluster', help: 'The cluster that archives to it' },
  account: { type: 'reference', to: noun('cloud-account'), help: 'The cloud account that owns the storage' },
  bucket: { type: 'text', help: 'The bucket or container, or the prefix where several are made' },
  region: { type: 'text', help: 'The region. Without one, a cloud-native location follows each workload' },
  storageAccount: { type: 'text', help: 'The Azure storage account' },
  subscription: { type: 'text', help: "Azure's id of the subscription" },
  redundancy: { type: 'text', help: 'Such as lrs for Azure, or multi-zone for the vault' },
  folder: { type: 'text', help: 'The folder within the export' },
  buckets: { type: 'integer', min: 1, help: 'How many buckets to spread over; one by default' },
  ...SETTINGS,
  passwordFile: { type: 'secret', help: 'The password that encrypts the archive' },
  keyFile: { type: 'secret', help: 'The RSA private key that encrypts the archive' },
  kmsKey: { type: 'text', help: 'The id of the KMS key that encrypts the archive' },
  reader: { type: 'boolean', help: "Only read an existing archive, such as a lost cluster's" },
} as const;
