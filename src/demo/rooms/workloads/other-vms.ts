import { iso } from '#core/base/clock';
import { addWorkload, createRandom, definePart, found, invalid, requestStatusOf } from '../../kit';
import { requires, snapshotById, startJob, type Context, type World } from '../../kit';
import { backUpAll, onCluster } from '../../kit/backups';
import { preparing, restoring } from '../../kit/file-recovery';
import { allHosts, datastoresOf, placeListing } from '../../kit/vm-places';
import { exportCopy, FUSION, mount, mountListing, onMount, unmount, wordOf } from '../../kit/vm-recovery';
import { download } from '../data-protection/snapshot-changes';

const VAPP_VMS = ['tenant-web', 'tenant-db'].map((name, index) => ({
  name,
  vcdMoid: `urn:vcloud:vm:${index + 1}`,
  networkConnections: [{ nicIndex: 0, isConnected: true, addressingMode: 'VAPP_VM_IP_ADDRESSING_MODE_DHCP' }],
}));

function vappSnapshot({ world }: Context, id: string) {
  const snapshot = snapshotById(world, id);
  return found(snapshot?.workload.objectType === 'VcdVapp' && snapshot, 'Snapshot', id);
}

interface Batch<One> {
  input: { inputs: One[] };
}

const fusionHosts = (world: World) => allHosts(world, FUSION);
const byName = ({ id, name }: { id: string; name: string }) => ({ id, name });

export default definePart({
  seed(world) {
    addWorkload(world, { name: 'fc-billing-01', objectType: FUSION }, createRandom(world.seed, 'fusion'));
  },
  queries: {
    vappSnapshotInstantRecoveryOptions({ input }: { input: { snapshotId: string } }, context) {
      vappSnapshot(context, input.snapshotId);
      return { restorableVms: VAPP_VMS };
    },
    fusionComputeHosts: placeListing(fusionHosts, byName),
    fusionComputeDatastores: placeListing(
      (world) => fusionHosts(world).flatMap((host) => datastoresOf(host).slice(0, 2)),
      byName,
    ),
    fusionComputeMounts: mountListing(FUSION, (row) => ({
      fid: row.id,
      mountedVmName: row.name,
      sourceVmName: row.source.name,
      hostName: row.host.name,
      vmStatus: `POWERED_${wordOf(row)}`,
      mountTimestamp: iso(row.mountedAt),
      snapshotDate: iso(row.takenAt),
    })),
  },
  mutations: {
    createVappSnapshots: ({ input }: Batch<{ id: string; config: { slaId?: string } }>, context) => ({
      responses: input.inputs
        .flatMap(({ id, config }) => backUpAll(context, ['VcdVapp'], [id], config.slaId))
        .map(({ requestId }) => ({ id: requestId })),
    }),
    createVappsInstantRecovery(
      { input }: Batch<{ snapshotId: string; config: { vmsToRestore: unknown[] } }>,
      context,
    ) {
      requires(context, 'INSTANT_RECOVER');
      if (input.inputs.some(({ config }) => config.vmsToRestore.length === 0))
        throw invalid('No VM was named');
      const snapshots = input.inputs.map(({ snapshotId }) => vappSnapshot(context, snapshotId));
      const jobs = snapshots.map(({ workload }) =>
        startJob(context, { type: 'Recovery', workload, what: `instant recovery of ${workload.name}` }),
      );
      return { responses: jobs.map(requestStatusOf) };
    },
    exportProxmoxVmSnapshot: exportCopy('PROXMOX_VIRTUAL_MACHINE'),
    restoreOpenstackVmSnapshotFiles: restoring(/^OPENSTACK/),
    downloadOpenstackSnapshotFromLocation: download(/^OPENSTACK/, 'archive', 'replica'),
    createFusionComputeVmBackup: onCluster(FUSION),
    exportFusionComputeSnapshot: exportCopy(FUSION),
    createFusionComputeMount: mount(FUSION),
    deleteFusionComputeMount: onMount(FUSION, unmount),
    restoreFilesFromFusionComputeSnapshot: restoring(/^FUSION/),
    downloadFilesFromFusionComputeSnapshot: preparing(/^FUSION/),
    downloadFusionComputeSnapshotFromLocation: download(/^FUSION/, 'archive', 'replica'),
  },
});
