import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { isKind, usageError } from '#core/base/errors';
import { findWorkloadType } from './registry';
import { statusOfNextSeries } from '#core/engine/jobs/event-status';
import { defineTracker, type JobState } from '#core/engine/jobs/job';
import { parseMarker } from '#core/engine/jobs/next-event.tracker';

const jobInfo = query('jobInfo', { input: 'JobInfoRequest!' }, { status: str });

const STATES = new Map<unknown, JobState>([
  ['IN_PROGRESS', 'running'],
  ['SUCCESS', 'succeeded'],
  ['FAILURE', 'failed'],
]);

/** A job that only `jobInfo` reports on. That is for administrators and gives no reason, so events fill in. */
export const jobInfoTracker = (eventType: 'BACKUP' | 'RECOVERY') =>
  defineTracker({
    parts: ['type', 'clusterId', 'objectId', 'after', 'requestId'],
    async poll(session, { type, clusterId, objectId, after, requestId }) {
      const details = findWorkloadType(type)?.jobInfo?.(objectId);
      if (!details) throw usageError(`The job handle is damaged: "${type}" jobs are not followed this way.`);
      const fromEvents = () => statusOfNextSeries(session, objectId, eventType, parseMarker(after));
      try {
        const reply = await session.api.send(jobInfo, {
          input: { ...details, requestId, clusterUuid: clusterId },
        });
        const state = STATES.get(reply?.status) ?? 'unknown';
        const event = state === 'failed' ? await fromEvents().catch(() => undefined) : undefined;
        return { state, reported: reply?.status, error: event?.doubt ? undefined : event?.error };
      } catch (error) {
        if (isKind(error, 'forbidden')) return fromEvents();
        throw error;
      }
    },
  });

export default jobInfoTracker('BACKUP');
