import { clusterRequest } from '../../kit/cluster';
import { intoFolders } from '../../kit/files';

export const files = intoFolders(
  clusterRequest('restoreFilesNutanixSnapshot', 'RestoreFilesNutanixSnapshotInput!'),
  clusterRequest('downloadFilesNutanixSnapshot', 'DownloadFilesNutanixSnapshotInput!'),
  { ignoreErrors: false },
);
