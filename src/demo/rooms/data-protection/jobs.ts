import { SECOND } from '#core/base/clock';
import { findJob } from '../../jobs/jobs';
import { requestOn, taskchainOf } from '../../jobs/status';
import { definePart, forbidden, found } from '../../kit';

/** Any new taskchain may be denied for a while. Here only those of GCP are, to keep the rest quick. */
const RIGHTS_DELAY = 25 * SECOND;

const JOB_INFO = {
  QUEUED: 'IN_PROGRESS',
  RUNNING: 'IN_PROGRESS',
  SUCCEEDED: 'SUCCESS',
  FAILED: 'FAILURE',
  CANCELED: 'FAILURE',
};

export default definePart({
  queries: {
    taskchain({ taskchainId: id }: { taskchainId: string }, { world, ticks }) {
      const job = findJob(world, id);
      if (job?.workload?.objectType.startsWith('Gcp') && ticks < job.startTicks + RIGHTS_DELAY)
        throw forbidden('The taskchain is not visible to this user.');
      return taskchainOf(found(job?.id === id && job, 'Taskchain', id));
    },
    jobInfo({ input }: { input: { requestId?: string; clusterUuid?: string } }, context) {
      if (!context.user.isOwner) throw forbidden('Only an administrator or the owner may read job details.');
      return { status: JOB_INFO[requestOn(context, input.clusterUuid, input.requestId ?? '').state] };
    },
  },
});
