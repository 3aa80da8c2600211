import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseDuration } from '#core/base/dates/parse';
import { RsctlError } from '#core/base/errors';
import { stringifyJson } from '#core/base/json';
import { assertRunnable, runProgram } from '#core/base/program';
import { shellWord } from '#core/base/text';
import type { Session } from '#core/console/session';
import type { ChangeSpec } from '#core/model/action';
import type { Declared } from '../change/journal/replan';
import { resultRecord, wentThrough, type Result } from '../change/result';
import { variableOf, type BookStep, type Runbook } from './read';

/** The system refuses to start a program with a variable of 128 KiB. */
const LONGEST_VARIABLE = 100_000;

export interface StepResults {
  step: BookStep;
  declared?: Declared;
  results: Result[];
}

interface Surroundings {
  book: Runbook;
  run?: string;
  done: StepResults[];
  ask(question: string): boolean | Promise<boolean>;
}

const wordsOf = ({ exec = [] }: BookStep) => exec.map(String);

/** How the review shows a step that sends nothing. A program can do anything, so it is always confirmed. */
export function localChange(step: BookStep): Pick<ChangeSpec<unknown>, 'summary' | 'risk' | 'facts'> {
  if (step.wait) return { summary: `Wait ${step.wait}`, risk: 'reversible' };
  if (step.approval) return { summary: `Ask for approval: ${step.approval}`, risk: 'reversible' };
  const env = Object.entries(step.env ?? {}).map(([name, value]) => `${name}=${shellWord(String(value))}`);
  return {
    summary: `Run the program ${wordsOf(step).map(shellWord).join(' ')}`,
    risk: 'disruptive',
    facts: { Variables: env.join(' '), Timeout: step.timeout },
  };
}

/** A missing program must not come to light hours into a recovery. */
export async function checkProgram({ host }: Session, step: BookStep): Promise<void> {
  const [program] = wordsOf(step);
  if (program)
    await assertRunnable(host, program, {
      PATH: step.env?.PATH?.toString(),
      hint: "A path is from the runbook's folder.",
    });
}

function variablesOf(
  { book, run, done }: Surroundings,
  step: BookStep,
  results: string,
): Record<string, string> {
  const actions = done.filter(({ declared }) => declared);
  const lines = (some: StepResults[], key: 'id' | 'name') =>
    [
      ...new Set(
        some.flatMap((one) => one.results.filter(wentThrough)).map(({ target }) => target[key] ?? ''),
      ),
    ].join('\n');
  const ofSteps = actions.flatMap((one): [string, string][] =>
    one.step.id
      ? [
          [`RSCTL_STEP_${variableOf(one.step.id)}_NAMES`, lines([one], 'name')],
          [`RSCTL_STEP_${variableOf(one.step.id)}_IDS`, lines([one], 'id')],
        ]
      : [],
  );
  const failures = done.flatMap((one) => one.results).filter((result) => !wentThrough(result));
  const all = {
    RSCTL_RUNBOOK: book.name,
    RSCTL_RUN: run ?? '',
    RSCTL_STAGE: step.stage,
    RSCTL_TARGETS: lines(actions, 'name'),
    RSCTL_FAILURES: String(failures.length),
    RSCTL_RESULTS: results,
    ...Object.fromEntries(ofSteps),
  };
  const fitting = Object.entries(all).filter(([, value]) => Buffer.byteLength(value) < LONGEST_VARIABLE);
  return Object.fromEntries(fitting.map(([name, value]) => [name, value.replaceAll('\0', '')]));
}

async function exec(session: Session, step: BookStep, around: Surroundings): Promise<Omit<Result, 'target'>> {
  const { host, signal, secrets } = session;
  const results = stringifyJson(secrets.mask(around.done.flatMap((one) => one.results.map(resultRecord))));
  const folder = await mkdtemp(join(tmpdir(), 'rsctl-'));
  try {
    const file = join(folder, 'results.json');
    await writeFile(file, results, { mode: 0o600 });
    const own = Object.entries(step.env ?? {}).map(([name, value]) => [name, String(value)] as const);
    const env = {
      ...variablesOf(around, step, results),
      RSCTL_RESULTS_FILE: file,
      ...Object.fromEntries(own),
    };
    const timeout = step.timeout === undefined ? undefined : parseDuration(step.timeout);
    const { error, exitCode, tail } = await runProgram(host, wordsOf(step), { signal, env, timeout });
    const data = { exitCode, output: secrets.maskText(tail).trim() };
    if (error) return { status: 'failed', message: error.message, error, data };
    return { status: 'done', message: localChange(step).summary, data };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Runs a program, waits, or asks for an approval. */
export async function runLocal(
  session: Session,
  step: BookStep,
  around: Surroundings,
): Promise<Omit<Result, 'target'>> {
  if (step.exec) return exec(session, step, around);
  if (step.wait) await session.clock.sleep(parseDuration(step.wait), session.signal);
  if (step.approval && !(await around.ask(step.approval)))
    throw new RsctlError('failed', `Not approved: ${step.approval}`);
  return { status: 'done', message: step.approval ? `Approved: ${step.approval}` : `Waited ${step.wait}` };
}
