import { executePlan } from '#core/engine/change/execute';
import type { Plan, Step } from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import { RsctlError } from '#core/base/errors';
import { span } from '#core/format/lines';
import type { Session } from '#core/console/session';
import type { Context } from '../context';
import { progressBar } from '../output/progress';
import { waitForAll } from './wait';

export interface Pace {
  waits: boolean;
  /** Milliseconds, for all the waiting together. */
  timeout?: number;
  /** How many jobs may be under way. The next batch starts once these have ended. */
  batch?: number;
  concurrency?: number;
}

function heldBack({ target, echo }: Step, { signal }: Session): Result {
  const message = 'Not sent: the batch before it had not ended.';
  const error = new RsctlError(signal.aborted ? 'interrupted' : 'partial', message);
  return { target, status: 'skipped', message, error, data: echo };
}

/** Sends a plan, and waits for its jobs where asked to. */
export async function carryOut(
  context: Context,
  session: Session,
  plan: Plan,
  pace: Pace,
): Promise<Result[]> {
  const { waits, timeout, concurrency, batch = Math.max(1, plan.steps.length) } = pace;
  const showProgress = progressBar(context, 'Sent', plan.steps.length);
  const results: Result[] = [];
  let sent = 0;
  let deadline: number | undefined;
  for (let start = 0; start < plan.steps.length; start += batch) {
    const steps = plan.steps.slice(start, start + batch);
    const isOverdue = deadline !== undefined && session.clock.ticks() >= deadline;
    if (
      isOverdue ||
      results.some(({ job, status }) => job && (status === 'pending' || status === 'unknown'))
    ) {
      return [...results, ...plan.steps.slice(start).map((step) => heldBack(step, session))];
    }
    const started = await executePlan(session, { ...plan, steps }, () => showProgress(++sent), concurrency);
    if (!waits) {
      results.push(...started);
      continue;
    }
    // Said before the wait, so that the handles are in the log even if this process is killed.
    context.messages.show(
      started.flatMap(({ target, job }) => (job ? [[span(`${target.name}: job ${job}`, 'muted')]] : [])),
    );
    if (timeout !== undefined) deadline ??= session.clock.ticks() + timeout;
    results.push(
      ...(await waitForAll(context, session, started, deadline && deadline - session.clock.ticks())),
    );
  }
  return results;
}
