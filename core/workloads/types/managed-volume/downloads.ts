import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { downloadFromLocation } from '../../kit/snapshot-downloads';

const download = downloadFromLocation(
  'downloadManagedVolumeFromLocation',
  'DownloadManagedVolumeFromLocationInput!',
);

export const downloads: SnapshotDownloads = { archived: download, replica: download };
