import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { downloadFromLocation } from '../../kit/snapshot-downloads';

export const downloads: SnapshotDownloads = {
  archived: downloadFromLocation(
    'downloadOracleSnapshotFromLocationV2',
    'DownloadOracleSnapshotFromLocationV2Input!',
  ),
};
