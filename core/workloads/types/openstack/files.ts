import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { clusterRequest } from '../../kit/cluster';
import { intoFolders } from '../../kit/files';
import { downloadFromLocation } from '../../kit/snapshot-downloads';

export const files = intoFolders(
  clusterRequest('restoreOpenstackVmSnapshotFiles', 'RestoreOpenstackVmSnapshotFilesInput!'),
);

const download = downloadFromLocation(
  'downloadOpenstackSnapshotFromLocation',
  'DownloadOpenstackSnapshotFromLocationInput!',
);

export const downloads: SnapshotDownloads = { archived: download, replica: download };
