import { iso } from '#core/base/clock';
import { definePart, pollRequest } from '../../kit';
import { onCluster } from '../../kit/backups';
import { preparing, restoring } from '../../kit/file-recovery';
import { allHosts, placeListing } from '../../kit/vm-places';
import {
  diskMount,
  exportCopy,
  instantRecovery,
  HYPERV,
  mount,
  mountListing,
  onMount,
  power,
  restore,
  unmount,
  wordOf,
} from '../../kit/vm-recovery';
import { rowOf, sourceListing } from '../../kit/sources';
import { download } from '../data-protection/snapshot-changes';

export default definePart({
  queries: {
    hypervVirtualMachineAsyncRequestStatus: pollRequest,
    hypervServersPaginated: sourceListing(
      'hyperv',
      placeListing(
        (world) => allHosts(world, 'HypervVirtualMachine'),
        (host) => ({ ...rowOf(host), connectionStatus: host.cluster.status.toUpperCase() }),
      ),
    ),
    hypervMounts: mountListing(HYPERV, (row) => ({
      mountedVmStatus: `POWERED${wordOf(row)}`,
      mountTime: iso(row.mountedAt),
      sourceVm: row.source.name,
      serverFid: row.host.id,
      serverName: row.host.name,
    })),
  },
  mutations: {
    hypervOnDemandSnapshot: onCluster('HypervVirtualMachine'),
    restoreHypervVirtualMachineSnapshotFiles: restoring(/^Hyperv/),
    downloadHypervVirtualMachineSnapshotFiles: preparing(/^Hyperv/),
    downloadHypervSnapshotFromLocation: download(/^Hyperv/, 'replica'),
    downloadHypervVirtualMachineSnapshot: download(/^Hyperv/, 'archive'),
    inplaceExportHypervVirtualMachine: restore(HYPERV),
    exportHypervVirtualMachine: exportCopy(HYPERV),
    createHypervVirtualMachineSnapshotMount: mount(HYPERV),
    instantRecoverHypervVirtualMachineSnapshot: instantRecovery(HYPERV),
    createHypervVirtualMachineSnapshotDiskMount: diskMount(HYPERV),
    deleteHypervVirtualMachineSnapshotMount: onMount(HYPERV, unmount),
    updateHypervVirtualMachineSnapshotMount: onMount(HYPERV, (row, _, config) => ({
      hypervVirtualMachineMountSummary: {
        powerStatus: `HYPERV_VIRTUAL_MACHINE_MOUNT_SUMMARY_POWER_STATUS_POWERED_${power(row, config)}`,
      },
    })),
  },
});
