import { EventEmitter, on } from 'node:events';
import { isRefusal, refusalHint } from '#core/access/refusal';
import { steadyTime } from '#core/base/clock';
import { mapLimited } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { consoleNow, uninterrupted, withSignal, type Session } from '#core/console/session';
import type { Job } from '../jobs/job';
import { confirms, questionFor, type Answer, type Question } from './confirm';
import { followJob } from './follow';
import { byRequest, isJoinable } from './join';
import { NO_RECORD, onRecord, type Recorder } from './journal/recorder';
import { CONCURRENCY, isChange, type Pace, type Plan, type Step } from './plan';
import { failedWith, isUnsettled, wentThrough, type Result } from './result';
import { sendJoined, sendStep } from './send';

export interface RunOptions extends Pace {
  /** Asked only where the plan needs it. It may throw, to say why there is no answer. */
  confirm(question: Question): Answer | Promise<Answer>;
  /** For what comes up on the way, such as an approval. Absent where nobody can be asked. */
  ask?(question: string): Promise<boolean>;
}

/** `index` is that of the step, or of the result that is followed. */
export type RunEvent =
  | { type: 'confirmed' }
  /** Before anything is sent, where the journal can be written. */
  | { type: 'recorded'; run: string }
  /** A stage of a runbook begins. Its targets may have indexes beyond the plan's steps. */
  | { type: 'stage'; name: string }
  /** The console has answered. The result is the last word unless its job is followed. */
  | { type: 'answered'; index: number; result: Result }
  | { type: 'waiting'; results: Result[] }
  /** `stage` is set where the job is only one step of a flow, whose success is not yet the target's. */
  | { type: 'progress'; index: number; result: Result; job: Job; stage?: string }
  | { type: 'ended'; index: number; result: Result }
  /** Always the last, with one result for every step. */
  | { type: 'finished'; results: Result[] };

export type Emit = (event: RunEvent) => void;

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

const TAKEN_OVER = 'another process has resumed this run';

function notSent({ target, resultData }: Step, { signal }: Session, why: string): Result {
  const message = `Not sent: ${why}.`;
  const error = new RsctlError(signal.aborted ? 'interrupted' : 'partial', message);
  return { target, status: 'skipped', message, error, data: resultData };
}

/** A job that an earlier run started is still open for one who does not wait for it. */
function carried(earlier: Result, pace: Pace): Result {
  if (earlier.status !== 'started' || waits(pace)) return earlier;
  const hint = 'Add --wait to follow it to its end.';
  return failedWith(earlier, new RsctlError('pending', 'Its job has not been seen to end.', { hint }));
}

/** Adds a step's own keys to its result, and explains a refusal by what the action needs. */
function finisherFor({ access }: Plan) {
  let hint: Promise<string | undefined> | undefined;
  return async (session: Session, step: Step, result: Result): Promise<Result> => {
    if (step.resultData) result.data = { ...step.resultData, ...result.data };
    const { error } = result;
    if (!isRefusal(error)) return result;
    hint ??= refusalHint(session, access, true);
    return { ...result, error: error.reword(error.message, { hint: (await hint) ?? error.hint }) };
  };
}

