import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup, nestedConfig } from '../kit/cluster';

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
    containers: { physical: 'MysqldbInstance' },
  },
] satisfies WorkloadType[];
