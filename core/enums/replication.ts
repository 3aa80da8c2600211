import { defineEnum } from './enum';

export const replicationNetworkType = defineEnum(
  'replication network type',
  { NAT: { label: 'NAT' }, PRIVATE: {}, REPLICATION_SETUP_TYPE_UNSPECIFIED: { label: 'Unspecified' } },
  'ReplicationSetupType',
);

export const replicationClusterType = defineEnum('replication cluster type', { OWNED: {}, EXTERNAL: {} });

export const replicationAccountType = defineEnum('replication account type', {
  SAME_ACCOUNT: {},
  CROSS_ACCOUNT: {},
});

export const backupCopyType = defineEnum(
  'backup copy type',
  { PRIMARY: {}, RECOVERED: {}, REPLICA: {}, BACKUP_COPY_TYPE_UNSPECIFIED: { label: 'Unspecified' } },
  'BackupCopyType',
);

export const failoverType = defineEnum(
  'failover type',
  { FAILOVER: {}, ISOLATED_RECOVERY: {}, LOCALRECOVERY: { label: 'Local recovery' }, TEST_FAILOVER: {} },
  'FailoverTypeEnum',
);
