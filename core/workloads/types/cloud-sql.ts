import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'GCP_CLOUD_SQL_INSTANCE',
    word: 'cloud-sql',
    label: 'Cloud SQL',
    area: ['gcp', 'GCP'],
    slaType: 'GCP_CLOUD_SQL_OBJECT_TYPE',
  },
] satisfies WorkloadType[];
