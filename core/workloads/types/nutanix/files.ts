import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';
import { folderPairs } from '../../kit/files';

const restore = clusterRequest('restoreFilesNutanixSnapshot', 'RestoreFilesNutanixSnapshotInput!');
const restoreArchived = clusterRequest(
  'restoreNutanixVmSnapshotFilesFromArchivalLocation',
  'RestoreNutanixVmSnapshotFilesFromArchivalLocationInput!',
);
const download = clusterRequest('downloadFilesNutanixSnapshot', 'DownloadFilesNutanixSnapshotInput!');
const downloadArchived = clusterRequest(
  'downloadFilesNutanixSnapshotFromArchivalLocation',
  'CreateNutanixDownloadFilesFromArchivalLocationJobInput!',
);

export const files: FileRecovery = {
  restore({ snapshotId, paths, folder, archive, changeSpec }) {
    const config = { restoreConfig: folderPairs(paths, folder), ignoreErrors: false };
    return archive
      ? change(restoreArchived, { input: { snapshotId, locationId: archive.id, config } }, changeSpec)
      : change(restore, { input: { id: snapshotId, config } }, changeSpec);
  },
  download({ snapshotId, paths, archive, changeSpec }) {
    const config = { paths };
    return archive
      ? change(downloadArchived, { input: { snapshotId, locationId: archive.id, config } }, changeSpec)
      : change(download, { input: { id: snapshotId, config } }, changeSpec);
  },
};
