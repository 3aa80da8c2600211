import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { CLOUD_DISK } from '../../kit/cloud-options';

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
    recovery: recoveredBy(CLOUD_DISK, async () => (await import('./recovery')).recovery, [
      'workload export az-portal-data --snapshot latest --yes',
    ]),
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
