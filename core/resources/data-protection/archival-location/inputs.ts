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

const azureCloud = defineEnum(
  'Azure cloud',
  {
    AZURE_DEFAULT: { label: 'Public' },
    AZURE_GOVERNMENT: { label: 'Government' },
    AZURE_CHINA: { label: 'China' },
  },
  'InstanceTypeEnum',
);
const STORES = `BACKBLAZE CLOUDIAN CUBBIT CYNNY_SPACE DATACORE DEFAULT DEFAULT_BUCKET_IMMUTABLE
  DELLECS DELL_POWERSCALE DEUTSCHE_TELEKOM DIMENSION_DATA EXOSCALE FASTWEB HITACHI_ACCESS
  HITACHI_HCP HITACHI_HCP_OVA HITACHI_HCS HITACHI_VSP_ONE_OBJECT HUAWEI_FUSIONSTORAGE HUAWEI_OBS HUAWEI_OCEANSTOR
  IBM_SPECTRUM IIJ_GIO ILAND_CLOUD IRONCLOUD MINIO NETAPPSG NETAPP_ONTAP
  NUTANIX_OBJECTS OPENIO ORACLE_OCI ORANGE_BUSINESS OVHCLOUD POINT_ARCHIVAL_GATEWAY PURE_FB
  QSTAR_KALEIDOS RED_HAT_CEPH RSTOR SCALITY SCALITY_ARTESCA SEAGATE_LYVE SPC_CLOUD
  STONEFLY STORDATA SWIFTSTACK SWISSCOM TELEFONICA UGLOO VAST_DATA
  VIRTUSTREAM VIVO_OPEN_CLOUD WASABI WESTERN_DIGITAL ZADARA`.split(/\s+/);
export const storeVendor = defineEnum(
  'object store vendor',
  Object.fromEntries(STORES.map((key) => [key, {}])),
  'S3CompatibleSubType',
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
  consolidate: { type: 'boolean', negatable: true, help: 'Merge expired snapshots, to free space sooner' },
  kerberos: { type: 'boolean', negatable: true, help: 'Sign in to the NFS server with Kerberos' },
  proxy: { type: 'text', help: 'A proxy for archiving, such as http://user@proxy.example:3128' },
  proxyPasswordFile: { type: 'secret', help: "The password of the proxy's user" },
  bypassProxy: { type: 'boolean', negatable: true, help: "Do not go through the cluster's proxy" },
  network: { type: 'text', help: "Cloud compute in AWS: the VPC's id" },
  subnet: { type: 'text', help: "Cloud compute in AWS: the subnet's id" },
  securityGroup: { type: 'text', help: "Cloud compute in AWS: the security group's id" },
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
  keyVault: { type: 'text', help: "The console's id of the Azure key vault whose key encrypts the archive" },
  keyName: { type: 'text', help: 'The key in that vault, as NAME/VERSION, or only NAME for a reader' },
  azureCloud: { type: 'choice', of: azureCloud, help: 'Which Azure; the public one by default' },
  vendor: { type: 'text', help: "The object store's maker, such as minio, scality or wasabi" },
  reader: { type: 'boolean', help: "Only read an existing archive, such as a lost cluster's" },
} as const;
