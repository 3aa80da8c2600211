import {
  bool,
  defineEnum,
  defineList,
  named,
  defineSingleton,
  num,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';

const clusters = pagedQuery(
  'clusterEncryptionInfo',
  {
    encryptionStatusFilter: '[ClusterEncryptionStatusFilter!]!',
    keyProtection: '[ClusterKeyProtection!]!',
    clusters: '[UUID!]!',
    encryptionTypes: '[ClusterEncryptionType!]!',
  },
  {
    uuid: str,
    name: str,
    isEncrypted: bool,
    encryptionType: str,
    cipher: str,
    totalKmipServers: num,
    kmipClientUsername: str,
    mostRecentRscRequest: { didKeyRotationJobFail: bool },
    latestRotationCompletedInfo: { completedAt: str, protectionType: str },
  },
);
const locations = pagedQuery(
  'identityDataLocationsEncryptionInfo',
  {},
  { workloadId: str, locationName: str, encryptionType: str, cipher: str, keyName: str, keyVaultName: str },
);

const method = { encryptionType: str };
const archives = pagedQuery(
  'targets',
  {},
  {
    ...named,
    clusterName: str,
    '... on RubrikManagedAwsTarget': { ...method, kmsMasterKeyId: str },
    '... on RubrikManagedDcaTarget': { ...method, kmsMasterKeyId: str },
    '... on RubrikManagedLckTarget': { ...method, kmsMasterKeyId: str },
    '... on RubrikManagedGcpTarget': method,
    '... on RubrikManagedRcvAwsTarget': method,
    '... on RubrikManagedRcvGcpTarget': method,
    '... on RubrikManagedS3CompatibleTarget': method,
  },
);

const keyKind = defineEnum('kind of encryption', {
  ENCRYPTION_PASSWORD_BASED: { label: 'Password' },
  KMS_MASTER_KEY_BASED: { label: 'KMS key' },
  RSA_KEY_BASED: { label: 'RSA key' },
  SSE_CMK: { label: 'Customer-managed key' },
  SSE_CPK: { label: 'Customer-provided key' },
  SSE_DEFAULT_PMK: { label: "Platform's key" },
  UEKM_AKV_BASED: { label: 'Unified, Azure Key Vault' },
  UEKM_AWS_KMS_BASED: { label: 'Unified, AWS KMS' },
  UEKM_RSA_BASED: { label: 'Unified, RSA' },
  UNKNOWN_ENCRYPTION_TYPE: { label: 'Unknown' },
});

export default defineSingleton({
  name: 'encryption',
  room: 'settings',
  summary: 'How data at rest is encrypted',
  route: 'settings/security/encryption_management',
  defaultVerb: 'clusters',
  views: {
    clusters: defineList<NodeOf<typeof clusters>>()({
      summary: "Each cluster's encryption, and when its keys were last rotated",
      examples: ['encryption clusters'],
      list: ({ api }) =>
        api.pages(clusters, {
          encryptionStatusFilter: [],
          keyProtection: [],
          clusters: [],
          encryptionTypes: [],
        }),
      fields: {
        id: (one) => one.uuid,
        name: (one) => one.name,
        isEncrypted: { kind: 'boolean', value: (one) => one.isEncrypted },
        type: { kind: 'enum', value: (one) => one.encryptionType },
        cipher: (one) => one.cipher || null,
        keyProtection: (one) => one.latestRotationCompletedInfo?.protectionType,
        keyServers: { kind: 'number', value: (one) => one.totalKmipServers },
        keyServerUser: (one) => one.kmipClientUsername || null,
        hasFailedRotation: {
          kind: 'boolean',
          value: (one) => one.mostRecentRscRequest?.didKeyRotationJobFail,
        },
        rotatedAt: { kind: 'time', value: (one) => one.latestRotationCompletedInfo?.completedAt },
      },
      columns: ['name', 'isEncrypted', 'type', 'keyProtection', 'keyServers', 'rotatedAt'],
    }),
    archives: defineList<NodeOf<typeof archives>>()({
      summary: "Each archival location's kind of key, where the API gives it",
      examples: ['encryption archives'],
      access: 'archivalLocations',
      list: ({ api }) => api.pages(archives, {}),
      fields: {
        id: (one) => one.id,
        name: (one) => one.name,
        cluster: (one) => one.clusterName,
        type: {
          kind: 'enum',
          of: keyKind,
          value: (one) => one.encryptionType,
          show: (one) => (one.encryptionType ? keyKind.describe(one.encryptionType).label : 'Not reported'),
        },
        key: (one) => one.kmsMasterKeyId || null,
      },
      columns: ['name', 'cluster', 'type', 'key'],
    }),
    identities: defineList<NodeOf<typeof locations>>()({
      summary: 'The keys of the places that hold identity backups',
      examples: ['encryption identities'],
      list: ({ api }) => api.pages(locations, {}),
      fields: {
        id: (one) => one.workloadId,
        name: (one) => one.locationName,
        isOwnKey: {
          kind: 'boolean',
          value: ({ encryptionType: type }) => (type ? type === 'ENCRYPTION_TYPE_BYOK' : null),
        },
        cipher: (one) => one.cipher,
        key: { label: 'Key name', value: (one) => one.keyName || null },
        vault: (one) => one.keyVaultName || null,
      },
      columns: ['name', 'isOwnKey', 'cipher', 'key', 'vault'],
    }),
  },
});
