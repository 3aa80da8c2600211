import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'AzureNativeManagedDisk',
    word: 'azure-disk',
    segment: 'AzureNativeManagedDisk',
    label: 'Azure disk',
    area: ['azure/managed_disks', 'Azure managed disks'],
    also: ['AZURE_MANAGED_DISK', 'AzureNativeDisk'],
    slaType: 'AZURE_OBJECT_TYPE',
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
