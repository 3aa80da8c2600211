import { bool, defineList, defineSingleton, num, pagedQuery, str, type NodeOf } from '#core/model';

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
    latestRotationCompletedInfo: { completedAt: str, protectionType: str },
  },
);
const locations = pagedQuery(
  'identityDataLocationsEncryptionInfo',
  {},
  { workloadId: str, locationName: str, encryptionType: str, cipher: str, keyName: str, keyVaultName: str },
);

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
        rotatedAt: { kind: 'time', value: (one) => one.latestRotationCompletedInfo?.completedAt },
      },
      columns: ['name', 'isEncrypted', 'type', 'keyProtection', 'rotatedAt'],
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
        key: (one) => one.keyName || null,
        vault: (one) => one.keyVaultName || null,
      },
      columns: ['name', 'isOwnKey', 'cipher', 'key', 'vault'],
    }),
  },
});
