import { change } from '#core/model/action';
import type { SnapshotDownload, SnapshotDownloads } from '../../declaration/snapshot-download';
import { clusterRequest } from '../../kit/cluster';
import { intoFolders } from '../../kit/files';

export const files = intoFolders(
  clusterRequest('restoreFilesFromFusionComputeSnapshot', 'RestoreFilesFromFusionComputeSnapshotInput!'),
  clusterRequest('downloadFilesFromFusionComputeSnapshot', 'DownloadFilesFromFusionComputeSnapshotInput!'),
);

const start = clusterRequest(
  'downloadFusionComputeSnapshotFromLocation',
  'DownloadFusionComputeSnapshotFromLocationInput!',
);

const download: SnapshotDownload = {
  plan: ({ snapshotId: id, locationId, slaId, changeSpec }) =>
    change(start, { input: { id, locationId, downloadConfig: { slaId } } }, changeSpec),
};

export const downloads: SnapshotDownloads = { archived: download, replica: download };
