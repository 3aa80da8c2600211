import { clusterBackup, pollByArguments, pollByInput } from '../kit/cluster';
import type { WorkloadType } from '../declaration/workload-type';

const verbs = ['restore', 'export', 'mount'] as const;

export const VIRTUAL_MACHINES: WorkloadType[] = [
  {
    objectType: 'VmwareVirtualMachine',
    word: 'vsphere',
    label: 'vSphere VM',
    category: 'data_center',
    also: ['VSPHERE_VIRTUAL_MACHINE', 'VMWARE_VM', 'vmware'],
    slaType: 'VSPHERE_OBJECT_TYPE',
    recovery: { verbs, load: async () => (await import('./vsphere/recovery')).vsphereRecovery },
    backup: clusterBackup('vsphereOnDemandSnapshot', 'VsphereOnDemandSnapshotInput!'),
    poll: pollByArguments('vSphereVMAsyncRequestStatus'),
  },
  {
    objectType: 'HypervVirtualMachine',
    word: 'hyperv',
    label: 'Hyper-V VM',
    category: 'data_center',
    slaType: 'HYPERV_OBJECT_TYPE',
    recovery: { verbs, load: async () => (await import('./hyperv/recovery')).hypervRecovery },
    backup: clusterBackup('hypervOnDemandSnapshot', 'HypervOnDemandSnapshotInput!'),
    poll: pollByInput(
      'hypervVirtualMachineAsyncRequestStatus',
      'GetHypervVirtualMachineAsyncRequestStatusInput!',
    ),
  },
  {
    objectType: 'NutanixVirtualMachine',
    word: 'nutanix',
    label: 'Nutanix VM',
    category: 'data_center',
    slaType: 'NUTANIX_OBJECT_TYPE',
    recovery: { verbs, load: async () => (await import('./nutanix/recovery')).nutanixRecovery },
    backup: clusterBackup('createOnDemandNutanixBackup', 'CreateOnDemandNutanixBackupInput!'),
    poll: pollByInput('nutanixVmAsyncRequestStatus', 'GetNutanixVmAsyncRequestStatusInput!'),
  },
  {
    objectType: 'K8S_PROTECTION_SET',
    word: 'k8s',
    label: 'Kubernetes set',
    category: 'data_center',
    also: ['kubernetes'],
    slaType: 'K8S_OBJECT_TYPE',
    backup: clusterBackup('createK8sProtectionSetSnapshot', 'CreateK8sProtectionSetSnapshotInput!'),
  },
];
