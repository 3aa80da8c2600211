import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { requireSecret } from '#core/engine/read/secret';
import { change } from '#core/model/action';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { OPTIONS } from './index';
import { entraType, objectsNamed, type EntraObject } from './objects';

const restoreObjects = mutation(
  'restoreAzureAdObjectsWithPasswords',
  { input: 'RestoreAzureAdObjectsWithPasswordsInput!' },
  { taskchainId: str },
);

const describe = ({ name, type, id }: EntraObject) => `${name} (${entraType.describe(type).word}, ${id})`;

/** A backup holds no passwords, so a user who is made anew needs one. */
async function passwordsFor(
  { session, inputs }: RecoveryOrder<typeof OPTIONS.restore>,
  users: EntraObject[],
) {
  if (users.length === 0) {
    if (inputs.passwordFile === undefined) return [];
    throw usageError('--password-file is only for users, and no --item is one.');
  }
  const what = 'A temporary password for the restored users';
  const password = await requireSecret(session, inputs.passwordFile, 'passwordFile', what);
  return users.map(({ id }) => ({ userId: id, password }));
}

export const recovery: Recovery<typeof OPTIONS> = {
  restore: {
    hasOnlySchema: true,
    optionsAt: 'input',
    reserved: [
      'workloadFid',
      'snapshotFid',
      'objectTypeToIdMap',
      'passwordByUserIdMap',
      'relationshipRestoreMode',
      'attributeRecoveryMode',
      'objectsToDelete',
      'ctrConfig',
      'cleanRecoverySessionId',
    ],
    async plan(order) {
      const { session, workload, inputs } = order;
      const { item = [], overwrite } = inputs;
      if (item.length === 0)
        throw usageError(
          `--item is required: ${workload.name} is restored object by object.`,
          `List them with: rsctl entra-directory objects ${workload.id}`,
        );
      const { id: snapshotId } = await order.snapshot();
      const objects = await objectsNamed(session, { workloadFid: workload.id, snapshotId }, item);
      const users = objects.filter(({ type }) => type === 'USER');
      const policyConfigs = objects
        .filter(({ type }) => type === 'CONDITIONAL_ACCESS_POLICY')
        .map(({ id }) => ({ id, recoveryMethod: 'OVERWRITE', recoveryState: 'SNAPSHOT_STATE' }) as const);
      const hasPolicies = policyConfigs.length > 0;
      const input = {
        workloadFid: workload.id,
        snapshotFid: snapshotId,
        objectTypeToIdMap: objects.map(({ id, type }) => ({ objectId: id, azureAdObjectType: type })),
        passwordByUserIdMap: await passwordsFor(order, users),
        forceChangePasswordWithMfa: false,
        relationshipRestoreMode: overwrite ? 'ROLLBACK' : 'MERGE',
        attributeRecoveryMode: overwrite
          ? 'ATTRIBUTE_RECOVERY_MODE_OVERWRITE'
          : 'ATTRIBUTE_RECOVERY_MODE_MERGE',
        objectRecoveryOptions: hasPolicies
          ? { conditionalAccessPolicyRecoveryOption: { policyConfigs } }
          : undefined,
      } as const;
      return change(
        restoreObjects,
        { input },
        {
          summary: `Restore objects of ${workload.name}, overwriting their current attributes`,
          facts: { Items: objects.map(describe).join('; ') },
          warnings: present([
            overwrite
              ? 'Members, owners and roles that were added since the snapshot are removed.'
              : 'Members, owners and roles that were added since the snapshot stay. --overwrite removes them.',
            users.length > 1 && 'All these users get the same temporary password.',
            hasPolicies &&
              'A conditional access policy that was on is enforced at once, and can lock people out.',
            ...objects.map(
              ({ name, isSynced }) =>
                isSynced &&
                `${name} is synchronized from Active Directory, which overwrites it again. Restore it there.`,
            ),
          ]),
          outcome: ({ taskchainId }) => ({ job: jobHandle('taskchain', taskchainId) }),
        },
      );
    },
  },
};
