import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { FileRecovery } from '../declaration/files';
import type { ClusterRequest } from './cluster';
import { parentOf } from './paths';

export const wrapped = <Pair>(pairs: Pair[]) => pairs.map((restorePathPair) => ({ restorePathPair }));

/** For the types that always need a folder to restore into: in place means each path's own. */
export const folderPairs = (paths: string[], folder: string | undefined) =>
  paths.map((path) => {
    const restorePath = folder ?? parentOf(path);
    if (restorePath) return { path, restorePath };
    throw usageError(`${path} is a whole drive.`, 'Name the folders in it, or add --to.');
  });

export function intoFolders(
  restore: ClusterRequest,
  download?: ClusterRequest,
  options: Record<string, boolean> = {},
): FileRecovery {
  return {
    restore({ snapshotId: id, paths, folder, changeSpec }) {
      const restoreConfig = folderPairs(paths, folder);
      return change(restore, { input: { id, config: { restoreConfig, ...options } } }, changeSpec);
    },
    download:
      download &&
      (({ snapshotId: id, paths, changeSpec }) =>
        change(download, { input: { id, config: { paths } } }, changeSpec)),
  };
}
