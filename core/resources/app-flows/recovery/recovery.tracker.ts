import { iso } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import { failuresOf, findRecovery, type OrchestratedRecovery } from './orchestrated';
import { defineTracker, type JobState } from '#core/engine/jobs/job';

const OUTCOMES: Record<string, JobState> = {
  SUCCEEDED: 'succeeded',
  PARTIALLY_SUCCEEDED: 'partial',
  FAILED: 'failed',
};

/** The status only says that it has ended. How it went is in the outcome. */
function stateOf({ status, recoveryOutcome }: OrchestratedRecovery): JobState {
  if (status === 'QUEUED') return 'queued';
  if (status === 'ONGOING') return 'running';
  if (!/^(COMPLETED|DONE|LOCKED|CLEANUP_\w+)$/.test(status ?? '')) return 'unknown';
  return OUTCOMES[recoveryOutcome ?? ''] ?? 'unknown';
}

/** An orchestrated recovery, from a plan or ad hoc. */
export default defineTracker({
  parts: ['recoveryId'],
  async poll(session, { recoveryId }) {
    const recovery = await findRecovery(session, recoveryId);
    if (!recovery) throw new RsctlError('not-found', `The console knows no recovery ${recoveryId}.`);
    const { status, progress, startTime, endTime } = recovery;
    const error = failuresOf(recovery);
    // It would stay so for ever, unless someone acts.
    if (status === 'PAUSED')
      throw new RsctlError('pending', `The recovery is paused${error ? `: ${error}` : '.'}`, {
        hint: `Go on with: rsctl recovery resume ${recoveryId}`,
      });
    return {
      state: stateOf(recovery),
      reported: status,
      progress,
      error,
      startedAt: startTime ? iso(startTime) : null,
      endedAt: endTime ? iso(endTime) : null,
    };
  },
});
