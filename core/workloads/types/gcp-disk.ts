import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'GcpNativeDisk',
    word: 'gcp-disk',
    label: 'GCP disk',
    area: ['gcp', 'GCP'],
    slaType: 'GCP_OBJECT_TYPE',
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
