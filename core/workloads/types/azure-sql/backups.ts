import { iso } from '#core/base/clock';
import { RsctlError, usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { requireSecret } from '#core/engine/read/secret';
import type { RecoveryOrder } from '../../declaration/recovery';
import { cloudCopyName } from '../../kit/cloud-copies';
import type { OPTIONS } from '.';

type Order = RecoveryOrder<typeof OPTIONS.export>;

const keeperOf = query(
  'allSnapshotsByIds',
  { snapshotFids: '[UUID!]!', shouldShowSnapshotRetentionInfo: 'Boolean!' },
  [{ id: str, '... on PolarisSnapshot': { backupType: str } }],
);

async function isPersistent({ session }: Order, id: string) {
  const found = await session.api.send(keeperOf, {
    snapshotFids: [id],
    shouldShowSnapshotRetentionInfo: false,
  });
  const type = found?.find((snapshot) => snapshot.id === id)?.backupType;
  if (type === 'RUBRIK' || type === 'NATIVE') return type === 'RUBRIK';
  throw new RsctlError('failed', `The console did not say whether Azure or Rubrik keeps snapshot ${id}.`);
}

/** Which of the call's three sources holds the recovery point. Exactly one is set. */
export async function backupOf(order: Order, server: string) {
  const { session, workload, inputs } = order;
  const { time, snapshotId } = await order.pointInTime();
  const name = cloudCopyName(workload, inputs.name, time);
  if (snapshotId && (await isPersistent(order, snapshotId))) {
    const login = inputs.user?.trim();
    if (!login)
      throw usageError(`--user is required: a persistent backup is loaded by a SQL login of ${server}.`);
    const password = await requireSecret(
      session,
      inputs.passwordFile,
      'passwordFile',
      `the password of ${login}`,
    );
    const persistent = {
      sourceSnapshotRubrikId: snapshotId,
      authMechanism: 'SQL_AUTHENTICATION' as const,
      destinationServerCredentials: { login, password },
    };
    return { name, persistent, facts: { Name: name, Backup: 'persistent, kept by Rubrik', User: login } };
  }
  if (inputs.user !== undefined || inputs.passwordFile !== undefined)
    throw usageError(
      'Azure restores this recovery point itself, with no login.',
      'Leave out --user and --password-file.',
    );
  return snapshotId
    ? {
        name,
        longTerm: { sourceSnapshotRubrikId: snapshotId },
        facts: { Name: name, Backup: 'long-term, kept by Azure' },
      }
    : {
        name,
        moment: { restorePointInTime: iso(time) },
        facts: { Name: name, Backup: 'point in time, kept by Azure' },
      };
}
