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
import { NO_SLA } from '../../estate/workloads';
import { retire } from '../../kit/retire';
import { clusterById, invalid, requestStatusOf, requires, startJob, workloadById } from '../../kit';
import type { Context, Fields, Filter, PageArguments, Resolver, Workload } from '../../kit';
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

/** By id: the fields that were set when it was created or edited. */
const settings = defineState('managed volume settings', () => new Map<string, Fields>());

interface Access {
  hostPatterns?: string[];
  smbDomainName?: string;
  smbValidIps?: string[];
  smbValidUsers?: string[];
  nfsSettings?: Fields;
}

const accessFields = ({
  hostPatterns = [],
  smbDomainName,
  smbValidIps = [],
  smbValidUsers = [],
  nfsSettings,
}: Access) => ({
  nfsSettings: nfsSettings ? { isTlsEnabled: false, ...nfsSettings } : null,
  clientNamePatterns: hostPatterns,
  smbShare: smbDomainName
    ? { domainName: smbDomainName, validIps: smbValidIps, validUsers: smbValidUsers }
    : null,
});

interface Creation {
  clusterUuid: string;
  managedVolumeConfig: {
    name: string;
    mvType: string;
    volumeSize: number;
    numChannels?: number;
    exportConfig: { shareType: string; managedVolumePatchConfig?: Access };
    slaClientConfig?: Record<string, { scriptCommand?: string } | undefined>;
  };
}

interface Update {
  id: string;
  update: {
    name?: string;
    config?: Access;
    subnet?: string;
    slaClientConfig?: Fields;
  };
}

const scriptOf = (scriptCommand: unknown) => (scriptCommand ? { scriptCommand, timeout: 0 } : null);

/** From the keys of an edit. */
const clientFields = (client: Fields) => ({
  username: client.username,
  channelHostMountPaths: client.channelHostMountPaths ?? ['/mnt/dumps-0', '/mnt/dumps-1'],
  shouldCancelBackupOnPreBackupScriptFailure: client.shouldCancelBackupOnPreBackupScriptFailure ?? false,
  backupScript: scriptOf(client.backupScriptCommand),
  preBackupScript: scriptOf(client.preBackupScriptCommand),
  successfulPostBackupScript: scriptOf(client.postBackupScriptOnBackupSuccessCommand),
  failedPostBackupScript: scriptOf(client.postBackupScriptOnBackupFailureCommand),
});

const set = ({ world }: Context, id: string, fields: Fields) =>
  void settings(world).set(id, { ...settings(world).get(id), ...fields });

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
        nfsSettings: null,
        clientConfig: isAlwaysMounted
          ? null
          : clientFields({ username: 'oracle', backupScriptCommand: '/opt/dump.sh' }),
        subnet: null,
        host: null,
        ...settings(world).get(id),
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
    addManagedVolume({ input: { clusterUuid, managedVolumeConfig: config } }: { input: Creation }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      const { name, exportConfig, slaClientConfig } = config;
      const cluster = clusterById(world, clusterUuid);
      const isAlwaysMounted = config.mvType.endsWith('ALWAYS_MOUNTED');
      if (!isAlwaysMounted && !slaClientConfig) throw invalid('An SLA managed volume needs a client');
      const id = context.newId();
      const spec = {
        id,
        name,
        objectType: 'ManagedVolume',
        cluster: cluster.name,
        sla: NO_SLA,
        isAlwaysMounted,
      };
      const workload = addWorkload(world, spec, createRandom(world.seed, id));
      set(context, id, {
        ...accessFields(exportConfig.managedVolumePatchConfig ?? {}),
        provisionedSize: config.volumeSize,
        numChannels: config.numChannels ?? 1,
        protocol: exportConfig.shareType,
        clientConfig: slaClientConfig
          ? clientFields({
              ...slaClientConfig,
              ...Object.fromEntries(
                Object.entries(slaClientConfig).map(([key, one]) => [`${key}Command`, one?.scriptCommand]),
              ),
            })
          : null,
      });
      const job = startJob(context, { type: 'Configuration', workload, what: `creation of ${name}` });
      return { asyncRequestStatus: requestStatusOf(job) };
    },
    updateManagedVolume({ input: { id, update } }: { input: Update }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const volume = volumeById(context, id);
      const { config, slaClientConfig: client } = update;
      volume.name = update.name ?? volume.name;
      if (config) set(context, id, accessFields(config));
      if (update.subnet) set(context, id, { subnet: update.subnet });
      if (client) set(context, id, { clientConfig: clientFields(client) });
      if (client?.clientHostId) set(context, id, { host: { id: client.clientHostId } });
      return { numChannels: CHANNELS };
    },
    resizeManagedVolume(
      { input: { id, size } }: { input: { id: string; size: { newSize: number } } },
      context,
    ) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const workload = volumeById(context, id);
      if (size.newSize <= Number(hierarchyView(context, workload).provisionedSize))
        throw invalid('A managed volume can only grow');
      const onSuccess = () => set(context, id, { provisionedSize: size.newSize });
      return requestStatusOf(
        startJob(context, {
          type: 'Configuration',
          workload,
          what: `resizing of ${workload.name}`,
          onSuccess,
        }),
      );
    },
    deleteManagedVolume({ input }: { input: { id: string; preserveSnapshots?: boolean } }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      retire(volumeById(context, input.id), input.preserveSnapshots);
      return { asyncRequestStatus: null };
    },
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
