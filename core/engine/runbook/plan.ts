import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { codeOf, usageError } from '#core/base/errors';
import { isLocked, withFileLock } from '#core/base/files/lock';
import { resolvePath } from '#core/base/files/read';
import { stringifyJson } from '#core/base/json';
import { MASK } from '#core/console/api/secrets';
import type { Session } from '#core/console/session';
import type { Resource } from '#core/model/resource';
import { journalFolder, type RunFile } from '../change/journal/files';
import { accountOf } from '../change/journal/format';
import { LOCK_PATIENCE, onRecord } from '../change/journal/recorder';
import { isChange, raisedOf, riskOf, type Plan, type Step } from '../change/plan';
import { besideFile, type Pin } from './actions';
import { Conductor, type Conducting } from './conduct';
import { labelOf, prepareAll, prepareRest, type Prepared } from './prepare';
import { FINALLY, stepsOf, type Runbook } from './read';

/** What the journal keeps of a runbook, so that a resume needs neither the file nor its variables. */
interface Detail {
  book: Runbook;
  pins: Pin[][];
  /** The folder for it. */
  evidence?: string;
}

type Choices = Partial<Pick<Conducting, 'approved' | 'keepGoing'>>;

/** Every step in one review, each with the risk of its own action. */
function reviewOf(prepared: Prepared[]): Step[] {
  return prepared.flatMap(({ step, declared, subject, planned, begun }) =>
    [...begun.flatMap(({ steps }) => steps), ...planned].map((one) => {
      const { change } = one;
      const risk = riskOf([one], declared?.action);
      const section = { stage: step.stage, step: labelOf(step) };
      return {
        ...one,
        subject,
        section,
        stepNumber: step.number,
        change: isChange(change) ? { ...change, risk } : change,
      };
    }),
  );
}

/** Does `work` unless the same file is being run on the same account. */
async function alone<T>(
  session: Session,
  { path }: Runbook,
  isResumed: boolean,
  work: () => Promise<T>,
): Promise<T> {
  const folder = journalFolder(session.host);
  if (!folder) return work();
  const lock = join(
    folder,
    createHash('sha256')
      .update(`${accountOf(session)} ${path}`)
      .digest('hex')
      .slice(0, 20),
  );
  const busy = usageError(`${path} is being run already. Nothing was changed.`, 'See: rsctl journal list');
  if (!isResumed && (await isLocked(lock))) throw busy;
  let hasBegun = false;
  const begin = () => ((hasBegun = true), work());
  return withFileLock(lock, begin, isResumed ? LOCK_PATIENCE : 200).catch((error: unknown) => {
    if (hasBegun) throw error;
    if (codeOf(error) === 'ELOCKED') throw busy;
    // The journal cannot be written either, and says so.
    return work();
  });
}

function planOf(
  session: Session,
  subject: Resource,
  detail: Detail,
  prepared: Prepared[],
  choices: Choices,
  resumes?: RunFile,
): Plan {
  const { book, pins, evidence } = detail;
  const { approved = [], keepGoing } = choices;
  const approvals = stepsOf(book).filter(({ approval }) => approval);
  const stray = approved.find((name) => !approvals.some(({ id, stage }) => name === id || name === stage));
  if (stray) throw usageError(`--approve: no approval has the id or the stage "${stray}".`);
  const open = prepared.find(
    ({ step, earlier }) =>
      step.approval && !earlier && !approved.some((name) => name === step.id || name === step.stage),
  )?.step;
  const review = reviewOf(prepared);
  const isResumed = resumes !== undefined;
  const plan: Plan = {
    command: 'runbook run',
    subject,
    steps: review,
    risk: riskOf(review, undefined),
    ...raisedOf(review, undefined),
    phrase: book.name,
    plannedAt: resumes?.plannedAt ?? session.clock.now(),
    pace: { ...resumes?.pace, wait: true },
    resumes,
    unanswerable:
      open &&
      usageError(
        `${open.place}: nobody can be asked for this approval. Nothing was changed.`,
        `Run it at a terminal, or add --approve ${JSON.stringify(open.id ?? open.stage)}.`,
      ),
    async afterRun(running, run) {
      if (evidence)
        await (
          await import('./evidence')
        ).writeRunbookEvidence(running, evidence, book, pins, { ...run, inputs: {} });
    },
    conduct(running, options, emit) {
      const steps = stepsOf(book).map((step): Step => ({
        target: { id: null, name: `${step.stage}: ${labelOf(step)}` },
        change: { summary: labelOf(step), apply: () => Promise.resolve({}) },
      }));
      const recorded = { ...plan, steps, title: book.name, detail };
      const conducting = { book, prepared, review, isResumed, approved, keepGoing };
      return alone(running, book, isResumed, () =>
        onRecord(running, recorded, options, (recorder) => {
          if (recorder.id) emit({ type: 'recorded', run: recorder.id });
          return new Conductor(conducting, besideFile(running, book), options, recorder, emit).conduct();
        }),
      );
    },
  };
  return plan;
}

/** Resolves and pins all that can be known of a runbook. Nothing is sent, and no program runs. */
export async function planRunbook(
  session: Session,
  subject: Resource,
  book: Runbook,
  { evidence, ...choices }: Choices & { evidence?: string } = {},
): Promise<Plan> {
  const prepared = await prepareAll(besideFile(session, book), book);
  return planOf(
    session,
    subject,
    {
      book,
      pins: prepared.map(({ pins }) => pins),
      evidence: evidence && resolvePath(session.host, evidence),
    },
    prepared,
    choices,
  );
}

export async function resumeRunbook(
  session: Session,
  journal: Resource,
  run: RunFile,
  choices: Choices & { retryFailed?: boolean },
): Promise<Plan> {
  if (run.hasGaps || stringifyJson(run.detail).includes(MASK))
    throw usageError(
      `The record of the run ${run.id} is not whole, so it cannot be resumed safely.`,
      `See what it did with: rsctl journal get ${run.id}`,
    );
  const detail = run.detail as Detail;
  const { book, pins } = detail;
  const prepared = await prepareRest(
    besideFile(session, book),
    journal,
    run,
    book,
    pins,
    choices.retryFailed ?? false,
  );
  const hasClearedUp = stepsOf(book).some(
    ({ stage, number }) => stage === FINALLY && run.steps[number]?.sentAt,
  );
  const plan = planOf(session, journal, detail, prepared, choices, run);
  if (
    hasClearedUp &&
    plan.steps.some(({ section, change }) => section?.stage !== FINALLY && isChange(change))
  )
    session.notify({
      level: 'warning',
      message: 'Its finally steps have run once, so what they cleared away is gone.',
    });
  return plan;
}
