import { mapLimited } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Resource } from '#core/model/resource';
import { findStartedJob } from '../../jobs/event-status';
import {
  afterRunOf,
  carriedOver,
  CONCURRENCY,
  isChange,
  raisedOf,
  riskOf,
  subjectOf,
  type Plan,
  type Step,
} from '../plan';
import { hasFailed, isOpen, type Result } from '../result';
import { isShown } from '../verify';
import { runFiles, type RunFile } from './files';
import { accountOf, type RecordedStep } from './format';
import { whileAlone } from './recorder';
import { actionOf, asFirstRun, replanner, type Declared } from './replan';

const REMOVING = / (delete|remove|unmount)$/;

interface Resuming {
  session: Session;
  run: RunFile;
  declared?: Declared;
  replan(step: RecordedStep, isInMidFlow?: boolean): Promise<Step | RsctlError>;
}

/** A job to follow again, with the work that was to come after it. */
async function following({ session, run, replan }: Resuming, step: RecordedStep): Promise<Result> {
  const { target, job, data, reply, progress, sentAt } = step.result;
  const started: Result = {
    target,
    job,
    data,
    reply,
    progress,
    sentAt,
    status: 'started',
    message: step.summary,
  };
  if (reply === undefined) return started;
  const again = await replan(step);
  const change = again instanceof RsctlError ? undefined : again.change;
  if (change && !isChange(change)) return started;
  const outcome = change && 'operation' in change ? await change.outcome?.(reply, session) : undefined;
  const lost = new RsctlError('partial', 'The job succeeded, but what was to follow it cannot be repeated.');
  return {
    ...started,
    afterJob: (running) =>
      outcome?.afterJob?.({ ...running, host: asFirstRun(running, run).host }) ?? Promise.reject(lost),
  };
}

/** Looks on the console for a change whose outcome is not on record. Without evidence it stays as it is. */
async function lookFor(resuming: Resuming, step: RecordedStep): Promise<Result> {
  const { session, run, declared } = resuming;
  const { target, sentAt, result } = step;
  const stated = declared?.action.eventType;
  const type = typeof stated === 'function' ? stated(step.origin?.typed ?? {}) : stated;
  if (type && target.id && sentAt !== undefined) {
    const job = await findStartedJob(session, { objectId: target.id, type, sentAt });
    if (job) return { target, job, sentAt, status: 'started', message: step.summary };
  }
  if (declared?.action.startsJob) return result;
  const done = (message: string): Result => ({ target, status: 'done', message });
  const again = await resuming.replan(step);
  if (again instanceof RsctlError) {
    const isGone =
      again.kind === 'not-found' &&
      REMOVING.test(run.command) &&
      again.message.includes(step.origin?.target ?? '\0');
    return isGone ? done('The console no longer has it.') : result;
  }
  const { change } = again;
  if (!isChange(change)) return done(`The console shows it. ${change.unchanged}`);
  return (await isShown(session, change)) ? done('The console shows it.') : result;
}

function stillOpen(result: Result): Result {
  if (result.status !== 'unknown') return result;
  const message = 'It may have been sent, and the console shows no sure sign of it. It was not sent again.';
  const hint =
    'Look with "rsctl event list". If it was not carried out, run the command anew for that target.';
  return { ...result, message, error: new RsctlError('outcome-unknown', message, { hint }) };
}

async function resumeStep(resuming: Resuming, step: RecordedStep, retryFailed: boolean): Promise<Step> {
  const { result, origin } = step;
  const keep = (earlier: Result) => carriedOver(earlier, origin);
  const { progress } = result;
  if (isOpen(result) && result.job && (progress?.isLast ?? true))
    return keep(await following(resuming, step));
  if (isOpen(result) && !progress) {
    const found = await lookFor(resuming, step).catch((error: unknown) => {
      if (isKind(error, 'interrupted', 'auth')) throw error;
      return result;
    });
    return keep(stillOpen(found));
  }
  if (!origin && result.status === 'skipped') return keep(result);
  const isDue = result.status === 'skipped' || progress?.isUnsent || isOpen(result);
  if (!isDue && !(retryFailed && hasFailed(result))) return keep(result);
  const isInMidFlow = progress !== undefined && (progress.done.length > 0 || isOpen(result));
  const again = await resuming.replan(step, isInMidFlow);
  if (!(again instanceof RsctlError))
    return isInMidFlow ? { ...again, brokenOff: result } : { ...again, goesAlone: hasFailed(result) };
  if (['interrupted', 'auth', 'unreachable'].includes(again.kind)) throw again;
  const message = `Not sent. ${again.message}`;
  return keep({ ...result, message, error: again.reword(message) });
}

function assertSameAccount(session: Session, { id, account, profile }: RunFile): void {
  if (account === accountOf(session)) return;
  throw usageError(
    `The run ${id} was made on ${account}, and this is ${accountOf(session)}. Nothing was changed.`,
    profile ? `Add --profile ${profile}.` : 'Sign in there, and resume it again.',
  );
}

/** The run as it stands once no other process has it. */
export async function takeOver(session: Session, seen: RunFile): Promise<RunFile> {
  assertSameAccount(session, seen);
  const file = (await runFiles(session.host)).find(({ id }) => id === seen.id);
  return whileAlone(seen, async () => (await file?.read()) ?? seen);
}

/** The plan that brings a run to its end. It has a step for every target of the run, in the same order. */
export async function planResume(
  session: Session,
  journal: Resource,
  seen: RunFile,
  { retryFailed = false } = {},
): Promise<Plan> {
  const run = await takeOver(session, seen);
  const declared = await actionOf(run);
  const resuming = { session, run, declared, replan: replanner(session, run, declared) };
  const steps = await mapLimited(run.steps, CONCURRENCY, (step) => resumeStep(resuming, step, retryFailed));
  const sends = steps.some(({ change }) => isChange(change));
  return {
    command: run.command,
    subject: declared ? await subjectOf(declared.resource, declared.action) : journal,
    steps,
    risk: riskOf(steps, declared?.action, sends ? run.risk : undefined),
    ...raisedOf(steps, declared?.action),
    access: declared?.action.access,
    plannedAt: run.plannedAt,
    pace: { ...run.pace, wait: true },
    resumes: run,
    shownKeys: declared?.action.shownKeys,
    afterRun: afterRunOf(
      declared?.action,
      run.steps.find(({ origin }) => origin)?.origin?.typed ?? {},
      run.cwd,
    ),
  };
}
