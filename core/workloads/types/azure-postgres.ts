import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'AZURE_POSTGRES_FLEXIBLE_SERVER',
    word: 'azure-postgres',
    label: 'Azure PostgreSQL',
    slaType: 'AZURE_POSTGRES_FLEXIBLE_SERVER_OBJECT_TYPE',
  },
] satisfies WorkloadType[];
