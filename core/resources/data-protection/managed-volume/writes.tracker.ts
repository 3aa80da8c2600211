import { isKind, usageError } from '#core/base/errors';
import { defineTracker } from '#core/engine/jobs/job';
import { parseMarker } from '#core/engine/jobs/next-event.tracker';
import { readJobInfo } from '#core/workloads/kit/job-info';
import { isClosed, isOpen, newestSnapshotAt, readVolume } from '#core/workloads/types/managed-volume/volume';

/** The opening or closing of a managed volume. Only administrators may read the job; others watch the volume. */
export default defineTracker({
  parts: ['step', 'clusterId', 'volumeId', 'after', 'requestId'],
  async poll(session, { step, clusterId, volumeId, after, requestId }) {
    if (step !== 'begin' && step !== 'end')
      throw usageError(`The job handle is damaged: "${step}" is no step.`);
    const type = step === 'begin' ? 'BEGIN_MANAGED_VOLUME_SNAPSHOT' : 'END_MANAGED_VOLUME_SNAPSHOT';
    try {
      return await readJobInfo(session, { type, requestId, clusterUuid: clusterId, additionalInfo: {} });
    } catch (error) {
      if (!isKind(error, 'forbidden')) throw error;
    }
    const volume = await readVolume(session, volumeId);
    const hasNewer = newestSnapshotAt(volume) > parseMarker(after);
    const isDone = step === 'begin' ? isOpen(volume) : isClosed(volume) && hasNewer;
    return { state: isDone ? 'succeeded' : 'running', reported: volume.state };
  },
});
