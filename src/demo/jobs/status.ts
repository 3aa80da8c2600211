import { iso } from '#core/base/clock';
import { found } from '../base/errors';
import { isoOrNull } from '../base/lists';
import type { Fault } from '../base/model';
import type { Context } from '../base/part';
import { findJob } from './jobs';
import type { Job } from '../base/job';

/** A cluster puts JSON where the message belongs. */
const errorText = ({ code, message, reason }: Fault, objectName: string) =>
  JSON.stringify({
    message,
    params: { '${objectName}': objectName },
    cause: { message, reason, errorCode: code, params: {} },
  });

/** The job as an `AsyncRequestStatus`. */
export const requestStatusOf = ({ requestId, state, progress, startedAt, endedAt, event }: Job) => ({
  id: requestId,
  status: state === 'CANCELED' ? 'CANCELLED' : state,
  progress,
  startTime: iso(startedAt),
  endTime: isoOrNull(endedAt),
  error: event.fault && { message: errorText(event.fault, event.object.name) },
  nodeId: event.cluster?.nodes[0]?.id,
  links: [],
});

export const taskchainOf = ({ id, number, state, progress, startedAt, endedAt, event }: Job) => ({
  id: number,
  jobId: number,
  taskchainUuid: id,
  name: event.type,
  jobType: event.type,
  state: state === 'QUEUED' ? 'READY' : state,
  progress,
  startTime: iso(startedAt),
  endTime: isoOrNull(endedAt),
  error: event.fault?.message ?? '',
});

/** Only the cluster that runs a request knows it. */
export function requestOn({ world }: Context, clusterUuid: string | undefined, id: string): Job {
  const job = findJob(world, id);
  return found(job?.requestId === id && job.event.cluster?.id === clusterUuid && job, 'Request', id);
}

interface RequestId {
  id: string;
  clusterUuid: string;
}

/** The resolver of any status query, whether it takes its arguments bare or in `input`. */
export function pollRequest(args: RequestId | { input: RequestId }, context: Context) {
  const { id, clusterUuid } = 'input' in args ? args.input : args;
  return requestStatusOf(requestOn(context, clusterUuid, id));
}
