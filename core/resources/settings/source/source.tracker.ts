import { usageError } from '#core/base/errors';
import { defineTracker, endedBadly, hasEnded, type JobStatus } from '#core/engine/jobs/job';
import { statusOfRequest } from '#core/engine/jobs/request-status';
import { readJobInfo } from '#core/workloads/kit/job-info';
import { KINDS } from './kinds';

/** The requests that add, edit, refresh or delete a data source. Prism Central starts one for each element. */
export default defineTracker({
  parts: ['kind', 'verb', 'clusterUuid', 'requestIds'],
  async poll(session, { kind: key, verb, clusterUuid, requestIds }) {
    const kind = KINDS.find((known) => known.key === key);
    async function read(id: string): Promise<JobStatus> {
      if (kind?.poll)
        return statusOfRequest(await session.api.send(kind.poll, { input: { id, clusterUuid } }));
      const type = kind?.jobType?.(verb);
      if (!type) throw usageError(`The job handle is damaged: "${key}" jobs are not followed this way.`);
      return readJobInfo(session, { type, requestId: id, clusterUuid, additionalInfo: {} });
    }
    const all = await Promise.all(requestIds.split(',').map(read));
    return all.find((status) => !hasEnded(status)) ?? all.find(endedBadly) ?? all[0] ?? { state: 'unknown' };
  },
});
