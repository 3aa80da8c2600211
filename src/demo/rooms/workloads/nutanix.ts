import { iso } from '#core/base/clock';
import { definePart, found, pollRequest, snapshotById, stableUuid } from '../../kit';
import { onCluster } from '../../kit/backups';
import { preparing, restoring } from '../../kit/file-recovery';
import { allHosts, placeListing } from '../../kit/vm-places';
import {
  diskMount,
  disksOf,
  exportCopy,
  migrate,
  mount,
  mountListing,
  NUTANIX,
  onMount,
  power,
  restore,
  unmount,
  wordOf,
} from '../../kit/vm-recovery';
import { rowOf, sourceListing } from '../../kit/sources';
import { download } from '../data-protection/snapshot-changes';

const CONTAINERS = ['default-container', 'recovery'].map((name) => ({
  name,
  naturalId: stableUuid('container', name),
}));

export default definePart({
  queries: {
    nutanixVmAsyncRequestStatus: pollRequest,
    nutanixClusters: sourceListing(
      'nutanix',
      placeListing((world) => allHosts(world, 'NutanixVirtualMachine'), rowOf),
    ),
    nutanixClusterContainers: () => ({ data: CONTAINERS, hasMore: false, total: CONTAINERS.length }),
    nutanixSnapshotVdisks({ input: { id } }: { input: { id: string } }, { world }) {
      const disks = disksOf(found(snapshotById(world, id), 'Snapshot', id).workload);
      return { data: disks.map((disk) => ({ vmDiskUuid: disk.id, label: disk.name })), hasMore: false };
    },
    nutanixMounts: mountListing(NUTANIX, (row) => ({
      mountStatus: `NUTANIX_VM_MOUNT_STATUS_POWERED_${wordOf(row)}`,
      mountedDate: iso(row.mountedAt),
      snapshotDate: iso(row.takenAt),
      sourceVmName: row.source.name,
      nutanixClusterFid: row.host.id,
      nutanixClusterName: row.host.name,
      isMigrationDisabled: row.isMigrationDisabled ?? false,
    })),
  },
  mutations: {
    createOnDemandNutanixBackup: onCluster('NutanixVirtualMachine'),
    restoreFilesNutanixSnapshot: restoring(/^Nutanix/, 'local'),
    restoreNutanixVmSnapshotFilesFromArchivalLocation: restoring(/^Nutanix/, 'archive'),
    downloadFilesNutanixSnapshot: preparing(/^Nutanix/, 'local'),
    downloadFilesNutanixSnapshotFromArchivalLocation: preparing(/^Nutanix/, 'archive'),
    downloadNutanixVmFromLocation: download(/^Nutanix/, 'replica'),
    downloadNutanixSnapshot: download(/^Nutanix/, 'archive'),
    inplaceExportNutanixSnapshot: restore(NUTANIX),
    exportNutanixSnapshot: exportCopy(NUTANIX),
    mountNutanixSnapshotV1: mount(NUTANIX),
    mountNutanixVdisks: diskMount(NUTANIX),
    deleteNutanixMountV1: onMount(NUTANIX, unmount),
    migrateNutanixMountV1: onMount(NUTANIX, migrate),
    patchNutanixMountV1: onMount(NUTANIX, (row, _, config) => ({
      nutanixVmMountSummary: { powerStatus: power(row, config) },
    })),
  },
});
