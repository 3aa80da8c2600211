import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';
import { wrappedPairsOf } from '../../kit/files';

const restoreFiles = clusterRequest('vsphereVmRecoverFilesNew', 'VsphereVmRecoverFilesNewInput!');
const downloadFiles = clusterRequest(
  'vsphereVmDownloadSnapshotFiles',
  'VsphereVmDownloadSnapshotFilesInput!',
);

export const files: FileRecovery = {
  signsInToGuest: true,
  restore(order) {
    const { snapshotId: id, workload, guest, useAgent, changeSpec } = order;
    const config = {
      restoreConfig: wrappedPairsOf(order),
      ignoreErrors: false,
      shouldUseAgent: guest ? false : useAgent,
      ...(guest && { ...guest, shouldSaveCredentials: false }),
    };
    return change(restoreFiles, { input: { id, clusterUuid: workload.cluster?.id, config } }, changeSpec);
  },
  download: ({ snapshotId, paths, changeSpec }) =>
    change(downloadFiles, { input: { snapshotFid: snapshotId, paths } }, changeSpec),
};
