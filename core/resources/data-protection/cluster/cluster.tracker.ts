import { usageError } from '#core/base/errors';
import { defineTracker } from '#core/engine/jobs/job';
import { requestStatus, statusOfRequest } from '#core/engine/jobs/request-status';
import { query } from '#core/model';
import { readJobInfo } from '#core/workloads/kit/job-info';
import { precheckResults } from './packages';

export const bundleStatus = query('supportBundle', { input: 'QuerySupportBundleInput!' }, requestStatus);

/** Prechecks cannot be asked for by id, so theirs is the time at which the run before ended. */
export default defineTracker({
  parts: ['kind', 'clusterUuid', 'id'],
  async poll(session, { kind, clusterUuid, id }) {
    if (kind === 'bundle')
      return statusOfRequest(await session.api.send(bundleStatus, { input: { clusterUuid, id } }));
    if (kind === 'certificate')
      return readJobInfo(session, {
        type: 'CLUSTER_WEB_CERT',
        requestId: id,
        clusterUuid,
        additionalInfo: {},
      });
    if (kind !== 'prechecks') throw usageError(`The job handle is damaged: a cluster has no "${kind}" job.`);
    const results = await session.api.with({ complete: true }).send(precheckResults, { clusterUuid });
    if (!results?.failureResults || (results.endTime ?? 0) <= Number(id)) return { state: 'running' };
    const { failureResults: failures } = results;
    if (failures.length === 0) return { state: 'succeeded' };
    const error = failures.map(({ precheckName, cause }) => `${precheckName}: ${cause}`).join(' ');
    return failures.some(({ upgradeBlocker }) => upgradeBlocker)
      ? { state: 'failed', error }
      : { state: 'partial', reported: 'warnings', error };
  },
});
