import {
  addSnapshot,
  addWorkload,
  createRandom,
  connection,
  definePart,
  defineState,
  filtered,
  found,
  hierarchyView,
} from '../../kit';
import { invalid, requestStatusOf, requires, startJob, workloadById } from '../../kit';
import type { Context, Filter, PageArguments, Resolver, Workload } from '../../kit';
import { onCluster, slaFor } from '../../kit/backups';
import { hostOn, preparing, snapshotOfType } from '../../kit/file-recovery';
import { shareMounts } from '../../kit/share-mounts';
import { hierarchyTests } from '../data-protection/hierarchy';
import { download } from '../data-protection/snapshot-changes';

const TYPES = /^ManagedVolume$/;
const CHANNELS = 2;

const mounts = shareMounts('managed volume');

/** By id, for those that are not simply exported. */
const states = defineState('managed volume states', (world) => {
  const open = [...world.workloads.values()].filter(({ name }) => name === 'etl-dumps');
  return new Map(open.map(({ id }) => [id, 'SNAPSHOTTING']));
});

const channelsOf = (id: string, exportDate?: string) =>
  Array.from({ length: CHANNELS }, (_, at) => ({
    floatingIpAddress: `10.1.0.${21 + at}`,
    mountPath: `/mnt/managedvolume/${id.slice(0, 8)}_channel${at}`,
    exportDate,
  }));

function volumeById({ world }: Context, id: string) {
  const volume = workloadById(world, id);
  return found(volume.objectType === 'ManagedVolume' && volume, 'Managed volume', id);
}

const listing =
  (isAlwaysMounted: boolean): Resolver =>
  (args: PageArguments & { filter?: Filter }, context) => {
    requires(context, 'VIEW_INVENTORY');
    const volumes = [...context.world.workloads.values()].filter(
      (one) => one.objectType === 'ManagedVolume' && Boolean(one.isAlwaysMounted) === isAlwaysMounted,
    );
    const wanted = filtered<Workload>(volumes, args.filter, hierarchyTests(context.world));
    return connection(wanted, args, (volume) => hierarchyView(context, volume));
  };

function snapshotOfKind(context: Context, id: string, isAlwaysMounted: boolean) {
  const snapshot = snapshotOfType(context, TYPES, id);
  if (Boolean(snapshot.workload.isAlwaysMounted) === isAlwaysMounted) return snapshot;
  throw invalid('The snapshot is of the other kind of managed volume');
}

function mount(context: Context, id: string, hostId?: string) {
  const snapshot = snapshotOfKind(context, id, !hostId);
  if (hostId) hostOn(context, snapshot, hostId);
  const managedVolume = { id: snapshot.workload.id, name: snapshot.workload.name };
  return mounts.start(context, snapshot, (own, at) => ({ managedVolume, channels: channelsOf(own, at) }));
}

interface OnHost {
  id: string;
  params?: { managedVolumeSlaExportConfig?: { hostId: string; hostMountPaths: string[] } };
}

interface Ending {
  id: string;
  params?: { retentionConfig?: { slaId?: string } };
}

export default definePart({
  seed(world) {
    const random = createRandom(world.seed, 'managed volumes');
    for (const name of ['pg-dumps', 'etl-dumps'])
      addWorkload(world, { name, objectType: 'ManagedVolume', isAlwaysMounted: true }, random);
  },
  fields: {
    workload: ({ id, objectType, isAlwaysMounted, logicalBytes }, { world }) =>
      objectType === 'ManagedVolume' && {
        managedVolumeType: isAlwaysMounted ? 'ALWAYS_MOUNTED' : 'SLA_BASED',
        state: `MANAGED_VOLUME_STATE_${states(world).get(id) ?? 'EXPORTED'}`,
        protocol: 'MANAGED_VOLUME_SHARE_TYPE_NFS',
        numChannels: CHANNELS,
        provisionedSize: 2 * logicalBytes,
        clientNamePatterns: ['db-host-01.acme.example'],
        smbShare: null,
        mainMount: isAlwaysMounted ? { channels: channelsOf(id) } : null,
      },
  },
  queries: {
    managedVolume({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return hierarchyView(context, volumeById(context, fid));
    },
    managedVolumes: listing(true),
    slaManagedVolumes: listing(false),
    managedVolumeLiveMounts: mounts.list,
  },
  mutations: {
    takeManagedVolumeOnDemandSnapshot(args: { input: { id: string } }, context) {
      if (workloadById(context.world, args.input.id).isAlwaysMounted)
        throw invalid('On-demand snapshots are only for SLA managed volumes');
      return onCluster('ManagedVolume')(args as never, context);
    },
    beginManagedVolumeSnapshot({ input: { id } }: { input: { id: string } }, context) {
      requires(context, 'TAKE_ON_DEMAND_SNAPSHOT');
      const workload = volumeById(context, id);
      const all = states(context.world);
      if (!workload.isAlwaysMounted || all.has(id))
        throw invalid('The managed volume cannot begin a snapshot');
      all.set(id, 'SNAPSHOT_REQUESTED');
      const onSuccess = () => void all.set(id, 'SNAPSHOTTING');
      const job = startJob(context, {
        type: 'Configuration',
        workload,
        what: `opening of ${workload.name}`,
        onSuccess,
      });
      return { snapshotId: context.newId(), asyncRequestStatus: requestStatusOf(job) };
    },
    endManagedVolumeSnapshot({ input: { id, params } }: { input: Ending }, context) {
      const { world } = context;
      const workload = volumeById(context, id);
      const sla = slaFor(context, params?.retentionConfig?.slaId) ?? world.slas.get(workload.slaId);
      if (states(world).get(id) !== 'SNAPSHOTTING')
        throw invalid('The managed volume has no snapshot in progress');
      const uuid = context.newId();
      function onSuccess() {
        if (states(world).delete(id)) addSnapshot(world, workload, { uuid, takenAt: context.now, sla });
      }
      return {
        asyncRequestStatus: requestStatusOf(startJob(context, { type: 'Backup', workload, onSuccess })),
      };
    },
    exportManagedVolumeSnapshot: ({ input }: { input: { id: string } }, context) => mount(context, input.id),
    exportSlaManagedVolumeSnapshot({ input }: { input: OnHost }, context) {
      const config = input.params?.managedVolumeSlaExportConfig;
      if (config?.hostMountPaths.length !== CHANNELS) throw invalid('Each channel needs a mount path');
      return mount(context, input.id, config.hostId);
    },
    deleteManagedVolumeSnapshotExport: mounts.unmount,
    downloadManagedVolumeFiles: preparing(TYPES, 'local'),
    downloadFilesManagedVolumeSnapshotFromArchivalLocation: preparing(TYPES, 'archive'),
    downloadManagedVolumeFromLocation: download(TYPES, 'archive', 'replica'),
  },
});
