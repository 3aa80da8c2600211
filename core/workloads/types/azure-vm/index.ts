import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType, exocomputeFields } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { CLOUD_VM } from '../../kit/options';

export default [
  {
    ...cloudType,
    objectType: 'AzureNativeVm',
    word: 'azure-vm',
    segment: 'AzureNativeVm',
    label: 'Azure VM',
    area: ['azure/virtual_machines', 'Azure VMs'],
    also: ['AzureVirtualMachine', 'AZURE_VIRTUAL_MACHINE', 'AZURE_NATIVE_VIRTUAL_MACHINE'],
    slaType: 'AZURE_OBJECT_TYPE',
    fields: exocomputeFields('AzureNativeVirtualMachine'),
    recovery: recoveredBy(CLOUD_VM, async () => (await import('./recovery')).recovery),
    recoversFromOneLocation: true,
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
