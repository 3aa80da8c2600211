import { asRsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { jobError, type Job } from '../jobs/job';
import { watchJob } from '../jobs/watch';
import { failedWith, type Result } from './result';

/** Follows the job of a started result to its end, for at most `timeout` milliseconds. Any other is returned as it is. */
export async function followJob(
  session: Session,
  result: Result,
  timeout: number | undefined,
  onProgress: (job: Job) => void,
): Promise<Result> {
  if (result.status !== 'started' || !result.job) return result;
  let job: Job | undefined;
  try {
    for await (job of watchJob(session, result.job, timeout)) onProgress(job);
  } catch (thrown) {
    const error = asRsctlError(thrown);
    const hint = `The job is not affected. Follow it with: rsctl job wait ${result.job}`;
    const lost = error.kind !== 'pending' && error.kind !== 'interrupted';
    const message = lost ? `Cannot tell how the job is doing. ${error.message}` : error.message;
    // A job that cannot be read has not failed.
    const kind = error.kind === 'failed' ? 'outcome-unknown' : error.kind;
    return {
      ...result,
      status: lost ? 'unknown' : 'pending',
      message,
      error: error.reword(message, { hint, kind }),
    };
  }
  const error = job && jobError(job);
  if (error)
    return { ...failedWith(result, error), ...(job?.state === 'canceled' && { status: 'canceled' }) };
  try {
    const after = await result.afterJob?.(session);
    return {
      ...result,
      ...after,
      data: { ...result.data, ...after?.data },
      status: 'succeeded',
      endedAt: Date.parse(job?.endedAt ?? '') || undefined,
    };
  } catch (thrown) {
    // The job has run, so nothing may invite sending it again.
    const cause = asRsctlError(thrown);
    const message = `The job succeeded, but what follows it did not. ${cause.message}`;
    const kind = cause.kind === 'interrupted' ? cause.kind : 'partial';
    return { ...result, status: 'partial', message, error: cause.reword(message, { kind }) };
  }
}
