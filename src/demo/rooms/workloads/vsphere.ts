import { iso } from '#core/base/clock';
import {
  connection,
  definePart,
  found,
  hierarchyView,
  pollRequest,
  workloadById,
  type PageArguments,
  type World,
} from '../../kit';
import { onCluster } from '../../kit/backups';
import { preparing, restoring } from '../../kit/file-recovery';
import {
  allHosts,
  datastoresOf,
  datastoreView,
  networksOf,
  placeListing,
  placeView,
} from '../../kit/vm-places';
import {
  continuousRangeOf,
  diskMount,
  exportCopy,
  instantRecovery,
  migrate,
  mount,
  mountListing,
  onMount,
  power,
  restore,
  unmount,
  VSPHERE,
  wordOf,
} from '../../kit/vm-recovery';
import { download } from '../data-protection/snapshot-changes';

const esxiHosts = (world: World) => allHosts(world, VSPHERE);

export default definePart({
  queries: {
    vSphereVMAsyncRequestStatus: pollRequest,
    vSphereHostConnection: placeListing(esxiHosts, placeView),
    vSphereDatastoreConnection: placeListing(
      (world) => esxiHosts(world).flatMap(datastoresOf),
      datastoreView,
    ),
    vSphereHost({ fid }: { fid: string }, { world }) {
      const host = found(
        esxiHosts(world).find(({ id }) => id === fid),
        'Host',
        fid,
      );
      return {
        ...placeView(host),
        descendantConnection: ({ typeFilter, ...args }: PageArguments & { typeFilter?: string[] }) =>
          typeFilter?.includes('VSphereNetwork')
            ? connection(networksOf(host), args, (network) => network)
            : connection(datastoresOf(host), args, datastoreView),
      };
    },
    vSphereVmNew: ({ fid }: { fid: string }, context) =>
      hierarchyView(context, workloadById(context.world, fid)),
    vsphereVMRecoverableRange({ snappableFid }: { snappableFid: string }, { world }) {
      const range = continuousRangeOf(world, workloadById(world, snappableFid));
      return {
        data: range ? [{ beginTime: iso(range.begin), endTime: iso(range.end) }] : [],
        hasMore: false,
      };
    },
    vSphereLiveMounts: mountListing(VSPHERE, (row) => ({
      newVmName: row.name,
      mountedVm: { name: row.name },
      vmStatus: `POWERED_${wordOf(row)}`,
      mountTimestamp: iso(row.mountedAt),
      sourceVm: { id: row.source.id, name: row.source.name },
      host: { id: row.host.id, name: row.host.name },
    })),
  },
  mutations: {
    vsphereOnDemandSnapshot: onCluster('VmwareVirtualMachine'),
    vsphereVmRecoverFilesNew: restoring(/^Vmware/),
    vsphereVmDownloadSnapshotFiles: preparing(/^Vmware/),
    vmwareDownloadSnapshotFromLocation: download(/^Vmware/, 'archive', 'replica'),
    vsphereVmInitiateInPlaceRecovery: restore(VSPHERE),
    vsphereVmExportSnapshotV3: exportCopy(VSPHERE),
    vsphereVmInitiateLiveMountV2: mount(VSPHERE),
    vsphereVmInitiateInstantRecoveryV2: instantRecovery(VSPHERE),
    vsphereVmInitiateDiskMount: diskMount(VSPHERE),
    vsphereSnapshotRestoreFilesFromLocation: restoring(/^Vmware/),
    deleteVsphereLiveMount: onMount(VSPHERE, unmount),
    vsphereVmMountRelocateV2: onMount(VSPHERE, migrate),
    vsphereVmPowerOnOffLiveMount: onMount(VSPHERE, (row, _, config) => ({ powerStatus: power(row, config) })),
  },
});
