import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';
import { folderPairs } from '../../kit/files';

const restore = clusterRequest('restoreVolumeGroupSnapshotFiles', 'RestoreVolumeGroupSnapshotFilesInput!');
const download = clusterRequest('downloadVolumeGroupSnapshotFiles', 'DownloadVolumeGroupSnapshotFilesInput!');

export const files: FileRecovery = {
  restoresElsewhere: true,
  restore({ snapshotId: id, paths, folder, host, changeSpec }) {
    const config = {
      restoreConfigs: folderPairs(paths, folder),
      targetHostId: host?.id,
      shouldIgnoreError: false,
    };
    return change(restore, { input: { id, config } }, changeSpec);
  },
  download: ({ snapshotId: id, paths, changeSpec }) =>
    change(download, { input: { id, config: { paths } } }, changeSpec),
};
