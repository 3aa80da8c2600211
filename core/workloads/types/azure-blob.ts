import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'AZURE_STORAGE_ACCOUNT',
    word: 'azure-blob',
    label: 'Azure blob',
    area: ['azure/blob', 'Azure blob storage'],
    also: ['AzureNativeStorageAccount'],
    slaType: 'AZURE_BLOB_OBJECT_TYPE',
  },
] satisfies WorkloadType[];
