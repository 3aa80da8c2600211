import { iso, SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { BackupOrder } from '../../declaration/workload-type';
import { clusterRequest, followRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { inPlace, ontoItself, overwriting, told, type Placement } from '../../kit/database-copies';
import type { SOURCE_OPTIONS } from './index';
import { rangesOf, sourcesManaged } from './sources';

const takeSnapshot = clusterRequest(
  'createOpsManagerManagedMongoSourceOnDemandSnapshot',
  'CreateOpsManagerManagedSourceOnDemandSnapshotInput!',
);
const recover = clusterRequest(
  'recoverOpsManagerManagedMongoSource',
  'RecoverOpsManagerManagedMongoSourceInput!',
);

const sourceById = query('mongoSource', { fid: 'UUID!' }, { managementType: str });

async function assertManaged({ session, workload: { id, name } }: BackupOrder | RecoveryOrder) {
  const source = await session.api.send(sourceById, { fid: id });
  if (told(source?.managementType, `how ${name} is managed`) === 'OPSMANAGER') return;
  throw usageError(
    `${name} is not managed by Ops Manager, so it is backed up and recovered by database.`,
    'See them with: rsctl workload list --type mongodb',
  );
}

export async function backup(order: BackupOrder) {
  const { session, workload, type, slaId, changeSpec } = order;
  await assertManaged(order);
  const outcome = await followRequest(session, workload, type, 'BACKUP');
  return change(
    takeSnapshot,
    { input: { id: workload.id, config: { slaId, isFullbackup: false } } },
    { ...changeSpec, outcome },
  );
}

async function recoverOnto(
  order: RecoveryOrder<typeof SOURCE_OPTIONS.restore>,
  targetId: string,
  placement: Placement,
) {
  const { path } = order.inputs;
  await assertManaged(order);
  const point = await order.pointInTime();
  // Without the folder, the cluster falls back to the snapshot before that moment.
  if (!point.snapshotId && !path)
    throw usageError(
      '--path is required between snapshots: a folder for oplogs that the cluster and the Ops Manager agents can reach.',
    );
  // The cluster takes the latest snapshot *before* the time, so a snapshot's own time could mean the one before it.
  const time = point.snapshotId ? (Math.floor(point.time / SECOND) + 1) * SECOND : point.time;
  // With a folder, it would replay oplogs up to that later time.
  const folder = point.snapshotId ? undefined : path;
  const config = {
    sourceMongoClusterId: order.workload.id,
    targetMongoClusterId: targetId,
    restoreTime: iso(time),
    oplogDumpDirPath: folder,
  };
  const job = await recoveryJob(order, {
    ...placement,
    facts: { ...placement.facts, Folder: folder },
    warnings: present([
      ...(placement.warnings ?? []),
      path !== folder && 'A snapshot needs no oplogs, so --path is not used.',
    ]),
  });
  return change(recover, { input: { config } }, job);
}

const method = {
  hasOnlySchema: true,
  reserved: ['sourceMongoClusterId', 'targetMongoClusterId', 'restoreTime', 'oplogDumpDirPath'],
} as const;

export const recovery: Recovery<typeof SOURCE_OPTIONS> = {
  destinations: { instance: sourcesManaged('OPSMANAGER') },
  logRanges: (session, { id }) => rangesOf(session, { source: id }),
  restore: { ...method, plan: (order) => recoverOnto(order, order.workload.id, inPlace(order)) },
  export: {
    ...method,
    async plan(order) {
      const { id, name } = await order.requireDestination('instance');
      if (id === order.workload.id) throw ontoItself(order);
      return recoverOnto(order, id, overwriting(order, order.inputs.overwrite, `all data in ${name}`));
    },
  },
};
