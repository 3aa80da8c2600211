import { countOf } from '#core/base/text';
import { huntDetail } from './hunts';
import { defineTracker, hasEnded, type JobState } from '#core/engine/jobs/job';

const STATES: Record<string, JobState> = {
  PENDING: 'queued',
  IN_PROGRESS: 'running',
  CANCELING: 'running',
  SUCCEEDED: 'succeeded',
  PARTIALLY_SUCCEEDED: 'partial',
  FAILED: 'failed',
  ABORTED: 'failed',
  CANCELED: 'canceled',
};

/** A threat hunt. "Succeeded" only means that it ran, so its matches are announced too. */
export default defineTracker({
  parts: ['huntId'],
  async poll(session, { huntId }) {
    const hunt = await session.api.send(huntDetail, { huntId });
    const state = STATES[hunt?.status ?? ''] ?? 'unknown';
    const hasMatches = hunt?.totalMatchedSnapshots || hunt?.totalUniqueFileMatches;
    if (hasEnded({ state }) && hasMatches) {
      const where = hunt.totalMatchedSnapshots
        ? ` in ${countOf(hunt.totalMatchedSnapshots, 'snapshot')}`
        : '';
      session.notify({
        level: 'warning',
        message: `MATCHES FOUND${where}. See: rsctl threat-hunt results ${huntId}`,
      });
    }
    const status = { state, reported: hunt?.status, startedAt: hunt?.startTime, endedAt: hunt?.endTime };
    if (state === 'succeeded' && !hasMatches && !hunt?.totalScannedSnapshots) {
      const error = `it scanned no snapshots, so it proves nothing. See why with: rsctl threat-hunt results ${huntId}`;
      return { ...status, state: 'failed', error };
    }
    return state === 'succeeded' && hunt?.hashCatalogLimitExceeded
      ? { ...status, state: 'partial', error: 'it reached the limit of matches, so it is not conclusive.' }
      : status;
  },
});
