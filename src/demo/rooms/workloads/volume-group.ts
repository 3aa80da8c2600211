import { definePart, invalid, stableUuid, type Workload } from '../../kit';
import { onCluster } from '../../kit/backups';
import { hostOn, preparing, recovering, snapshotOfType } from '../../kit/file-recovery';
import { shareMounts } from '../../kit/share-mounts';
import { download } from '../data-protection/snapshot-changes';

const TYPES = /^(Windows)?VolumeGroup$/;

const mounts = shareMounts('volume group');

const volumesOf = ({ id }: Workload) =>
  ['C:\\', 'D:\\'].map((drive) => ({ volumeId: stableUuid('volume', id, drive), mountPointsOpt: [drive] }));

interface Mounting {
  id: string;
  config: { targetHostId?: string; volumeConfigs: { volumeId: string; mountPointOnHost?: string }[] };
}

interface Restoring {
  id: string;
  config: { targetHostId?: string; restoreConfigs: { path: string; restorePath: string }[] };
}

export default definePart({
  fields: {
    snapshot: ({ workload }) =>
      TYPES.test(workload.objectType) && {
        subObjs: () => volumesOf(workload).map((volumeGroupSubObj) => ({ subObj: { volumeGroupSubObj } })),
      },
  },
  queries: { volumeGroupMounts: mounts.list },
  mutations: {
    createOnDemandVolumeGroupBackup: onCluster('VolumeGroup', 'WindowsVolumeGroup'),
    startVolumeGroupMount({ input: { id, config } }: { input: Mounting }, context) {
      const snapshot = snapshotOfType(context, TYPES, id);
      const { workload } = snapshot;
      const { targetHostId, volumeConfigs } = config;
      const known = volumesOf(workload).map(({ volumeId }) => volumeId);
      if (volumeConfigs.length === 0 || volumeConfigs.some(({ volumeId }) => !known.includes(volumeId)))
        throw invalid('A volume is not in the snapshot');
      if (!targetHostId && volumeConfigs.some((one) => one.mountPointOnHost))
        throw invalid('A mount point needs a host');
      const targetHostName = targetHostId && hostOn(context, snapshot, targetHostId);
      return mounts.start(context, snapshot, (_, mountTimestamp) => ({
        isReady: true,
        mountTimestamp,
        nodeIp: '10.1.0.11',
        targetHostId,
        targetHostName,
        sourceVolumeGroupId: workload.id,
        sourceHost: { name: workload.location },
      }));
    },
    deleteVolumeGroupMount: mounts.unmount,
    restoreVolumeGroupSnapshotFiles({ input: { id, config } }: { input: Restoring }, context) {
      const { targetHostId, restoreConfigs } = config;
      const host = targetHostId && hostOn(context, snapshotOfType(context, TYPES, id), targetHostId);
      return recovering(context, TYPES, id, restoreConfigs, host);
    },
    downloadVolumeGroupSnapshotFiles: preparing(TYPES),
    downloadVolumeGroupSnapshotFromLocation: download(TYPES, 'replica'),
  },
});
