import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { instance, name, overwrite, passwordFile, path, user } from '../../kit/options';

export const OPTIONS = {
  restore: { path, user, passwordFile },
  export: { name, instance, path, overwrite, user, passwordFile },
};

export default [
  {
    objectType: 'CASSANDRA_COLUMN_FAMILY',
    word: 'cassandra-column-family',
    label: 'Cassandra column family',
    category: 'data_center',
    containers: { physical: 'CassandraKeyspace CassandraSource' },
    ownSnapshots: async (session, id) => (await import('./table')).snapshotsOf(session, id),
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore clickstream --snapshot latest --path /var/tmp/restore --yes',
    ]),
  },
] satisfies WorkloadType[];
