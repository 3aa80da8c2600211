import { chooseOne } from '#core/base/choose';
import { groupBy, uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { RecoveryOrder } from '../../declaration/recovery';
import { readControllers } from './domains';
import type { OPTIONS } from './index';

const restoreForest = mutation(
  'restoreActiveDirectoryForestV2',
  { input: 'RestoreActiveDirectoryForestV2Input!' },
  { taskchainId: str },
);

/** The target stands for the root domain. The API does not list a forest's domains, so the user names the rest. */
export async function planForest(order: RecoveryOrder<typeof OPTIONS.restore>) {
  const { session, workload, inputs } = order;
  const point = await order.snapshot();
  const { all, domainOf } = await readControllers(session);
  const root = domainOf(workload);
  const isAbove = (name: string) => root.name.toLowerCase().endsWith(`.${name.toLowerCase()}`);
  const parent = all.map((one) => one.activeDirectoryDomain?.domainName).find((one) => one && isAbove(one));
  if (parent)
    throw usageError(
      `${root.name} lies below ${parent}, so it is not the root of its forest.`,
      `Restore a controller of the root domain, and name ${workload.name} with --controller.`,
    );

  const primaries = all.filter(({ isReplica }) => !isReplica);
  const others = (inputs.controller ?? []).map((text) =>
    chooseOne('domain controller', text, primaries, { flag: '--controller' }),
  );
  const members = [{ domain: root, snapshotId: point.id, text: `${workload.name} (${root.name})` }];
  for (const { id, name } of uniqueBy(others, (one) => one.id)) {
    if (id === workload.id) continue;
    const [other] = await order.findWorkloads(id ?? '');
    if (!other) throw new RsctlError('failed', `The console's inventory does not list ${name}.`);
    const snapshot = await order.snapshotAlong(other, Date.parse(point.date));
    const domain = domainOf(other);
    const text = `${other.name} (${domain.name}) from ${snapshot.description}`;
    members.push({ domain, snapshotId: snapshot.id, text });
  }

  const domainConfigs = [...groupBy(members, ({ domain }) => domain.sid)].map(([domainSid, inDomain]) => ({
    domainSid,
    dcConfigs: inDomain.map(({ snapshotId }) => ({
      snapshotId,
      recoveryMethod: 'DC_RECOVERY_METHOD_SYSTEM_STATE' as const,
      unselectedDcBehavior: 'UNSELECTED_DC_BEHAVIOR_KEEP' as const,
    })),
  }));
  return change(
    restoreForest,
    { input: { domainConfigs, forestConfig: { forestId: root.sid, recoveryPointInTime: point.date } } },
    {
      summary: `Restore the forest ${root.name}, overwriting the system state of its controllers`,
      facts: { Controllers: members.map(({ text }) => text).join('; ') },
      warnings: [
        'Every change to these domains since the recovery point is lost, passwords included.',
        'Controllers that are not named stay as they are. Shut them down first, or they replicate their data back.',
      ],
      outcome: ({ taskchainId }) => ({ job: jobHandle('taskchain', taskchainId) }),
    },
  );
}
