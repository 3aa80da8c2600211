import { pagedQuery } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByArguments } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { DISK_MOUNT, VM_COPY, datastore, instant, powerOnOriginal } from '../../kit/options';

export const OPTIONS = {
  restore: { powerOn: powerOnOriginal, instant },
  export: { ...VM_COPY, datastore },
  mount: { ...VM_COPY, ...DISK_MOUNT },
};

const continuousVms = pagedQuery('allCdpVmsInfos', {}, { vmId: str, cdpLocalStatus: str });

const fields = ownFields({
  graphqlType: 'VsphereVm',
  hasRelicFlag: true,
  live: { 'vsphereAgent: agentStatus': { agentStatus: str } },
  details: {
    effectiveSlaDomain: { objectSpecificConfigs: { vmwareVmConfig: { logRetentionSeconds: num } } },
  },
  read: (vm) => ({
    rbsStatus: vm.vsphereAgent?.agentStatus,
    continuousRetentionSeconds:
      vm.effectiveSlaDomain?.objectSpecificConfigs?.vmwareVmConfig?.logRetentionSeconds,
  }),
  async lookUp({ api }, id, { continuousRetentionSeconds }) {
    const vms = continuousRetentionSeconds ? await api.all(continuousVms, {}) : [];
    return { cdpStatus: vms.find(({ vmId }) => vmId === id)?.cdpLocalStatus };
  },
});

export default [
  {
    objectType: 'VmwareVirtualMachine',
    word: 'vsphere',
    label: 'vSphere VM',
    area: ['vsphere', 'vSphere'],
    category: 'data_center',
    segment: 'vsphere',
    anomalySegment: 'vsphere',
    mountsTab: 'VSPHERE_VIRTUAL_MACHINE',
    also: ['VSPHERE_VIRTUAL_MACHINE', 'VMWARE_VM', 'vmware'],
    slaType: 'VSPHERE_OBJECT_TYPE',
    backup: clusterBackup('vsphereOnDemandSnapshot', 'VsphereOnDemandSnapshotInput!'),
    poll: pollByArguments('vSphereVMAsyncRequestStatus'),
    fields,
    containers: {
      logical: 'VsphereDatacenter VsphereFolder VsphereVcenter',
      physical:
        'VsphereComputeCluster VsphereDatacenter VsphereDatastoreCluster VsphereHost VsphereResourcePool VsphereVcenter',
      tag: 'VsphereTag VsphereTagCategory VsphereVcenter',
    },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore crm-01 --instant --snapshot latest --cluster london-01 --yes',
      'workload mount app-01 --attach-to scratch-01 --snapshot latest --yes',
    ]),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./downloads')).downloads,
  },
] satisfies WorkloadType[];
