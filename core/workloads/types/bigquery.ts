import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'GCP_BIGQUERY_DATASET',
    word: 'bigquery',
    label: 'BigQuery dataset',
    area: ['gcp', 'GCP'],
    slaType: 'GCP_BIGQUERY_OBJECT_TYPE',
    outsideHierarchy: true,
  },
] satisfies WorkloadType[];
