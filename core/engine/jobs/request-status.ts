import { inSentences } from '#core/console/api/sentences';
import { num, str, type Data } from '#core/console/api/shape';
import { RsctlError } from '#core/base/errors';
import { unnamedResult, type JobState, type JobStatus } from './job';

/** `AsyncRequestStatus`: what a cluster answers when it starts a job, and when it is asked about one. */
export const requestStatus = {
  id: str,
  status: str,
  progress: num,
  startTime: str,
  endTime: str,
  error: { message: str },
  links: [{ rel: str, href: str }],
};

export type RequestStatus = Data<typeof requestStatus>;

/** Requests and taskchains share their words. `UNDOING` and `CANCELING` are not final. */
const STATES = new Map<string, JobState>([
  ['QUEUED', 'queued'],
  ['READY', 'queued'],
  ['ACQUIRING', 'queued'],
  ['RUNNING', 'running'],
  ['FINISHING', 'running'],
  ['TO_CANCEL', 'running'],
  ['CANCELING', 'running'],
  ['CANCELLING', 'running'],
  ['TO_UNDO', 'running'],
  ['UNDOING', 'running'],
  ['SUCCEEDED', 'succeeded'],
  ['SUCCESSWITHWARNINGS', 'partial'],
  ['FAILED', 'failed'],
  ['CANCELED', 'canceled'],
  ['CANCELLED', 'canceled'],
]);

export const stateOf = (reported: string | null | undefined) =>
  STATES.get(reported?.toUpperCase() ?? '') ?? 'unknown';

export const statusOfRequest = (request: RequestStatus | null): JobStatus => ({
  state: stateOf(request?.status),
  reported: request?.status,
  progress: request?.progress,
  startedAt: request?.startTime,
  endedAt: request?.endTime,
  error: request?.error?.message,
});

/** The id of a request that a cluster has accepted. */
export function acceptedRequestId({ id, status, error }: RequestStatus): string {
  if (['failed', 'canceled'].includes(stateOf(status)))
    throw new RsctlError(
      'failed',
      `The cluster started no job (status ${status}). ${inSentences(error?.message) ?? ''}`.trim(),
    );
  if (!id) throw unnamedResult('job');
  return id;
}
