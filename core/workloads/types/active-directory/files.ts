import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';

const prepare = clusterRequest(
  'createActiveDirectoryDownloadFilesJob',
  'CreateActiveDirectoryDownloadFilesJobInput!',
);

const diskOf = (path: string) => /^\/?([a-z]):/i.exec(path)?.[1]?.toUpperCase();

export const files: FileRecovery = {
  restore({ workload }) {
    throw usageError(
      `${workload.name}: the API cannot restore files to a domain controller.`,
      'Get them with: rsctl file download',
    );
  },
  download({ snapshotId: id, paths, changeSpec }) {
    if (new Set(paths.map(diskOf)).size > 1)
      throw usageError("A controller's files are downloaded from one disk at a time.");
    return change(prepare, { input: { id, config: { paths } } }, changeSpec);
  },
};
