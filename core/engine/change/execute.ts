import { isRefusal, refusalHint } from '#core/access/refusal';
import { isRecord, mapLimited } from '#core/base/collections';
import { asRsctlError, RsctlError } from '#core/base/errors';
import { jobError, type Job } from '../jobs/job';
import { watchJob } from '../jobs/watch';
import type { Change, Outcome } from '#core/model/action';
import type { Session } from '#core/console/session';
import { heldForApproval } from './held';
import { hiddenFailure } from './hidden-failure';
import { CONCURRENCY, isChange, type Plan, type Step } from './plan';
import { statusOfError, type Result } from './result';

async function send(session: Session, change: Change): Promise<Outcome> {
  const { operation } = change;
  const reply = await session.api
    .send(operation, change.variables as Record<string, NonNullable<unknown>>)
    .catch((error: unknown) => {
      throw heldForApproval(operation.root, error) ?? error;
    });
  const failure = hiddenFailure(reply);
  const said = failure ?? (isRecord(reply) ? reply.message : undefined);
  const held = typeof said === 'string' && heldForApproval(operation.root, session.secrets.maskText(said));
  if (held) throw held;
  if (failure) throw new RsctlError('failed', `The console refused: ${session.secrets.maskText(failure)}`);
  // Only a mutation that returns Void may answer with nothing.
  if (reply === null && operation.shape !== 'unknown') {
    throw new RsctlError('outcome-unknown', 'The outcome is unknown: the console answered with nothing.', {
      hint: 'Before you repeat it, look for it with: rsctl event list --since 1h',
    });
  }
  return (await change.outcome?.(reply, session)) ?? {};
}

function failedWith(result: Pick<Result, 'target' | 'job'>, thrown: unknown): Result {
  const error = asRsctlError(thrown);
  return { ...result, status: statusOfError(error), message: error.message, error };
}

async function runStep(session: Session, { target, change }: Step): Promise<Result> {
  if (!isChange(change)) return { target, status: 'unchanged', message: change.unchanged };
  if (session.signal.aborted) {
    return {
      target,
      status: 'skipped',
      message: 'Not sent.',
      error: new RsctlError('interrupted', 'Not sent.'),
    };
  }
  try {
    const {
      pending,
      message = change.summary,
      ...outcome
    } = await ('apply' in change ? change.apply(session) : send(session, change));
    if (pending) return { ...outcome, ...failedWith({ target }, new RsctlError('pending', message)) };
    return { ...outcome, target, message, status: outcome.job ? 'started' : 'done' };
  } catch (error) {
    if (!session.signal.aborted || 'isLocal' in change) return failedWith({ target }, error);
    return failedWith(
      { target },
      new RsctlError('outcome-unknown', 'Interrupted: the change may have been made.'),
    );
  }
}

/** Sends a plan's requests. Each target gets a result of its own; one failure does not stop the others. */
export function executePlan(
  session: Session,
  plan: Plan,
  onResult?: (result: Result) => void,
  concurrency = CONCURRENCY,
): Promise<Result[]> {
  let hint: Promise<string | undefined> | undefined;
  return mapLimited(plan.steps, concurrency, async (step) => {
    const result = await runStep(session, step);
    if (step.echo) result.data = { ...step.echo, ...result.data };
    if (isRefusal(result.error)) {
      const { error } = result;
      hint ??= refusalHint(session, plan.access, true);
      result.error = error.reword(error.message, { hint: (await hint) ?? error.hint });
    }
    onResult?.(result);
    return result;
  });
}

export interface WaitOptions {
  /** Milliseconds. Without it, the wait has no end. */
  timeout?: number;
  onProgress?: (result: Result, job: Job) => void;
}

/** Follows the job of a started result to its end. Any other result is returned as it is. */
export async function awaitResult(
  session: Session,
  result: Result,
  options: WaitOptions = {},
): Promise<Result> {
  if (result.status !== 'started' || !result.job) return result;
  let job: Job | undefined;
  try {
    for await (job of watchJob(session, result.job, options.timeout)) options.onProgress?.(result, job);
  } catch (thrown) {
    const error = asRsctlError(thrown);
    const hint = `The job is not affected. Follow it with: rsctl job wait ${result.job}`;
    const lost = error.kind !== 'pending' && error.kind !== 'interrupted';
    const message = lost ? `Cannot tell how the job is doing. ${error.message}` : error.message;
    return {
      ...result,
      status: lost ? 'unknown' : 'pending',
      message,
      error: error.reword(message, { hint }),
    };
  }
  const error = job && jobError(job);
  if (error)
    return {
      ...result,
      ...failedWith(result, error),
      ...(job?.state === 'canceled' && { status: 'canceled' }),
    };
  try {
    const after = await result.afterJob?.(session);
    return { ...result, ...after, data: { ...result.data, ...after?.data }, status: 'succeeded' };
  } catch (thrown) {
    return failedWith(result, thrown);
  }
}
