import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';
import { wrapped } from '../../kit/files';
import { isWindowsPath, placedIn } from '../../kit/paths';
import { kindOf, shareTypeOf } from './source';

const restore = clusterRequest('filesetRecoverFiles', 'FilesetRecoverFilesInput!');
const restoreArchived = clusterRequest(
  'filesetRecoverFilesFromArchivalLocation',
  'FilesetRecoverFilesFromArchivalLocationInput!',
);
const exportFiles = clusterRequest('filesetExportSnapshotFiles', 'FilesetExportSnapshotFilesInput!');
const download = clusterRequest('filesetDownloadSnapshotFiles', 'FilesetDownloadSnapshotFilesInput!');
const downloadArchived = clusterRequest(
  'filesetDownloadSnapshotFilesFromArchivalLocation',
  'FilesetDownloadSnapshotFilesFromArchivalLocationInput!',
);

export const files = {
  restoresElsewhere: true,
  async restore(order) {
    const { snapshotId, workload, paths, folder, host, archive, changeSpec } = order;
    const shareType = await shareTypeOf(order);
    const isWindows =
      kindOf(workload) === 'WindowsFileset' || shareType === 'SMB' || paths.some(isWindowsPath);
    const source = { osType: isWindows ? 'WINDOWS' : 'LINUX', shareType } as const;
    if (host) {
      if (archive) {
        throw usageError(
          `Snapshot ${snapshotId} is only in the archive ${archive.name}, from which no call goes to another host.`,
          `Bring it back first with: rsctl snapshot download ${snapshotId} --wait`,
        );
      }
      // Unlike a restore path, the guide's `dstPath` ends in the file's own name.
      const exportPathPairs = paths.map((srcPath) => ({
        exportPathPair: { srcPath, dstPath: folder ? placedIn(folder, srcPath) : srcPath },
      }));
      const to = shareType === 'NoShareType' ? { hostId: host.id } : { shareId: host.id };
      const config = { ...to, exportPathPairs, ignoreErrors: false };
      return change(exportFiles, { input: { id: snapshotId, ...source, config } }, changeSpec);
    }
    // An empty folder means in place. The console reads the first list, and demands the second.
    const pairs = paths.map((path) => ({ path, restorePath: folder ?? '' }));
    const input = {
      ...source,
      restorePathPairList: pairs,
      config: { restoreConfig: wrapped(pairs), ignoreErrors: false },
    };
    return archive
      ? change(restoreArchived, { input: { snapshotId, locationId: archive.id, ...input } }, changeSpec)
      : change(restore, { input: { snapshotFid: snapshotId, ...input } }, changeSpec);
  },
  download({ snapshotId: id, paths, archive, changeSpec }) {
    const input = { id, config: { sourceDirs: paths } };
    return archive
      ? change(downloadArchived, { input: { ...input, locationId: archive.id } }, changeSpec)
      : change(download, { input }, changeSpec);
  },
} satisfies FileRecovery;
