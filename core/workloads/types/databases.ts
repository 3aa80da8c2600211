import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { RsctlError } from '#core/base/errors';
import { clusterBackup, nestedConfig, pollByArguments, pollByInput } from '../kit/cluster';
import type { WorkloadType } from '../declaration/workload-type';

const mssqlDagId = query('mssqlDatabase', { fid: 'UUID!' }, { dagId: str });

const oracle = {
  category: 'data_center',
  slaType: 'ORACLE_OBJECT_TYPE',
  backup: clusterBackup(
    'takeOnDemandOracleDatabaseSnapshot',
    'TakeOnDemandOracleDatabaseSnapshotInput!',
    nestedConfig,
  ),
  poll: pollByInput('oracleDatabaseAsyncRequestDetails', 'GetOracleAsyncRequestStatusInput!'),
  recovery: {
    verbs: ['restore', 'export', 'mount'],
    load: async () => (await import('./oracle/recovery')).oracleRecovery,
  },
} as const;

const mongo = {
  category: 'data_center',
  slaType: 'MONGO_OBJECT_TYPE',
  backup: clusterBackup(
    'createOnDemandMongoDatabaseBackupV2',
    'CreateOnDemandMongoDatabaseSnapshotInput!',
    (slaId) => ({
      slaId,
      isFullbackup: false,
    }),
  ),
} as const;

export const DATABASES: WorkloadType[] = [
  {
    objectType: 'Mssql',
    word: 'mssql',
    label: 'SQL Server DB',
    category: 'data_center',
    also: ['MSSQL_DATABASE', 'sql-server'],
    slaType: 'MSSQL_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandMssqlBackup', 'CreateOnDemandMssqlBackupInput!', nestedConfig),
    poll: pollByInput('mssqlJobStatus', 'GetMssqlAsyncRequestStatusInput!'),
    recovery: {
      verbs: ['restore', 'export', 'mount'],
      load: async () => (await import('./mssql/recovery')).mssqlRecovery,
    },
    async snapshotOwner({ api }, fid) {
      const dagId = (await api.send(mssqlDagId, { fid }))?.dagId;
      if (!dagId)
        throw new RsctlError('failed', "The console did not say where this database's snapshots are.");
      return dagId;
    },
  },
  { ...oracle, objectType: 'OracleDatabase', word: 'oracle', label: 'Oracle DB' },
  {
    ...oracle,
    objectType: 'ORACLE_DATA_GUARD_GROUP',
    word: 'oracle-data-guard',
    label: 'Oracle Data Guard',
    recovery: {
      ...oracle.recovery,
      load: async () => (await import('./oracle/recovery')).dataGuardRecovery,
    },
  },
  {
    objectType: 'Db2Database',
    word: 'db2',
    label: 'Db2 DB',
    category: 'data_center',
    slaType: 'DB2_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandDb2Backup', 'CreateOnDemandDb2BackupInput!'),
    poll: pollByInput('db2DatabaseJobStatus', 'GetDb2DatabaseAsyncRequestStatusInput!'),
  },
  {
    objectType: 'POSTGRES_DB_CLUSTER',
    word: 'postgres',
    label: 'PostgreSQL',
    category: 'data_center',
    slaType: 'POSTGRES_DB_CLUSTER_OBJECT_TYPE',
    backup: clusterBackup(
      'takeOnDemandPostgreSQLDbClusterSnapshot',
      'TakeOnDemandPostgreSQLDbClusterSnapshotInput!',
    ),
    poll: pollByArguments('postgresDbClusterAsyncRequestStatus'),
  },
  {
    objectType: 'MYSQLDB_INSTANCE',
    word: 'mysql',
    label: 'MySQL',
    category: 'data_center',
    slaType: 'MYSQLDB_OBJECT_TYPE',
    backup: clusterBackup(
      'createOnDemandMysqldbInstanceSnapshot',
      'CreateOnDemandMysqldbInstanceSnapshotV2Input!',
      nestedConfig,
    ),
    jobInfo: (id) => ({
      type: 'MYSQLDB_INSTANCE',
      additionalInfo: { mysqldbInstanceInfo: { mysqldbInstanceFid: id } },
    }),
  },
  {
    objectType: 'SapHanaDatabase',
    word: 'hana',
    label: 'SAP HANA DB',
    category: 'data_center',
    also: ['sap-hana'],
    slaType: 'SAP_HANA_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandSapHanaBackup', 'CreateOnDemandSapHanaBackupInput!'),
    jobInfo: (id) => ({
      type: 'SAP_HANA_DATABASE',
      additionalInfo: { sapHanaDatabaseInfo: { sapHanaDatabaseFid: id } },
    }),
  },
  {
    objectType: 'ExchangeDatabase',
    word: 'exchange',
    label: 'Exchange DB',
    category: 'data_center',
    slaType: 'EXCHANGE_OBJECT_TYPE',
    recovery: {
      verbs: ['mount'],
      load: async () => (await import('./exchange/recovery')).exchangeRecovery,
    },
    backup: clusterBackup(
      'createOnDemandExchangeBackup',
      'CreateOnDemandExchangeDatabaseBackupInput!',
      nestedConfig,
    ),
  },
  {
    ...mongo,
    objectType: 'MONGO_DATABASE',
    word: 'mongodb',
    label: 'MongoDB',
    includes: ['MONGO_COLLECTION_SET'],
  },
  { ...mongo, objectType: 'MONGO_COLLECTION_SET', word: 'mongodb-collections', label: 'MongoDB collections' },
];
