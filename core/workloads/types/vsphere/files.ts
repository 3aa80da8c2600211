import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';
import { wrapped } from '../../kit/files';
import { parentOf } from '../../kit/paths';

const restoreFiles = clusterRequest('vsphereVmRecoverFilesNew', 'VsphereVmRecoverFilesNewInput!');
const restoreArchived = clusterRequest(
  'vsphereSnapshotRestoreFilesFromLocation',
  'VsphereSnapshotRestoreFilesFromLocationInput!',
);
const downloadFiles = clusterRequest(
  'vsphereVmDownloadSnapshotFiles',
  'VsphereVmDownloadSnapshotFilesInput!',
);

export const files: FileRecovery = {
  signsInToGuest: true,
  restore(order) {
    const { snapshotId: id, workload, guest, useAgent, changeSpec } = order;
    const config = {
      restoreConfig: wrapped(
        order.paths.map((path) => ({ path, restorePath: order.folder ?? parentOf(path) })),
      ),
      ignoreErrors: false,
      shouldUseAgent: guest ? false : useAgent,
      ...(guest && { ...guest, shouldSaveCredentials: false }),
    };
    const common = { clusterUuid: workload.cluster?.id, config };
    return order.archive
      ? change(
          restoreArchived,
          { input: { snapshotFid: id, locationId: order.archive.id, ...common } },
          changeSpec,
        )
      : change(restoreFiles, { input: { id, ...common } }, changeSpec);
  },
  download: ({ snapshotId, paths, changeSpec }) =>
    change(downloadFiles, { input: { snapshotFid: snapshotId, paths } }, changeSpec),
};
