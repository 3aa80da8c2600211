import { defineTracker } from '#core/engine/jobs/job';
import { stateOf } from '#core/engine/jobs/request-status';
import { num, query, str } from '#core/model';
import { isSameVersion, upgradeState } from './upgrade-state';

const download = query(
  'downloadPackageStatus',
  { clusterUuid: 'UUID!' },
  { description: str, downloadJobInfo: { jobInstanceId: str, status: str, progress: num } },
);

/** A download is done when the cluster has the version. Its status may still be that of an earlier one. */
export default defineTracker({
  parts: ['clusterUuid', 'version', 'jobId'],
  async poll({ api }, { clusterUuid, version, jobId }) {
    const cluster = await api.send(upgradeState, { clusterUuid });
    if (isSameVersion(cluster?.cdmUpgradeInfo?.downloadedVersion, version)) return { state: 'succeeded' };
    const status = await api.send(download, { clusterUuid });
    const job = status?.downloadJobInfo;
    if (!job?.jobInstanceId?.startsWith(jobId)) return { state: 'unknown' };
    const state = stateOf(job.status);
    const error = state === 'failed' ? status?.description : undefined;
    return {
      state: state === 'succeeded' ? 'running' : state,
      reported: job.status,
      progress: job.progress,
      error,
    };
  },
});
