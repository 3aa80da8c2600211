import { num, str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, nestedConfig, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { host, name, path } from '../../kit/options';

export const OPTIONS = { restore: {}, export: { name, host, path }, mount: { name, host } };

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
    containers: { logical: 'OracleDataGuardGroup OracleHost OracleRac' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery),
  },
  {
    ...oracle,
    objectType: 'ORACLE_DATA_GUARD_GROUP',
    word: 'oracle-data-guard',
    segment: 'OracleDataGuardGroup',
    mountsTab: 'ORACLE_DATABASE',
    label: 'Oracle Data Guard',
    area: ['oracle/data_guard_groups', 'Oracle Data Guard groups'],
    fields: { ...fields, graphqlType: 'OracleDataGuardGroup' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).dataGuardRecovery),
  },
] satisfies WorkloadType[];
