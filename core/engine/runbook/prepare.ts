import { usageError, asRsctlError, RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Risk } from '#core/model/action';
import type { Resource } from '#core/model/resource';
import { partsOf, type RunFile } from '../change/journal/files';
import type { Declared } from '../change/journal/replan';
import { planResume } from '../change/journal/resume';
import { isChange, subjectOf, type Plan, type Step } from '../change/plan';
import { failedWith, hasFailed, wentThrough, type Result } from '../change/result';
import { declaredBy, inputsOfStep, pinStep, planPins, type Pin } from './actions';
import { checkProgram, localChange } from './local';
import { FINALLY, sourceOf, stepsOf, type BookStep, type Runbook } from './read';

/** A step as the review showed it. */
export interface Prepared {
  step: BookStep;
  declared?: Declared;
  subject?: Resource;
  /** Its targets that were never begun. */
  pins: Pin[];
  /** What those came to when they were planned. For a step whose targets are made later, one line that says so. */
  planned: Step[];
  /** What earlier runs began of it. */
  begun: Plan[];
  /** Of a local step that is not to run again. */
  earlier?: Result;
}

export const labelOf = (step: BookStep) =>
  step.id ?? step.action ?? (step.exec ? String(step.exec[0]) : step.wait ? 'wait' : 'approval');

const never = () => Promise.reject(new Error('It only stands in the review'));

/** The line of the review for a step whose targets an earlier one will make. */
async function placeholder(book: Runbook, step: BookStep, declared: Declared, from: string): Promise<Step> {
  const subject = await subjectOf(declared.resource, declared.action);
  const source = await declaredBy(stepsOf(book).find(({ id }) => id === from) ?? {});
  const given = [source.action.makes?.noun, (await subjectOf(source.resource, source.action)).name];
  if (declared.action.targets === 'none' || !given.includes(subject.name))
    throw usageError(`the step "${from}" gives no ${subject.name} that "${step.action}" could take.`);
  await inputsOfStep(step, declared);
  const risk: Risk = declared.action.risk;
  const summary = `${step.action}: each ${subject.name} of the step "${from}"`;
  return { target: { id: null, name: labelOf(step) }, change: { summary, risk, apply: never } };
}

async function prepareStep(
  session: Session,
  book: Runbook,
  step: BookStep,
  pinned?: Pin[],
  begun: Plan[] = [],
): Promise<Prepared> {
  if (!step.action) {
    await checkProgram(session, step);
    const target = { id: null, name: labelOf(step) };
    return { step, pins: [], begun, planned: [{ target, change: { ...localChange(step), apply: never } }] };
  }
  const declared = await declaredBy(step);
  const known = { step, declared, begun, subject: await subjectOf(declared.resource, declared.action) };
  const from = sourceOf(step)?.from;
  if (from) return { ...known, pins: [], planned: [await placeholder(book, step, declared, from)] };
  if (!pinned) {
    const { pins, steps } = await pinStep(session, step, declared);
    return { ...known, pins, planned: steps };
  }
  const pins = notBegun(pinned, begun);
  return { ...known, pins, planned: await planPins(session, declared, pins) };
}

export function notBegun(pins: Pin[], begun: Plan[]): Pin[] {
  const parts = new Set(begun.flatMap(({ steps }) => steps.map(({ origin }) => origin?.part)));
  return pins.filter(({ origin }) => !parts.has(origin.part));
}

/** Resolves all that can be known, and fails with the line of each step that cannot be used. */
export async function prepareAll(session: Session, book: Runbook): Promise<Prepared[]> {
  const prepared: Prepared[] = [];
  const problems: RsctlError[] = [];
  for (const step of stepsOf(book)) {
    try {
      prepared.push(await prepareStep(session, book, step));
    } catch (thrown) {
      const error = asRsctlError(thrown);
      problems.push(error.reword(`${step.place}: ${error.message}`));
      if (!['usage', 'not-found', 'ambiguous'].includes(error.kind)) break;
    }
  }
  const [first, second] = problems;
  if (!first) return prepared;
  if (!second) throw first;
  throw first.reword(`Nothing was changed: ${problems.length} steps cannot be used.`, {
    details: problems.flatMap(({ message, details = [] }) => [
      message,
      ...details.map((line) => `  ${line}`),
    ]),
    candidates: problems.flatMap(({ candidates = [] }) => candidates),
  });
}

/** A program that was cut off has failed. A wait or an approval that did not go through is simply due. */
function earlierResult(
  { exec, stage }: BookStep,
  result: Result,
  retryFailed: boolean,
  isGoingOn: boolean,
): Result | undefined {
  if (wentThrough(result)) return stage === FINALLY && isGoingOn ? undefined : result;
  if (!exec || result.status === 'skipped' || retryFailed || stage === FINALLY) return undefined;
  if (hasFailed(result)) return result;
  const error = new RsctlError('failed', 'The program was cut off.');
  return { target: result.target, status: 'failed', message: error.message, error };
}

/** A test proves nothing once `finally` has cleared away what it was to test. */
function tooLate(step: BookStep, undone: BookStep[]): Result | undefined {
  const gone = step.exec && step.stage !== FINALLY && undone.find(({ number }) => number < step.number);
  if (!gone) return undefined;
  const error = new RsctlError('failed', `Not run: finally has undone the step "${gone.id}".`, {
    hint: 'Run the runbook anew, or add --keep-going for the later stages.',
  });
  return failedWith({ target: { id: null, name: labelOf(step) } }, error);
}

/** The same for a run that broke off: what is left of each step. */
export async function prepareRest(
  session: Session,
  journal: Resource,
  run: RunFile,
  book: Runbook,
  pins: Pin[][],
  retryFailed: boolean,
) {
  const parts = await partsOf(session.host, run.id);
  const undoneIds = stepsOf(book)
    .filter(({ stage, number }) => stage === FINALLY && parts.some(({ step }) => step === number))
    .map((step) => sourceOf(step)?.from);
  const undone = stepsOf(book).filter(({ id }) => id && undoneIds.includes(id));
  const prepared: Prepared[] = [];
  for (const step of stepsOf(book)) {
    const begun: Plan[] = [];
    for (const part of parts.filter((one) => one.step === step.number))
      begun.push(await planResume(session, journal, await part.read(), { retryFailed }));
    const recorded = step.action ? undefined : run.steps[step.number]?.result;
    const isGoingOn = prepared.some(hasWork);
    const earlier =
      recorded && (earlierResult(step, recorded, retryFailed, isGoingOn) ?? tooLate(step, undone));
    if (earlier) prepared.push({ step, pins: [], planned: [], begun, earlier });
    else prepared.push(await prepareStep(session, book, step, pins[step.number] ?? [], begun));
  }
  return prepared;
}

const hasWork = ({ step, planned, begun }: Prepared) =>
  [...(sourceOf(step)?.from ? [] : planned), ...begun.flatMap(({ steps }) => steps)].some(({ change }) =>
    isChange(change),
  );
