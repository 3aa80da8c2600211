import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { downloadFromLocation } from '../../kit/snapshot-downloads';

const download = downloadFromLocation(
  'downloadActiveDirectorySnapshotFromLocation',
  'DownloadActiveDirectorySnapshotFromLocationInput!',
);

export const downloads: SnapshotDownloads = { archived: download, replica: download };
