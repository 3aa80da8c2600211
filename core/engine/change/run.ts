import { EventEmitter, on } from 'node:events';
import { isRefusal, refusalHint } from '#core/access/refusal';
import { steadyTime } from '#core/base/clock';
import { mapLimited } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { withSignal, type Session } from '#core/console/session';
import type { Job } from '../jobs/job';
import { confirms, questionFor, type Answer, type Question } from './confirm';
import { followJob } from './follow';
import { CONCURRENCY, isChange, type Plan, type Step } from './plan';
import { isUnsettled, type Result } from './result';
import { sendStep } from './send';

export interface Pace {
  /** Follow each job to its end. A timeout or a batch size implies it. */
  wait?: boolean;
  /** Milliseconds, for all the waiting together. */
  waitTimeout?: number;
  /** How many jobs may be under way. The next batch starts once these have ended. */
  batch?: number;
  /** How many requests are sent at once. */
  concurrency?: number;
}

export interface RunOptions extends Pace {
  /** Asked only where the plan needs it. It may throw, to say why there is no answer. */
  confirm(question: Question): Answer | Promise<Answer>;
}

/** `index` is that of the step, or of the result that is followed. */
export type RunEvent =
  | { type: 'confirmed' }
  /** The console has answered. The result is the last word unless its job is followed. */
  | { type: 'answered'; index: number; result: Result }
  | { type: 'waiting'; results: Result[] }
  | { type: 'progress'; index: number; result: Result; job: Job }
  | { type: 'ended'; index: number; result: Result }
  /** Always the last, with one result for every step. */
  | { type: 'finished'; results: Result[] };

type Emit = (event: RunEvent) => void;

export const waits = ({ wait, waitTimeout, batch }: Pace) =>
  wait === true || waitTimeout !== undefined || batch !== undefined;

/** Turns work that emits into events that are read. A reader that leaves early interrupts the work. */
async function* eventsOf(
  session: Session,
  work: (session: Session, emit: Emit) => Promise<Result[]>,
): AsyncGenerator<RunEvent, void> {
  const emitter = new EventEmitter();
  const leaving = new AbortController();
  const events = on(emitter, 'event') as AsyncIterable<[RunEvent]>;
  const emit: Emit = (event) => emitter.emit('event', event);
  const working = work(withSignal(session, leaving.signal), emit).then(
    (results) => emit({ type: 'finished', results }),
    (error: unknown) => leaving.signal.aborted || emitter.emit('error', error),
  );
  try {
    for await (const [event] of events) {
      yield event;
      if (event.type === 'finished') return;
    }
  } finally {
    leaving.abort();
    await working;
  }
}

function followAll(
  session: Session,
  results: Result[],
  first: number,
  timeout: number | undefined,
  emit: Emit,
) {
  emit({ type: 'waiting', results });
  return Promise.all(
    results.map(async (result, at) => {
      const index = first + at;
      const ended = await followJob(session, result, timeout, (job) =>
        emit({ type: 'progress', index, result, job }),
      );
      if (ended !== result) emit({ type: 'ended', index, result: ended });
      return ended;
    }),
  );
}

function heldBack({ target, resultData }: Step, { signal }: Session): Result {
  const message = 'Not sent: the batch before it had not ended.';
  const error = new RsctlError(signal.aborted ? 'interrupted' : 'partial', message);
  return { target, status: 'skipped', message, error, data: resultData };
}

/** Sends steps, and explains a refusal by what the action needs. */
function senderFor(session: Session, { access }: Plan) {
  let hint: Promise<string | undefined> | undefined;
  return async (step: Step): Promise<Result> => {
    const result = await sendStep(session, step);
    if (step.resultData) result.data = { ...step.resultData, ...result.data };
    const { error } = result;
    if (!isRefusal(error)) return result;
    hint ??= refusalHint(session, access, true);
    return { ...result, error: error.reword(error.message, { hint: (await hint) ?? error.hint }) };
  };
}

async function runInBatches(session: Session, plan: Plan, pace: Pace, emit: Emit): Promise<Result[]> {
  const { clock } = session;
  const { waitTimeout, concurrency = CONCURRENCY, batch = plan.steps.length } = pace;
  const send = senderFor(session, plan);
  const results: Result[] = [];
  let deadline: number | undefined;
  let isHeld = false;
  for (let first = 0; first < plan.steps.length; first += batch) {
    const answered = await mapLimited(
      plan.steps.slice(first, first + batch),
      concurrency,
      async (step, at) => {
        const result = isHeld ? heldBack(step, session) : await send(step);
        emit({ type: 'answered', index: first + at, result });
        return result;
      },
    );
    if (waitTimeout !== undefined) deadline ??= steadyTime(clock) + waitTimeout;
    const left = deadline === undefined ? undefined : deadline - steadyTime(clock);
    const ended: Result[] =
      waits(pace) && !isHeld ? await followAll(session, answered, first, left, emit) : answered;
    for (const result of ended) results.push(result);
    isHeld ||= ended.some(isUnsettled) || steadyTime(clock) >= (deadline ?? Infinity);
  }
  return results;
}

/**
 * The one way from a plan to its results. It throws only where nothing was sent; after that each target has a
 * result of its own, and one failure does not stop the others.
 */
export async function* runPlan(
  session: Session,
  plan: Plan,
  options: RunOptions,
): AsyncGenerator<RunEvent, void> {
  if (plan.steps.some(({ change }) => isChange(change) && !('isLocal' in change)))
    session.api.transport.assertWritable(`"${plan.command}"`);
  const question = questionFor(plan);
  if (question && !confirms(question, await options.confirm(question)))
    throw usageError('Not confirmed. Nothing was changed.');
  yield { type: 'confirmed' };
  yield* eventsOf(session, (running, emit) => runInBatches(running, plan, options, emit));
}

/** Follows jobs that were started earlier. */
export const followJobs = (session: Session, started: Result[], waitTimeout?: number) =>
  eventsOf(session, (running, emit) => followAll(running, started, 0, waitTimeout, emit));

/** Reads a run to its end. */
export async function resultsOf(events: AsyncIterable<RunEvent>, onEvent?: Emit): Promise<Result[]> {
  let results: Result[] = [];
  for await (const event of events) {
    onEvent?.(event);
    if (event.type === 'finished') results = event.results;
  }
  return results;
}
