import { findJob } from '../../jobs/jobs';
import { requestOn, taskchainOf } from '../../jobs/status';
import { definePart, forbidden, found } from '../../kit';

const JOB_INFO = {
  QUEUED: 'IN_PROGRESS',
  RUNNING: 'IN_PROGRESS',
  SUCCEEDED: 'SUCCESS',
  FAILED: 'FAILURE',
  CANCELED: 'FAILURE',
};

export default definePart({
  queries: {
    taskchain({ taskchainId: id }: { taskchainId: string }, { world }) {
      const job = findJob(world, id);
      return taskchainOf(found(job?.id === id && job, 'Taskchain', id));
    },
    jobInfo({ input }: { input: { requestId?: string; clusterUuid?: string } }, context) {
      if (!context.user.isOwner) throw forbidden('Only an administrator or the owner may read job details.');
      return { status: JOB_INFO[requestOn(context, input.clusterUuid, input.requestId ?? '').state] };
    },
  },
});
