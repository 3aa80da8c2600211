import { MINUTE } from '#core/base/clock';
import { fileById } from './center';
import { defineTracker, type JobState } from '#core/engine/jobs/job';

const STATES = new Map<unknown, JobState>([
  ['PENDING', 'queued'],
  ['IN_PROGRESS', 'running'],
  ['READY', 'succeeded'],
  ['FAILED', 'failed'],
  ['INVALID', 'failed'],
]);

/** A file that the console is preparing for the download center. */
export default defineTracker({
  parts: ['externalId'],
  settlesWithin: 5 * MINUTE,
  async poll(session, { externalId }) {
    const { status, createdAt, completedAt } = await fileById(session, externalId);
    const state = STATES.get(status) ?? 'unknown';
    const error = state === 'failed' ? 'the console could not prepare the file.' : undefined;
    return { state, reported: status, startedAt: createdAt, endedAt: completedAt, error };
  },
});
