import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, nestedConfig } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { host, instance, item, name, overwrite, passwordFile, path, user } from '../../kit/options';

export const OPTIONS = {
  restore: { item, user, passwordFile },
  export: { instance, item, overwrite, user, passwordFile },
  mount: { name, host, path },
};

export default [
  {
    objectType: 'MYSQLDB_INSTANCE',
    word: 'mysql',
    label: 'MySQL',
    also: ['MySQL Instance'],
    area: ['mysql', 'MySQL'],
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
    jobInfoCoversRecovery: true,
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore mysql-shop --snapshot latest --item carts --yes',
    ]),
    containers: { physical: 'MysqldbInstance' },
  },
] satisfies WorkloadType[];
