import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup, pollByArguments } from '../kit/cluster';

export default [
  {
    objectType: 'POSTGRES_DB_CLUSTER',
    word: 'postgres',
    label: 'PostgreSQL',
    area: ['postgresql', 'PostgreSQL'],
    category: 'data_center',
    slaType: 'POSTGRES_DB_CLUSTER_OBJECT_TYPE',
    backup: clusterBackup(
      'takeOnDemandPostgreSQLDbClusterSnapshot',
      'TakeOnDemandPostgreSQLDbClusterSnapshotInput!',
    ),
    poll: pollByArguments('postgresDbClusterAsyncRequestStatus'),
    containers: { physical: 'PostgreSQLDbCluster' },
  },
] satisfies WorkloadType[];
