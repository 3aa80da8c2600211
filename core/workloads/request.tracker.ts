import { usageError } from '#core/base/errors';
import { findWorkloadType } from './registry';
import { defineTracker } from '#core/engine/jobs/job';
import { statusOfRequest } from '#core/engine/jobs/request-status';

/** A request on a cluster. Each workload type has a query of its own for it, and the id alone lacks the cluster. */
export default defineTracker({
  parts: ['type', 'clusterId', 'requestId'],
  async poll(session, { type, clusterId, requestId }) {
    const poll = findWorkloadType(type)?.poll;
    if (!poll) throw usageError(`The job handle is damaged: "${type}" jobs are not followed this way.`);
    return statusOfRequest(await poll(session, clusterId, requestId));
  },
});
