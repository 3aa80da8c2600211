import { MINUTE, SECOND } from '#core/base/clock';
import { isKind, RsctlError } from '#core/base/errors';
import { formatSeconds } from '#core/format/units';
import type { Session } from '#core/console/session';
import { parseHandle } from './handle';
import { hasEnded, type Job } from './job';

const FIRST_INTERVAL = SECOND / 2;
const LONGEST_INTERVAL = 5 * SECOND;
/** A backup can run for hours, so a wait rides out a network outage of this length. */
const OUTAGE_PATIENCE = 5 * MINUTE;
/** A job that has just started may answer 403, 404 or 500 for a moment. */
const REFUSAL_PATIENCE = 15 * SECOND;

export async function readJob(session: Session, handle: string): Promise<Job> {
  const { tracker, parts } = await parseHandle(handle);
  const status = await tracker.poll(session, parts);
  return { ...status, error: status.error && session.secrets.maskText(status.error), handle };
}

/** Yields a job's status until it has ended. Throws a `pending` error once `timeout` milliseconds have passed. */
export async function* watchJob(session: Session, handle: string, timeout = Infinity): AsyncGenerator<Job> {
  const { clock } = session;
  const deadline = clock.ticks() + timeout;
  let lastAnswer = clock.ticks();
  let failure: RsctlError | undefined;
  for (let interval = FIRST_INTERVAL; ; interval = Math.min(interval * 1.5, LONGEST_INTERVAL)) {
    try {
      const job = await readJob(session, handle);
      [lastAnswer, failure] = [clock.ticks(), undefined];
      yield job;
      if (hasEnded(job)) return;
    } catch (error) {
      if (!isKind(error, 'unreachable', 'failed', 'forbidden', 'not-found')) throw error;
      const patience = error.kind === 'unreachable' ? OUTAGE_PATIENCE : REFUSAL_PATIENCE;
      if (clock.ticks() - lastAnswer >= patience) throw error;
      if (!failure)
        session.notify({ level: 'warning', message: `Still trying to read the job. ${error.message}` });
      failure = error;
    }
    const left = deadline - clock.ticks();
    if (left <= 0) {
      throw (
        failure ??
        new RsctlError('pending', `The job has not ended after ${formatSeconds(timeout / SECOND)}.`)
      );
    }
    await clock.sleep(Math.min(interval, left), session.signal);
  }
}
