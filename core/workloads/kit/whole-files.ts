import { RsctlError, usageError } from '#core/base/errors';
import { pagedQuery } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { FileRecovery } from '../declaration/files';
import type { RecoveryMethod, RecoveryOrder } from '../declaration/recovery';
import { archiveOf } from './archives';
import { recoveryJob } from './cluster-recovery';
import type { host, path } from './options';
import { fullFolder, hasDrive } from './paths';

const browse = pagedQuery(
  'browseSnapshotFileConnection',
  { snapshotFid: 'UUID!', path: 'String!' },
  { absolutePath: str },
);

/** No call takes a whole snapshot, so it is asked for by all that lies at its top. */
async function everythingIn(order: RecoveryOrder) {
  const { session, workload } = order;
  const snapshot = await order.snapshot();
  const rows =
    snapshot.isIndexed === false
      ? []
      : await session.api.all(browse, { snapshotFid: snapshot.id, path: '/' });
  const paths = rows.flatMap((row) => row.absolutePath || []);
  if (paths.length === 0 || paths.length < rows.length) {
    const reason = snapshot.isIndexed === false ? 'is not indexed' : 'shows no files, or some with no path';
    throw new RsctlError('failed', `Snapshot ${snapshot.id} ${reason}, so what to recover is not known.`, {
      hint: `Choose another with --snapshot or --at. See: rsctl snapshot list ${workload.id}`,
    });
  }
  const archive = archiveOf(snapshot);
  const facts = { Files: paths.join(', '), 'From archive': archive?.name };
  return { facts, files: { session, workload, snapshotId: snapshot.id, paths, archive } };
}

/** `workload restore` and `export` for a type that only recovers by path. */
export function wholeRecovery(
  restoreFiles: NonNullable<FileRecovery['restore']>,
  settings: Omit<RecoveryMethod, 'plan'>,
) {
  return {
    restore: {
      ...settings,
      async plan(order: RecoveryOrder) {
        const { facts, files } = await everythingIn(order);
        const warnings = ['Files that were made since the snapshot are not removed.'];
        return restoreFiles({ ...files, changeSpec: await recoveryJob(order, { facts, warnings }) });
      },
    },
    export: {
      ...settings,
      async plan(order: RecoveryOrder<{ host: typeof host; path: typeof path }>) {
        const { facts, files } = await everythingIn(order);
        const to = await order.requireDestination('host');
        if (order.inputs.path === undefined)
          throw usageError(
            `--path is required to export ${order.workload.name}.`,
            'Name the folder for the copy.',
          );
        const folder = fullFolder('--path', order.inputs.path, files.paths.some(hasDrive));
        const changeSpec = await recoveryJob(order, {
          summary: `Export the files of ${order.workload.name} into ${folder} on ${to.name}`,
          risk: 'destructive',
          facts,
          warnings: [`Files of the same name in ${folder} on ${to.name} are overwritten, if there are any.`],
        });
        return restoreFiles({ ...files, host: to, folder, changeSpec });
      },
    },
  };
}
