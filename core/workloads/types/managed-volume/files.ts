import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';

const download = clusterRequest('downloadManagedVolumeFiles', 'DownloadManagedVolumeFilesInput!');
const downloadArchived = clusterRequest(
  'downloadFilesManagedVolumeSnapshotFromArchivalLocation',
  'CreateMVDownloadFilesFromArchivalLocationJobInput!',
);

export const files: FileRecovery = {
  download: ({ snapshotId, paths, archive, changeSpec }) =>
    archive
      ? change(
          downloadArchived,
          { input: { snapshotId, locationId: archive.id, config: { paths } } },
          changeSpec,
        )
      : change(download, { input: { id: snapshotId, config: { paths } } }, changeSpec),
};
