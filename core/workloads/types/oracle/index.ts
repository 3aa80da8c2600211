import { num, str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, clusterLogBackup, nestedConfig, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { host, item, name, path } from '../../kit/options';
import { snapshotOwner, throughMember } from './data-guard';

const tablespace = {
  type: 'text',
  help: 'Only this tablespace; --path is then a folder for its working files',
} as const;

export const OPTIONS = {
  restore: { item, tablespace, path },
  export: { name, host, path, item },
  mount: { name, host, item },
  validate: { host },
};

const fields = ownFields({
  graphqlType: 'OracleDatabase',
  details: {
    effectiveSlaDomain: {
      objectSpecificConfigs: { oracleConfig: { logRetention: { duration: num, unit: str } } },
    },
  },
  read: (database) => ({
    logRetention: database.effectiveSlaDomain?.objectSpecificConfigs?.oracleConfig?.logRetention,
  }),
});

const oracle = {
  category: 'data_center',
  slaType: 'ORACLE_OBJECT_TYPE',
  backup: clusterBackup(
    'takeOnDemandOracleDatabaseSnapshot',
    'TakeOnDemandOracleDatabaseSnapshotInput!',
    nestedConfig,
  ),
  logBackup: clusterLogBackup('takeOnDemandOracleLogSnapshot', 'TakeOnDemandOracleLogSnapshotInput!'),
  database: async () => (await import('./database')).database,
  snapshotDownloads: async () => (await import('./downloads')).downloads,
  poll: pollByInput('oracleDatabaseAsyncRequestDetails', 'GetOracleAsyncRequestStatusInput!'),
} as const;

export default [
  {
    ...oracle,
    objectType: 'OracleDatabase',
    word: 'oracle',
    segment: 'OracleDatabase',
    mountsTab: 'ORACLE_DATABASE',
    label: 'Oracle DB',
    area: ['oracle', 'Oracle'],
    fields: { ...fields, hasRelicFlag: true },
    snapshotOwner,
    containers: { logical: 'OracleDataGuardGroup OracleHost OracleRac' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore ORCLPROD --at latest --item SALESPDB --yes --wait',
      'workload validate ORCLPROD --at latest --host ora-test-01 --wait',
    ]),
  },
  {
    ...oracle,
    objectType: 'ORACLE_DATA_GUARD_GROUP',
    word: 'oracle-data-guard',
    segment: 'OracleDataGuardGroup',
    mountsTab: 'ORACLE_DATABASE',
    label: 'Oracle Data Guard',
    area: ['oracle/data_guard_groups', 'Oracle Data Guard groups'],
    backup: throughMember(oracle.backup),
    logBackup: throughMember(oracle.logBackup),
    fields: { ...fields, graphqlType: 'OracleDataGuardGroup' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).dataGuardRecovery),
  },
] satisfies WorkloadType[];
