import { clusterRequest } from '../../kit/cluster';
import { intoFolders } from '../../kit/files';

export const files = intoFolders(
  clusterRequest(
    'restoreHypervVirtualMachineSnapshotFiles',
    'RestoreHypervVirtualMachineSnapshotFilesInput!',
  ),
  clusterRequest(
    'downloadHypervVirtualMachineSnapshotFiles',
    'DownloadHypervVirtualMachineSnapshotFilesInput!',
  ),
  { shouldIgnoreError: false },
);
