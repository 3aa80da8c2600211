import { mutation } from '#core/console/api/operation';
import { unnamedResult } from '#core/engine/jobs/job';
import { requestStatus } from '#core/engine/jobs/request-status';
import { change } from '#core/model/action';
import type { BackupOrder } from '../../declaration/workload-type';
import { followRequest } from '../../kit/cluster';

const takeSnapshot = mutation(
  'takeCloudDirectSnapshot',
  { input: 'TakeCloudDirectSnapshotInput!' },
  { responses: [requestStatus] },
);

export async function backUp({ session, workload, type, slaId, changeSpec }: BackupOrder) {
  const follow = await followRequest(session, workload, type, 'BACKUP');
  return change(
    takeSnapshot,
    { input: { objectFid: workload.id, slaId } },
    {
      ...changeSpec,
      outcome({ responses }) {
        const [first, ...others] = (responses ?? []).map(follow);
        if (!first) throw unnamedResult('job');
        if (others.length === 0) return first;
        // No event names its request, so the end of one job must not pass for the end of all.
        const message = `Started ${others.length + 1} jobs, one for each target of the SLA. Follow them with: rsctl event list --workload ${workload.id}`;
        return { pending: true, message };
      },
    },
  );
}
