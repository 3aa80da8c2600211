import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByArguments } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { host, item, overwrite, path } from '../../kit/options';

export const OPTIONS = { restore: { item }, export: { host, item, overwrite }, mount: { host, path } };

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
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore pg-orders --snapshot latest --yes --wait',
    ]),
    containers: { physical: 'PostgreSQLDbCluster' },
  },
] satisfies WorkloadType[];
