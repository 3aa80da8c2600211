import { RsctlError, usageError } from '#core/base/errors';
import { asSent, pagedQuery } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { archiveOf } from '../../kit/archives';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { fileHosts } from '../../kit/file-hosts';
import { fullFolder, placedIn } from '../../kit/paths';
import type { OPTIONS } from './index';
import { isAlwaysMounted, readVolume, type Volume } from './volume';

const share = clusterRequest('exportManagedVolumeSnapshot', 'ExportManagedVolumeSnapshotInput!');
const mountOnHost = clusterRequest('exportSlaManagedVolumeSnapshot', 'ExportSlaManagedVolumeSnapshotInput!');
const unmount = clusterRequest(
  'deleteManagedVolumeSnapshotExport',
  'DeleteManagedVolumeSnapshotExportInput!',
);

const liveMounts = pagedQuery(
  'managedVolumeLiveMounts',
  {},
  {
    ...named,
    cluster: named,
    managedVolume: named,
    sourceSnapshot: { date: str },
    channels: [{ floatingIpAddress: str, mountPath: str, exportDate: str }],
  },
);

type Order = RecoveryOrder<typeof OPTIONS.mount>;

const isSmb = ({ protocol }: Volume) => protocol === 'MANAGED_VOLUME_SHARE_TYPE_SMB';

async function hosts(asked: DestinationQuery) {
  const volume = await readVolume(asked.session, asked.workload.id);
  return fileHosts(asked, isSmb(volume) ? 'WINDOWS_HOST_ROOT' : 'LINUX_HOST_ROOT');
}

/** Who may reach the new share: the clients of the volume itself, or the one host. */
async function clientsOf(order: Order, volume: Volume) {
  const { name } = order.workload;
  if (order.inputs.path !== undefined)
    throw usageError(
      `${name} is always mounted, so its snapshot is only shared.`,
      'Leave out --path, and mount the share yourself.',
    );
  const host = await order.destination('host');
  if (!isSmb(volume)) {
    // With no pattern, every host could read it.
    const isKnown = !host && volume.clientNamePatterns?.length;
    return {
      hostPatterns: isKnown
        ? (volume.clientNamePatterns ?? [])
        : [(await order.requireDestination('host')).name],
    };
  }
  if (host)
    throw usageError(
      `${name} is an SMB share, which lets in addresses.`,
      'Give smbValidIps by --input, in place of --host.',
    );
  const { domainName, validIps, validUsers } = volume.smbShare ?? {};
  return { smbDomainName: domainName, smbValidIps: validIps, smbValidUsers: validUsers };
}

/** One folder for each channel. */
function mountPathsOf({ inputs, workload }: Order, volume: Volume): string[] {
  if (inputs.path === undefined)
    throw usageError(`--path is required to mount ${workload.name}.`, 'Name the folder to mount it at.');
  const folder = fullFolder('--path', inputs.path, isSmb(volume));
  const length = volume.numChannels;
  if (!length)
    throw new RsctlError('failed', `The console did not say how many channels ${workload.name} has.`);
  return length === 1 ? [folder] : Array.from({ length }, (_, at) => placedIn(folder, `channel${at}`));
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: hosts },
  mount: {
    optionsAt: 'input.params',
    reserved: ['managedVolumeSlaExportConfig.hostId', 'managedVolumeSlaExportConfig.hostMountPaths'],
    hasOnlySchema: true,
    async plan(order) {
      const snapshot = await order.snapshot();
      const volume = await readVolume(order.session, order.workload.id);
      const { id } = snapshot;
      const archive = archiveOf(snapshot);
      const locationId = archive?.id;
      const shareType = volume.protocol ? asSent(volume.protocol) : undefined;
      if (isAlwaysMounted(volume)) {
        const clients = await clientsOf(order, volume);
        const facts = {
          'Open to': (clients.hostPatterns ?? clients.smbValidIps)?.join(', '),
          'From archive': archive?.name,
        };
        const params = {
          locationId,
          managedVolumeExportConfig: { shareType, managedVolumePatchConfig: clients },
        };
        return change(share, { input: { id, params } }, await recoveryJob(order, { facts }));
      }
      const hostId = (await order.requireDestination('host')).id;
      const hostMountPaths = mountPathsOf(order, volume);
      const facts = { 'Mounted at': hostMountPaths.join(', '), 'From archive': archive?.name };
      const config = { hostId, hostMountPaths, managedVolumeExportConfig: { shareType } };
      const params = { locationId, managedVolumeSlaExportConfig: config };
      return change(mountOnHost, { input: { id, params } }, await recoveryJob(order, { facts }));
    },
  },
  liveMounts: {
    unmount: async (order) => change(unmount, { input: { id: order.mount.id } }, await mountJob(order)),
    list: async ({ api }) =>
      (await api.all(liveMounts, {})).map(
        ({ id, name, cluster, managedVolume, sourceSnapshot, channels }) => ({
          id,
          name,
          source: managedVolume,
          cluster,
          host: { name: channels?.map((one) => `${one.floatingIpAddress}:${one.mountPath}`).join(', ') },
          status: channels?.length ? 'MOUNTED' : 'MOUNTING',
          mountedAt: channels?.[0]?.exportDate,
          recoveryPointAt: sourceSnapshot?.date,
        }),
      ),
  },
};
