import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { DISK_MOUNT, VM_COPY, instant, path } from '../../kit/options';

export const OPTIONS = {
  restore: { instant },
  export: { ...VM_COPY, path },
  mount: { ...VM_COPY, ...DISK_MOUNT },
};

export default [
  {
    objectType: 'HypervVirtualMachine',
    word: 'hyperv',
    label: 'Hyper-V VM',
    area: ['hyperv', 'Hyper-V'],
    category: 'data_center',
    segment: 'hyperV/vms',
    anomalySegment: 'hyperV',
    mountsTab: 'HYPERV_VIRTUAL_MACHINE',
    slaType: 'HYPERV_OBJECT_TYPE',
    backup: clusterBackup('hypervOnDemandSnapshot', 'HypervOnDemandSnapshotInput!'),
    poll: pollByInput(
      'hypervVirtualMachineAsyncRequestStatus',
      'GetHypervVirtualMachineAsyncRequestStatusInput!',
    ),
    fields: ownFields({
      graphqlType: 'HyperVVirtualMachine',
      hasRelicFlag: true,
      live: { 'hypervAgent: agentStatus': { connectionStatus: str } },
      read: (vm) => ({ rbsStatus: vm.hypervAgent?.connectionStatus }),
    }),
    containers: { logical: 'HyperVCluster HyperVSCVMM HypervServer' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./downloads')).downloads,
  },
] satisfies WorkloadType[];