async function runInBatches(session: Session, plan: Plan, pace: Pace, recorder: Recorder, show: Emit) {
  const { clock } = session;
  const { steps } = plan;
  const { waitTimeout, stopOnFailure, concurrency = CONCURRENCY, batch = steps.length } = pace;
  const finish = finisherFor(plan);
  const send = async (running: Session, step: Step) => finish(running, step, await sendStep(running, step));
  const results: Result[] = [];
  let deadline: number | undefined;
  let whyHeld: string | undefined;

  const emit: Emit = (event) => {
    if (event.type === 'answered' || event.type === 'ended') {
      const { index, result } = event;
      // What a resume takes over as it stands was dealt with by an earlier run.
      const isNew = result !== steps[index]?.earlier;
      if (isNew || plan.resumes) recorder.note(index, result);
      const hasFailed = isNew && result.status !== 'started' && !wentThrough(result);
      if (hasFailed && stopOnFailure) whyHeld ??= `${result.target.name} did not go through`;
    }
    show(event);
  };

  function timeLeft(): number | undefined {
    if (waitTimeout !== undefined) deadline ??= steadyTime(clock) + waitTimeout;
    return deadline === undefined ? undefined : deadline - steadyTime(clock);
  }

  async function sendOnRecord(running: Session, step: Step, index: number): Promise<Result> {
    const isDue = isChange(step.change) && !running.signal.aborted;
    if (isDue && !(await recorder.intend(index))) return notSent(step, session, TAKEN_OVER);
    const sentAt = consoleNow(session);
    return { ...(await send(running, step)), ...(isDue && { sentAt }) };
  }

  async function answer(step: Step, index: number, whyNot: string | undefined): Promise<Result> {
    const { change, earlier, brokenOff } = step;
    if (earlier) return carried(earlier, pace);
    if (!isChange(change)) return send(session, step);
    if (session.signal.aborted) return brokenOff ?? send(session, step);
    if (whyNot) return brokenOff ?? notSent(step, session, whyNot);
    if (!change.flow) return sendOnRecord(session, step, index);
    return (await import('./flow')).runFlow(session, step, change.flow, {
      risk: plan.risk,
      send: (running, stage) => sendOnRecord(running, { ...stage, resultData: step.resultData }, index),
      follow: (running, result, stage) =>
        followJob(running, result, timeLeft(), (job) =>
          emit({ type: 'progress', index, result, job, stage }),
        ),
      note: (result) => recorder.note(index, result),
    });
  }

  /** Every member's intent is on record before the request that they share leaves. */
  async function answerAll(members: [number, Step][], first: number, whyNot: string | undefined) {
    if (members.length === 1 || whyNot || session.signal.aborted)
      return Promise.all(members.map(([at, step]) => answer(step, first + at, whyNot)));
    const joinable = members.map(([, step]) => step).filter(isJoinable);
    const intents = await Promise.all(members.map(([at]) => recorder.intend(first + at)));
    if (intents.includes(false)) return joinable.map((step) => notSent(step, session, TAKEN_OVER));
    const sentAt = consoleNow(session);
    const sent = await sendJoined(session, joinable);
    return Promise.all(
      joinable.map((step, at) => finish(session, step, { ...(sent[at] as Result), sentAt })),
    );
  }

  for (let first = 0; first < steps.length; first += batch) {
    const whyBatchHeld = whyHeld;
    const answered: Result[] = [];
    await mapLimited(byRequest(steps.slice(first, first + batch)), concurrency, async (members) => {
      const some = await answerAll(members, first, pace.batch === undefined ? whyHeld : whyBatchHeld);
      for (const [member, [at]] of members.entries()) {
        const result = (answered[at] = some[member] as Result);
        emit({ type: 'answered', index: first + at, result });
      }
    });
    const left = timeLeft();
    const isFollowed = waits(pace) && (!whyBatchHeld || answered.some(({ job }) => job));
    const ended: Result[] = isFollowed ? await followAll(session, answered, first, left, emit) : answered;
    for (const result of ended) results.push(result);
    if (ended.some(isUnsettled) || steadyTime(clock) >= (deadline ?? Infinity))
      whyHeld ??= 'the batch before it had not ended';
  }
  return results;
}

/** The plan's own pace, but for what is given. */
function paceOf(plan: Plan, { wait, waitTimeout, batch, concurrency, stopOnFailure }: Pace): Pace {
  const given = Object.entries({ waitTimeout, batch, concurrency, stopOnFailure });
  const overrides = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  return { ...plan.pace, ...overrides, wait: wait || plan.pace?.wait };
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
  const changesConsole = plan.steps.some(
    ({ change }) => isChange(change) && (change.flow || !('isLocal' in change)),
  );
  if (changesConsole) session.api.transport.assertWritable(`"${plan.command}"`);
  if (plan.unanswerable && !options.ask) throw plan.unanswerable;
  const question = questionFor(plan);
  if (question && !confirms(question, await options.confirm(question)))
    throw usageError('Not confirmed. Nothing was changed.');
  yield { type: 'confirmed' };
  const pace = paceOf(plan, options);
  yield* eventsOf(session, async (running, show) => {
    let id: string | undefined;
    const emit: Emit = (event) => {
      if (event.type === 'recorded') id = event.run;
      show(event);
    };
    const run = (recorder: Recorder) => {
      if (recorder.id) emit({ type: 'recorded', run: recorder.id });
      return runInBatches(running, plan, pace, recorder, emit);
    };
    const isRecorded = changesConsole || plan.resumes || plan.partOf;
    const results = await (plan.conduct?.(running, { ...options, ...pace }, emit) ??
      (isRecorded ? onRecord(running, plan, pace, run) : run(NO_RECORD)));
    try {
      await plan.afterRun?.(uninterrupted(running), {
        id,
        command: plan.command,
        plannedAt: plan.plannedAt,
        results,
      });
      return results;
    } catch (error) {
      return [...results, failedWith({ target: { id: null, name: 'The report' } }, error)];
    }
  });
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
