import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { DISK_MOUNT, VM_COPY, datastore, powerOnOriginal } from '../../kit/options';

export const OPTIONS = {
  restore: { datastore, powerOn: powerOnOriginal },
  export: { ...VM_COPY, datastore },
  mount: { ...VM_COPY, datastore, ...DISK_MOUNT },
};

export default [
  {
    objectType: 'NutanixVirtualMachine',
    word: 'nutanix',
    label: 'Nutanix VM',
    area: ['nutanix', 'Nutanix'],
    category: 'data_center',
    segment: 'nutanix/VMS',
    anomalySegment: 'nutanix',
    mountsTab: 'NUTANIX_VIRTUAL_MACHINE',
    slaType: 'NUTANIX_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandNutanixBackup', 'CreateOnDemandNutanixBackupInput!'),
    poll: pollByInput('nutanixVmAsyncRequestStatus', 'GetNutanixVmAsyncRequestStatusInput!'),
    fields: ownFields({
      graphqlType: 'NutanixVm',
      hasRelicFlag: true,
      live: { 'nutanixAgent: agentStatus': { connectionStatus: str } },
      read: (vm) => ({ rbsStatus: vm.nutanixAgent?.connectionStatus }),
    }),
    containers: { logical: 'NutanixCategory NutanixCategoryValue NutanixCluster NutanixPrismCentral' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./downloads')).downloads,
  },
] satisfies WorkloadType[];
