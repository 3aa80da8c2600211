import { defineEnum } from './enum';

export const storageTier = defineEnum(
  'storage tier',
  { ARCHIVE: {}, COLD: {}, COOL: {}, HOT: {}, UNKNOWN_STORAGE_TIER: { label: 'Unknown' } },
  'AzureStorageTier',
);

export const coldStorageClass = defineEnum(
  'cold storage class',
  {
    AWS_GLACIER: { label: 'AWS Glacier' },
    AWS_GLACIER_DEEP_ARCHIVE: { label: 'AWS Glacier deep archive' },
    AZURE_ARCHIVE: {},
    COLD_STORAGE_CLASS_UNKNOWN: { label: 'Unknown' },
  },
  'ColdStorageClass',
);

export const storageClass = defineEnum('storage class', {
  ARCHIVE: {},
  BACKUP: {},
  COLD: {},
  COOL: {},
  HOT: {},
  UNKNOWN: {},
});

export const archiveStatus = defineEnum('archive status', {
  ACTIVE: 'success',
  RELIC: 'muted',
  UNACCESSED: {},
});

export const cloudAccountType = defineEnum(
  'cloud account type',
  {
    CLOUD_ACCOUNT_AWS: { label: 'AWS' },
    CLOUD_ACCOUNT_AWS_ROLE_BASED: { label: 'AWS role based' },
    CLOUD_ACCOUNT_AZURE: { label: 'Azure' },
    CLOUD_ACCOUNT_AZURE_ROLE_BASED: { label: 'Azure role based' },
    CLOUD_ACCOUNT_GCP: { label: 'GCP' },
    CLOUD_ACCOUNT_GCP_ROLE_BASED: { label: 'GCP role based' },
    CLOUD_ACCOUNT_OCI: { label: 'OCI' },
    UNKNOWN_CLOUD_ACCOUNT: { label: 'Unknown' },
  },
  'CloudAccountType',
);

export const vaultTier = defineEnum(
  'vault tier',
  { ARCHIVE: {}, BACKUP: {}, RECOVERY: {} },
  'RcsTierEnumType',
);
