import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { ChangeSpec } from '#core/model/action';
import type { MountOrder } from '../declaration/live-mount';
import type { RecoveryOrder } from '../declaration/recovery';
import { followRequest } from './cluster';

type Spec = ChangeSpec<RequestStatus>;

/** The review and the outcome of a recovery that runs as a job on the workload's cluster. */
export const recoveryJob = async (
  { session, workload, type, changeSpec }: RecoveryOrder,
  more: Partial<Omit<Spec, 'outcome'>>,
): Promise<Spec> => ({
  ...changeSpec,
  ...more,
  outcome: await followRequest(session, workload, type, 'RECOVERY'),
});

/** The same for a change to a live mount. */
export const mountJob = async (order: MountOrder): Promise<Spec> => ({
  ...order.changeSpec,
  outcome: await order.follow(),
});
