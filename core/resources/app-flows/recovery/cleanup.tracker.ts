import { RsctlError } from '#core/base/errors';
import { findRecovery } from './orchestrated';
import { defineTracker, type JobState } from '#core/engine/jobs/job';

const STATES: Record<string, JobState> = {
  COMPLETED: 'queued',
  PAUSED: 'queued',
  CLEANUP_STARTED: 'running',
  CLEANUP_SUCCEEDED: 'succeeded',
  CLEANUP_FAILED: 'failed',
};

/** The cleanup of an orchestrated recovery, which only shows in that recovery's status. */
export default defineTracker({
  parts: ['recoveryId'],
  async poll(session, { recoveryId }) {
    const recovery = await findRecovery(session, recoveryId);
    if (!recovery) throw new RsctlError('not-found', `The console knows no recovery ${recoveryId}.`);
    return { state: STATES[recovery.status ?? ''] ?? 'unknown', reported: recovery.status };
  },
});
