import { RsctlError, usageError } from '#core/base/errors';
import { pagedQuery, query } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { FileRecovery, FileRestoreOrder } from '../../declaration/files';
import type { Recovery } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { identified, onClusterOf } from '../../kit/destinations';
import { segmentsOf } from '../../kit/paths';
import { wholeRecovery } from '../../kit/whole-files';
import type { OPTIONS } from './index';

const recover = clusterRequest('recoverCloudDirectNasShare', 'RecoverCloudDirectNasShareInput!');
const oneShare = query('cloudDirectNasShare', { fid: 'UUID!' }, { name: str });
const shares = pagedQuery(
  'cloudDirectNasShares',
  { filter: '[Filter!]' },
  { ...named, cloudDirectNasSystem: { name: str } },
);

function refuseNested(paths: string[]): void {
  const keyOf = (path: string) => `${segmentsOf(path).join('/')}/`;
  for (const outer of paths) {
    const inner = paths.find((path) => path !== outer && keyOf(path).startsWith(keyOf(outer)));
    if (inner)
      throw usageError(`${inner} lies in ${outer}, and this type cannot take both.`, 'Leave one out.');
  }
}

async function restore({ session, workload, snapshotId, paths, folder, host, changeSpec }: FileRestoreOrder) {
  refuseNested(paths);
  // An empty destination is only known to mean the source share itself.
  if (host && !folder) throw usageError(`--to is required to restore to ${host.name}.`);
  const srcShareName = (await session.api.send(oneShare, { fid: workload.id }))?.name;
  if (!srcShareName)
    throw new RsctlError('failed', `The console did not name the share of ${workload.name}.`);
  const restorePathPairList = paths.map((srcPath) => ({ srcPath, dstPath: folder ?? '' }));
  const input = { snapshotFid: snapshotId, srcShareName, destShareFid: host?.id, restorePathPairList };
  return change(recover, { input }, changeSpec);
}

export const files: FileRecovery = { restore, restoresElsewhere: true };

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: {
    async host({ session, workload }) {
      const rows = await session.api.all(shares, { filter: onClusterOf(workload) });
      return identified(
        rows.map(({ id, name, cloudDirectNasSystem: system }) => ({ id, name, location: system?.name })),
      );
    },
  },
  ...wholeRecovery(restore, {
    optionsAt: 'input',
    reserved: ['snapshotFid', 'srcShareName', 'destShareFid', 'restorePathPairList'],
  }),
};
