import { mapLimited } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { kebabCase, shellWord } from '#core/base/text';
import { assertIsLatest } from '#core/engine/change/journal/attempt';
import { isPart, isRunId, partsOf, runFiles, type RunFile } from '#core/engine/change/journal/files';
import { accountOf } from '#core/engine/change/journal/format';
import { defineRunAction } from '#core/engine/change/plan';
import { hasFailed, isOpen, resultStatus, tallyOf, wentThrough } from '#core/engine/change/result';
import { defineEnum, defineResource, table, type Session } from '#core/model';
import type { Resource } from '#core/model/resource';

/** `isLast` where it was asked for by that word. */
type Run = RunFile & { isLast?: true };

const runState = defineEnum('run state', {
  running: 'progress',
  unfinished: 'warning',
  started: 'progress',
  failed: 'critical',
  done: 'success',
});

function stateOf({ steps, isRunning, endedAt }: RunFile) {
  const results = steps.map(({ result }) => result);
  const open = results.filter((result) => isOpen(result) || result.status === 'skipped');
  if (isRunning) return 'running';
  if (open.some(({ status }) => status !== 'started' || !endedAt)) return 'unfinished';
  if (results.some(hasFailed)) return 'failed';
  return open.length > 0 ? 'started' : 'done';
}

function targetsOf({ steps }: RunFile): string {
  const names = steps.slice(0, 3).map(({ target }) => target.name);
  return names.join(', ') + (steps.length > names.length ? ` +${steps.length - names.length}` : '');
}

const flagsOf = ({ steps }: RunFile) =>
  Object.entries(steps[0]?.origin?.typed ?? {}).flatMap(([key, given]) =>
    [given ?? []].flat().map((value) => {
      if (typeof value === 'string') return `--${kebabCase(key)} ${shellWord(value)}`;
      return `--${value ? '' : 'no-'}${kebabCase(key)}`;
    }),
  );

/** A job that was started and left to run has not failed, nor has what a run under way is still to come to. */
const stepsInTrouble = ({ steps, isRunning }: RunFile) =>
  steps.filter(({ result }) =>
    isRunning ? hasFailed(result) : !wentThrough(result) && result.status !== 'started',
  );

/** For a result that has no message. */
const REASONS: Record<string, string> = {
  planned: 'It was never sent.',
  skipped: 'It was never sent.',
  pending: 'It was not seen to end.',
  unknown: 'It may have arrived, and no answer came.',
};

const wholeRuns = async ({ host }: Session) => (await runFiles(host)).filter(({ id }) => !isPart(id));

/** A runbook with the targets of each of its actions, in place of the one line for that action. */
async function withParts({ host }: Session, run: RunFile): Promise<RunFile> {
  const parts = await partsOf(host, run.id);
  const steps = await mapLimited(run.steps, 1, async (step, number) => {
    const own = await Promise.all(parts.filter((part) => part.step === number).map((part) => part.read()));
    const inner = own.flatMap((part) => part.steps);
    const named = inner.map((one) => ({
      ...one,
      target: { ...one.target, name: `${step.target.name}: ${one.target.name}` },
    }));
    // Targets that could not be planned have no part, and only the step's own line tells of them.
    const isTold =
      inner.length > 0 &&
      (step.result.status !== 'partial' || inner.some(({ result }) => !wentThrough(result)));
    return isTold ? named : [...named, step];
  });
  return { ...run, steps: steps.flat() };
}

/** Newest first. One damaged file must not hide the others. */
async function* runsOf(session: Session, isEveryAccount = false): AsyncGenerator<RunFile> {
  for (const file of await wholeRuns(session)) {
    const run = await file.read().catch((error: unknown) => {
      if (!isKind(error, 'usage')) throw error;
      session.notify({ level: 'warning', message: error.message });
    });
    if (run && (isEveryAccount || run.account === accountOf(session))) yield run;
  }
}

