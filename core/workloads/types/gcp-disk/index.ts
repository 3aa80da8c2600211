import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { CLOUD_DISK } from '../../kit/cloud-options';

export default [
  {
    ...cloudType,
    objectType: 'GcpNativeDisk',
    word: 'gcp-disk',
    label: 'GCP disk',
    area: ['gcp', 'GCP'],
    slaType: 'GCP_OBJECT_TYPE',
    recovery: recoveredBy(CLOUD_DISK, async () => (await import('./recovery')).recovery, [
      'workload export gce-ml-data --snapshot latest --zone europe-west2-b --yes',
    ]),
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
