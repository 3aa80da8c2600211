import { isSameVersion, isUnderWay, markOf, phaseOf, upgradeState } from './upgrade-state';
import { defineTracker } from '#core/engine/jobs/job';

const FAILED = /Failed|Failure/;
const SETTLED = /^(Stable|OnOldRelease|UpgradeRecommended|ReadyFor)/;

/** An upgrade has no job id. It is done when the cluster has settled on the version. */
export default defineTracker({
  parts: ['clusterUuid', 'version', 'before'],
  async poll({ api }, { clusterUuid, version, before }) {
    const cluster = await api.send(upgradeState, { clusterUuid });
    const info = cluster?.cdmUpgradeInfo;
    const reported = phaseOf(cluster);
    const startedAt = info?.upgradeStartAt;
    if (isUnderWay(cluster))
      return { state: 'running', reported, startedAt, progress: info?.overallProgress };
    if (SETTLED.test(reported) && isSameVersion(cluster?.version, version))
      return { state: 'succeeded', reported, startedAt, endedAt: info?.upgradeEndAt };
    if (markOf(cluster) === before) return { state: 'queued', reported };
    if (FAILED.test(reported)) return { state: 'failed', reported, error: info?.clusterStatus?.message };
    return { state: 'unknown', reported };
  },
});