async function getRun(session: Session, id: string): Promise<Run | undefined> {
  const files = await wholeRuns(session);
  if (id.toLowerCase() !== 'last') return files.find((file) => file.id === id)?.read();
  // To pass over a damaged file would make an older run the last.
  for (const file of files) {
    const run = await file.read();
    if (run.account === accountOf(session)) return { ...run, isLast: true };
  }
  throw new RsctlError('not-found', 'No run on this account is on record.', {
    hint: 'See those of the others with: rsctl journal list --all-accounts',
  });
}

const journal: Resource = defineResource<RunFile>()({
  name: 'journal',
  room: 'data-protection',
  title: 'Journal',
  aliases: ['runs'],
  summary: 'The runs of changes made from this machine, to look back on or resume',
  examples: ['journal list', 'workload backup app-01 && rsctl journal get last'],

  filters: {
    state: { type: 'choice', of: runState, many: true, help: 'Only runs in this state' },
    allAccounts: { type: 'boolean', help: 'Those of every account, not only this one' },
  },
  async list(session, { filters: { state, allAccounts } }) {
    const runs = [];
    for await (const run of runsOf(session, allAccounts))
      if (state?.includes(stateOf(run)) ?? true) runs.push(run);
    return runs;
  },
  isId: (text) => text.toLowerCase() === 'last' || isRunId(text),
  async get(session, id) {
    const run = await getRun(session, id);
    return run?.detail ? withParts(session, run) : run;
  },
  distinguishBy: ['command', 'startedAt'],

  fields: {
    id: (run) => run.id,
    command: (run) => run.command,
    state: { kind: 'enum', of: runState, value: stateOf },
    targets: (run) => run.title ?? targetsOf(run),
    count: { kind: 'number', value: (run) => run.steps.length },
    outcome: (run) => tallyOf(run.steps.map(({ result }) => result)),
    startedAt: { kind: 'time', value: (run) => run.plannedAt },
    endedAt: { kind: 'time', value: (run) => run.endedAt },
    account: (run) => run.account,
    profile: (run) => run.profile,
    inputs: { detail: true, value: (run) => flagsOf(run).join(' ') || null },
    results: {
      ...table((run: RunFile) => run.steps, {
        name: (step) => step.target.name,
        status: { kind: 'enum', of: resultStatus, value: (step) => step.result.status },
        message: {
          value: (step) => step.result.message,
          show: ({ result }) => (result.message ? undefined : REASONS[result.status]),
        },
        sentAt: { kind: 'time', value: (step) => step.sentAt },
        job: { kind: 'id', value: (step) => step.result.job },
        id: (step) => step.target.id,
      }),
      alarm: { title: 'Did not go through', columns: ['name', 'status', 'message'], rows: stepsInTrouble },
    },
  },
  columns: ['startedAt', 'command', 'state', 'outcome', 'targets', 'id'],

  actions: {
    resume: defineRunAction<Run>()({
      summary: 'Bring a run to its end: wait for what is pending, and send what never was',
      examples: ['workload backup app-01 crm-01 && rsctl journal resume last'],
      inputs: {
        retryFailed: { type: 'boolean', help: 'Also send again what failed' },
        keepGoing: { type: 'boolean', help: 'For a runbook: go on to the later stages whatever has failed' },
        approve: { type: 'text', many: true, help: 'For a runbook: give this approval in advance' },
      },
      unused: (run) => Promise.resolve(run.detail ? [] : ['keepGoing', 'approve']),
      async planRun(session, run, { retryFailed, keepGoing, approve: approved }) {
        if (run.isLast) await assertIsLatest(session.host, run);
        session.notify({
          level: 'info',
          message: `Resuming ${run.id}: ${run.command}, ${run.title ?? targetsOf(run)}`,
        });
        const { planResume, takeOver } = await import('#core/engine/change/journal/resume');
        if (run.detail) {
          const { resumeRunbook } = await import('#core/engine/runbook/plan');
          return resumeRunbook(session, journal, await takeOver(session, run), {
            retryFailed,
            keepGoing,
            approved,
          });
        }
        if (keepGoing || approved) throw usageError('--keep-going and --approve are for a runbook.');
        return planResume(session, journal, run, { retryFailed });
      },
    }),
  },
});

export default journal;
