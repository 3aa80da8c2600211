import { inSentences } from '#core/console/api/sentences';
import { MINUTE, SECOND, steadyTime } from '#core/base/clock';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import { formatSeconds } from '#core/format/units';
import { withSignal, type Session } from '#core/console/session';
import { parseHandle } from './handle';
import { endedBadly, hasEnded, type Job } from './job';

const FIRST_INTERVAL = SECOND / 2;
const LONGEST_INTERVAL = 5 * SECOND;
/** A backup can run for hours, so a wait rides out a network outage of this length. */
const OUTAGE_PATIENCE = 5 * MINUTE;
/** A job that has just started may answer 403, 404 or 500 for a moment. */
const REFUSAL_PATIENCE = 15 * SECOND;
/** How long past the deadline the last look at a job may take. */
const LAST_LOOK = SECOND / 2;
const LONGEST_TIMER = 2 ** 31 - 1;

export async function readJob(session: Session, handle: string): Promise<Job> {
  const { tracker, parts } = await parseHandle(handle);
  const status = await tracker.poll(session, parts);
  // A job that goes on, or succeeded, may still carry the error of an earlier attempt.
  const error = endedBadly(status) || status.state === 'unknown' ? inSentences(status.error) : undefined;
  return { ...status, error: error && session.secrets.maskText(error), handle };
}

/** Yields a job's status until it has ended. Throws a `pending` error once `timeout` milliseconds have passed. */
export async function* watchJob(session: Session, handle: string, timeout = Infinity): AsyncGenerator<Job> {
  const { clock } = session;
  const deadline = steadyTime(clock) + timeout;
  const left = () => Math.max(0, deadline - steadyTime(clock));
  const overdue = new AbortController();
  const polling = withSignal(session, overdue.signal);
  // Time in our own queue says nothing of the console.
  const triedFor = () => steadyTime(clock) - session.api.transport.limiter.queuedFor(polling.signal);
  const poll = () => {
    // No time at all asks for one look, however long that takes.
    const limit = timeout === 0 ? LONGEST_TIMER : Math.min(left() + LAST_LOOK, LONGEST_TIMER);
    const timer = setTimeout(() => overdue.abort(), limit);
    return readJob(polling, handle).finally(() => clearTimeout(timer));
  };
  let refusalPatience = (await parseHandle(handle)).tracker.settlesWithin ?? REFUSAL_PATIENCE;
  let lastAnswer = triedFor();
  let failure: RsctlError | undefined;
  let hasWarned = false;
  let doubt: RsctlError | undefined;
  for (let interval = FIRST_INTERVAL; ; interval = Math.min(interval * 1.5, LONGEST_INTERVAL)) {
    try {
      const job = await poll();
      [lastAnswer, failure, refusalPatience] = [triedFor(), undefined, REFUSAL_PATIENCE];
      hasWarned = false;
      doubt = job.doubt && new RsctlError('outcome-unknown', job.error ?? '');
      if (job.alert)
        session.notify({ level: 'warning', message: `${job.alert.label}: ${job.alert.message}` });
      yield job;
      if (hasEnded(job)) return;
      if (job.doubt === 'final') break;
    } catch (error) {
      if (overdue.signal.aborted && !session.signal.aborted) break;
      if (!isKind(error, 'unreachable', 'failed', 'forbidden', 'not-found')) throw error;
      const patience = error.kind === 'unreachable' ? OUTAGE_PATIENCE : refusalPatience;
      if (triedFor() - lastAnswer >= patience) throw error;
      // That a new job cannot be read at once is usual, and no news.
      const isUsual =
        patience > REFUSAL_PATIENCE && error.kind !== 'unreachable' && triedFor() - lastAnswer < MINUTE;
      if (!hasWarned && !isUsual)
        session.notify({ level: 'warning', message: `Still trying to read the job. ${withTrace(error)}` });
      hasWarned ||= !isUsual;
      failure = error;
    }
    if (left() === 0) break;
    await clock.sleep(Math.min(interval, left()), session.signal);
  }
  const waited = formatSeconds(Math.max(0, Math.round(timeout / SECOND)));
  throw failure ?? doubt ?? new RsctlError('pending', `The job has not ended after ${waited}.`);
}
