import { RsctlError } from '#core/base/errors';
import { mutation, query, type InputOf } from '#core/console/api/operation';
import { bool, num, str } from '#core/console/api/shape';
import { requestStatus } from '#core/engine/jobs/request-status';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { followRequest } from '../../kit/cluster';
import type { OPTIONS } from './index';

const connection = {
  addressingMode: str,
  ipAddress: str,
  isConnected: bool,
  macAddress: str,
  networkAdapterType: str,
  nicIndex: num,
  vappNetworkName: str,
};

const options = query(
  'vappSnapshotInstantRecoveryOptions',
  { input: 'VappSnapshotInstantRecoveryOptionsInput!' },
  { restorableVms: [{ name: str, vcdMoid: str, storagePolicyId: str, networkConnections: [connection] }] },
);
const recover = mutation(
  'createVappsInstantRecovery',
  { input: 'CreateVappsInstantRecoveryInput!' },
  { responses: [requestStatus] },
);

export const recovery: Recovery<typeof OPTIONS> = {
  restore: {
    optionsAt: 'input',
    reserved: ['inputs'],
    hasOnlySchema: true,
    async plan(order) {
      const { session, workload, type, inputs, changeSpec } = order;
      const { powerOn = true } = inputs;
      const { id: snapshotId } = await order.snapshot();
      const vms = (await session.api.send(options, { input: { snapshotId } }))?.restorableVms ?? [];
      if (vms.length === 0)
        throw new RsctlError('failed', `The console lists no VM of ${workload.name} that can be restored.`);
      // The console's own description of each VM goes back as it came.
      const vmsToRestore = vms as InputOf<'VappVmRestoreSpecInput'>[];
      const follow = await followRequest(session, workload, type, 'RECOVERY');
      return change(
        recover,
        {
          input: {
            inputs: [{ snapshotId, config: { vmsToRestore, shouldPowerOnVmsAfterRecovery: powerOn } }],
          },
        },
        {
          ...changeSpec,
          facts: {
            Replaces: vms.map(({ name }) => name).join(', '),
            Afterwards: powerOn ? 'Powered on' : 'Powered off',
          },
          warnings: [
            'These VMs are replaced, and all that was written since the recovery point is lost.',
            'They run from backup storage until they are migrated.',
          ],
          outcome: ({ responses }) => follow(responses?.[0] ?? {}),
        },
      );
    },
  },
};
