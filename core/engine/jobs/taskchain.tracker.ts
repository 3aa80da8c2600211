import { MINUTE } from '#core/base/clock';
import { query } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { defineTracker } from './job';
import { stateOf } from './request-status';

const taskchain = query(
  'taskchain',
  { taskchainId: 'String!' },
  { state: str, progress: num, error: str, startTime: str, endTime: str },
);

/** A job that the console runs itself, for cloud and SaaS workloads. */
export default defineTracker({
  parts: ['taskchainId'],
  // The right to read a taskchain arrives after the taskchain itself.
  settlesWithin: 5 * MINUTE,
  async poll({ api }, { taskchainId }) {
    const { state, progress, error, startTime, endTime } = (await api.send(taskchain, { taskchainId })) ?? {};
    return {
      state: stateOf(state),
      reported: state,
      progress,
      error,
      startedAt: startTime,
      endedAt: endTime,
    };
  },
});
