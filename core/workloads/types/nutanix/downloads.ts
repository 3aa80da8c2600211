import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { bareDownload, downloadFromLocation } from '../../kit/snapshot-downloads';

export const downloads: SnapshotDownloads = {
  archived: bareDownload('downloadNutanixSnapshot', 'DownloadNutanixSnapshotInput!'),
  replica: downloadFromLocation('downloadNutanixVmFromLocation', 'DownloadNutanixVmFromLocationInput!'),
};
