import { asSent } from '#core/console/api/operation';
import { usageError } from '#core/base/errors';
import { statusOfNextSeries } from './event-status';
import { defineTracker } from './job';

export function parseMarker(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw usageError(`The job handle is damaged: "${text}" is not a time.`);
  return Number(text);
}

/** A job with no status query, followed through the next event of its type on its object. */
export default defineTracker({
  parts: ['type', 'objectId', 'after'],
  poll: (session, { type, objectId, after }) =>
    statusOfNextSeries(session, objectId, asSent(type), parseMarker(after)),
});
