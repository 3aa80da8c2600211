import { defineTracker } from '#core/engine/jobs/job';
import { readJobInfo } from '#core/workloads/kit/job-info';

/** The creation or resizing of a managed volume. */
export default defineTracker({
  parts: ['verb', 'clusterUuid', 'requestId'],
  poll: (session, { verb, clusterUuid, requestId }) =>
    readJobInfo(session, {
      type: verb === 'resize' ? 'RESIZE_MANAGED_VOLUME' : 'ADD_MANAGED_VOLUME',
      clusterUuid,
      requestId,
      additionalInfo: {},
    }),
});
