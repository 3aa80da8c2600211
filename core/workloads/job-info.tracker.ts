import { readJobInfo } from './kit/job-info';
import { isKind, usageError } from '#core/base/errors';
import { findWorkloadType } from './registry';
import { statusOfNextSeries } from '#core/engine/jobs/event-status';
import { defineTracker } from '#core/engine/jobs/job';
import { parseMarker } from '#core/engine/jobs/next-event.tracker';

/** A job that only `jobInfo` reports on. That is for administrators and gives no reason, so events fill in. */
export const jobInfoTracker = (eventType: 'BACKUP' | 'RECOVERY') =>
  defineTracker({
    parts: ['type', 'clusterId', 'objectId', 'after', 'requestId'],
    async poll(session, { type, clusterId, objectId, after, requestId }) {
      const details = findWorkloadType(type)?.jobInfo?.(objectId);
      if (!details) throw usageError(`The job handle is damaged: "${type}" jobs are not followed this way.`);
      const fromEvents = () => statusOfNextSeries(session, objectId, eventType, parseMarker(after));
      try {
        const { state, reported } = await readJobInfo(session, {
          ...details,
          requestId,
          clusterUuid: clusterId,
        });
        const event = state === 'failed' ? await fromEvents().catch(() => undefined) : undefined;
        return { state, reported, error: event?.doubt ? undefined : event?.error };
      } catch (error) {
        if (isKind(error, 'forbidden')) return fromEvents();
        throw error;
      }
    },
  });

export default jobInfoTracker('BACKUP');
