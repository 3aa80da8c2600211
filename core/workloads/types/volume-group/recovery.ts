import { RsctlError, usageError } from '#core/base/errors';
import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { readiness } from '../../kit/databases';
import { fileHosts } from '../../kit/file-hosts';
import { fullFolder, hasDrive, placedIn, segmentsOf } from '../../kit/paths';
import type { OPTIONS } from './index';

const mount = clusterRequest('startVolumeGroupMount', 'StartVolumeGroupMountInput!');
const unmount = clusterRequest('deleteVolumeGroupMount', 'DeleteVolumeGroupMountInput!');

const volumesOfSnapshot = query(
  'snapshot',
  { snapshotFid: 'UUID!' },
  { subObjs: [{ subObj: { volumeGroupSubObj: { volumeId: str, mountPointsOpt: [str] } } }] },
);

const liveMounts = pagedQuery(
  'volumeGroupMounts',
  {},
  {
    ...named,
    isReady: bool,
    mountTimestamp: str,
    nodeIp: str,
    targetHostId: str,
    targetHostName: str,
    sourceVolumeGroupId: str,
    sourceHost: { name: str },
    sourceSnapshot: { date: str },
    cluster: named,
  },
);

/** `d`, `D:` and `D:\` are one volume. */
const plain = (name: string) => segmentsOf(name).join('/').toLowerCase().replace(/:$/, '');

async function chosenVolumes({ session, inputs }: RecoveryOrder<typeof OPTIONS.mount>, snapshotFid: string) {
  const parts = (await session.api.send(volumesOfSnapshot, { snapshotFid }))?.subObjs ?? [];
  const volumes = parts.flatMap(({ subObj }) => {
    const { volumeId: id, mountPointsOpt } = subObj?.volumeGroupSubObj ?? {};
    return id ? [{ id, name: mountPointsOpt?.[0] ?? id }] : [];
  });
  if (volumes.length === 0)
    throw new RsctlError('failed', `The console lists no volume in snapshot ${snapshotFid}.`);
  const chosen = inputs.item?.map((text) => {
    const found = volumes.find(({ id, name }) => id === text || plain(name) === plain(text));
    if (found) return found;
    const hint = `It has ${volumes.map(({ name }) => name).join(', ')}`;
    throw new RsctlError('not-found', `The snapshot has no volume "${text}".`, { hint });
  });
  return [...new Set(chosen ?? volumes)];
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: (asked) => fileHosts(asked, 'WINDOWS_HOST_ROOT') },
  mount: {
    reserved: ['targetHostId', 'volumeConfigs'],
    hasOnlySchema: true,
    async plan(order) {
      const { path } = order.inputs;
      const { id } = await order.snapshot();
      const volumes = await chosenVolumes(order, id);
      // With no host the volumes are only shared, and somebody must be let in.
      const host = await (order.options.smbValidIps
        ? order.destination('host')
        : order.requireDestination('host'));
      if (path !== undefined && !host) throw usageError('--path needs --host.');
      const folder = path === undefined ? undefined : fullFolder('--path', path, true);
      const volumeConfigs = volumes.map(({ id: volumeId, name }) => ({
        volumeId,
        mountPointOnHost:
          folder && placedIn(folder, hasDrive(name) ? name : volumeId.replace(/[^\w-]+/g, '-')),
      }));
      const facts = {
        Volumes: volumes.map(({ name }) => name).join(', '),
        'Mounted at': folder && volumeConfigs.map((volume) => volume.mountPointOnHost).join(', '),
      };
      const input = { id, config: { targetHostId: host?.id, volumeConfigs } };
      return change(mount, { input }, await recoveryJob(order, { facts }));
    },
  },
  liveMounts: {
    unmount: async (order) => change(unmount, { input: { id: order.mount.id } }, await mountJob(order)),
    list: async ({ api }) =>
      (await api.all(liveMounts, {})).map((row) => ({
        id: row.id,
        name: row.name,
        source: { id: row.sourceVolumeGroupId, name: row.sourceHost?.name },
        cluster: row.cluster,
        host: { id: row.targetHostId, name: row.targetHostName ?? row.nodeIp },
        status: readiness(row.isReady),
        mountedAt: row.mountTimestamp,
        recoveryPointAt: row.sourceSnapshot?.date,
      })),
  },
};
