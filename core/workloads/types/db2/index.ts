import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByInput } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { instance, name, overwrite, path } from '../../kit/options';

export const OPTIONS = { restore: {}, export: { name, instance, path, overwrite } };

export default [
  {
    objectType: 'Db2Database',
    word: 'db2',
    label: 'Db2 DB',
    area: ['db2', 'Db2'],
    category: 'data_center',
    segment: 'db2/DATABASES',
    slaType: 'DB2_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandDb2Backup', 'CreateOnDemandDb2BackupInput!'),
    poll: pollByInput('db2DatabaseJobStatus', 'GetDb2DatabaseAsyncRequestStatusInput!'),
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore DB2CLAIMS --snapshot latest --yes --wait',
    ]),
    snapshotDownloads: async () => (await import('./recovery')).downloads,
    containers: { physical: 'Db2Instance' },
  },
] satisfies WorkloadType[];
