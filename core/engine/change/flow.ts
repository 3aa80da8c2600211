import { asRsctlError, RsctlError, usageError } from '#core/base/errors';
import type { DataRecord } from '#core/base/json';
import { uninterrupted, type Session } from '#core/console/session';
import type { ChangeSpec, PlannedChange, Risk, Stage } from '#core/model/action';
import { checkRequest } from './check-request';
import { isChange, RISKS, whilePlanning, type Step } from './plan';
import { failedWith, hasFailed, isOpen, wentThrough, type FlowProgress, type Result } from './result';
import { isShown } from './verify';

type Flow = NonNullable<ChangeSpec<unknown>['flow']>;

/** What the runner lends a flow. */
export interface FlowRunner {
  /** What was confirmed. */
  risk: Risk;
  /** Records the intent, and sends. */
  send(session: Session, step: Step): Promise<Result>;
  follow(session: Session, started: Result, stage: string): Promise<Result>;
  note(result: Result): void;
}

const unsent = (target: Result['target'], error: RsctlError): Result => ({
  ...failedWith({ target }, error),
  status: 'skipped',
});

/** A stage's result as that of the whole flow: it says what exists now, and never that nothing was sent. */
function told(result: Result, progress: FlowProgress, { summary, ifCutOff, ifUnknown }: Stage): Result {
  const isUnsent = result.status === 'skipped' || (ifCutOff === 'repeat' && result.error !== undefined);
  const whole = { ...result, progress: { ...progress, isUnsent } };
  if (result.status === 'unknown' && result.error && ifUnknown) {
    const message = `${result.error.message} ${ifUnknown}`;
    return { ...whole, message, error: result.error.reword(message) };
  }
  if (!result.error || progress.done.length === 0) return whole;
  const failure = progress.failure ? ` ${progress.failure}` : '';
  const message = `Done so far: ${progress.done.join('; ')}.${failure} ${summary}: ${result.error.message}`;
  if (isOpen(result)) return { ...whole, message, error: result.error.reword(message) };
  const kind = result.error.kind === 'interrupted' ? 'interrupted' : 'partial';
  return { ...whole, status: 'partial', message, error: result.error.reword(message, { kind }) };
}

async function planStage(session: Session, stage: Stage, { carry, failure }: FlowProgress, risk: Risk) {
  const change = await whilePlanning(session, (planning) =>
    stage.plan(planning, carry, failure !== undefined),
  );
  if ('operation' in change) checkRequest(change);
  if (isChange(change) && change.risk && RISKS.indexOf(change.risk) > RISKS.indexOf(risk))
    throw usageError(
      `It turns out to be ${change.risk}, which was not confirmed. ${change.warnings?.join(' ') ?? ''}`,
    );
  return change;
}

/** Carries out a step of several calls, up to the start of the last one's job. */
export async function runFlow(session: Session, step: Step, flow: Flow, runner: FlowRunner): Promise<Result> {
  const { target, brokenOff } = step;
  const { stages } = flow;
  let progress: FlowProgress = brokenOff?.progress ?? {
    stage: flow.at,
    isLast: false,
    carry: flow.carry,
    done: [],
  };
  const summary = isChange(step.change) ? step.change.summary : undefined;
  const begin = progress.stage;
  let data: DataRecord | undefined = brokenOff?.data;
  let latest: Result = { target, status: 'done' };
  let cause: RsctlError | undefined;

  async function carryOut(running: Session, stage: Stage): Promise<Result> {
    const isOwn = progress.stage === begin && brokenOff && isOpen(brokenOff) && !progress.isUnsent;
    const open = isOwn && stage.ifCutOff !== 'repeat' ? brokenOff : undefined;
    if (open?.job) return { target, status: 'started', job: open.job };
    if (open && stage.ifCutOff === 'fail')
      return failedWith({ target }, new RsctlError('failed', 'It was cut off.'));
    const inDoubt =
      open &&
      failedWith(
        { target },
        new RsctlError('outcome-unknown', 'It may have been sent, so it was not sent again.'),
      );
    let change: PlannedChange = step.change;
    try {
      if (progress.stage !== flow.at) change = await planStage(running, stage, progress, runner.risk);
      if (inDoubt && isChange(change))
        return (await isShown(running, change)) ? { target, status: 'done' } : inDoubt;
    } catch (error) {
      return inDoubt ?? unsent(target, asRsctlError(error));
    }
    runner.note({ ...told(unsent(target, new RsctlError('partial', 'Not sent.')), progress, stage), data });
    return runner.send(running, { target, change });
  }

  for (const [at, stage] of stages.entries()) {
    if (at < begin || (progress.failure && !stage.always)) continue;
    const isLast = at === stages.length - 1 && !progress.failure;
    progress = { ...progress, stage: at, isLast };
    const isClosedLater = stages.slice(at + 1).some(({ always }) => always);
    // What is opened must be seen to open, or it could not be closed.
    const isHeldTo = stage.always || (isClosedLater && progress.done.length === 0);
    const running = isHeldTo ? uninterrupted(session) : session;
    let result = await carryOut(running, stage);
    progress = { ...progress, carry: { ...progress.carry, ...result.carry } };
    if (result.status === 'started' && !isLast) {
      runner.note({ ...told(result, progress, stage), data: { ...data, ...result.data } });
      result = await runner.follow(running, result, stage.summary);
    }
    data = { ...data, ...result.data };
    latest = { ...result, data };
    if (result.status === 'started') return told({ ...latest, message: summary }, progress, stage);
    if (wentThrough(result)) {
      progress = { ...progress, done: [...progress.done, stage.summary] };
      continue;
    }
    const hasEnded = hasFailed(result) || result.status === 'skipped';
    if (!isClosedLater || !hasEnded || progress.done.length === 0) return told(latest, progress, stage);
    cause = result.error;
    progress = { ...progress, failure: `${stage.summary}: ${result.message}` };
  }
  if (progress.failure === undefined) {
    return { ...latest, status: latest.job ? 'succeeded' : 'done', message: summary };
  }
  // All is closed again, so a retry begins anew.
  const message = `${progress.failure} Done after that: ${progress.done.at(-1)}.`;
  const kind = cause?.kind === 'interrupted' ? 'interrupted' : 'failed';
  return { ...failedWith({ target }, new RsctlError(kind, message, { traceId: cause?.traceId })), data };
}
