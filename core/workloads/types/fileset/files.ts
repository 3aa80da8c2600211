import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { RsctlError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { FileRecovery, FileRestoreOrder } from '../../declaration/files';
import { clusterRequest } from '../../kit/cluster';
import { wrapped } from '../../kit/files';
import { isWindowsPath } from '../../kit/paths';

const restoreFileset = clusterRequest('filesetRecoverFiles', 'FilesetRecoverFilesInput!');
const downloadFileset = clusterRequest('filesetDownloadSnapshotFiles', 'FilesetDownloadSnapshotFilesInput!');
const shareFileset = query('shareFileset', { fid: 'UUID!' }, { shareType: str });
const nasFileset = query('nasFileset', { fid: 'UUID!' }, { nasShare: { shareType: str } });

async function shareTypeOf({ session, workload }: FileRestoreOrder, objectType: string | undefined) {
  if (objectType !== 'ShareFileset' && objectType !== 'NAS_FILESET') return 'NoShareType';
  const { api } = session;
  const fid = workload.id;
  const share =
    objectType === 'ShareFileset'
      ? await api.send(shareFileset, { fid })
      : (await api.send(nasFileset, { fid }))?.nasShare;
  const protocol = share?.shareType?.toUpperCase();
  if (protocol === 'NFS' || protocol === 'SMB') return protocol;
  throw new RsctlError('failed', `The console did not say whether ${workload.name} is an NFS or SMB share.`);
}

export const files: FileRecovery = {
  async restore(order) {
    const { snapshotId, workload, paths, changeSpec } = order;
    // The reporting copy may say only "Fileset".
    const objectType = workload.live.objectType ?? workload.objectType;
    const shareType = await shareTypeOf(order, objectType);
    const isWindows = objectType === 'WindowsFileset' || shareType === 'SMB' || paths.some(isWindowsPath);
    // An empty folder means in place. The console reads the first list, and demands the second.
    const pairs = paths.map((path) => ({ path, restorePath: order.folder ?? '' }));
    const input = {
      snapshotFid: snapshotId,
      osType: isWindows ? 'WINDOWS' : 'LINUX',
      shareType,
      restorePathPairList: pairs,
      config: { restoreConfig: wrapped(pairs), ignoreErrors: false },
    } as const;
    return change(restoreFileset, { input }, changeSpec);
  },
  download: ({ snapshotId: id, paths, changeSpec }) =>
    change(downloadFileset, { input: { id, config: { sourceDirs: paths } } }, changeSpec),
};
