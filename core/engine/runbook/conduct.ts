import { steadyTime } from '#core/base/clock';
import { mapLimited } from '#core/base/collections';
import { asRsctlError, RsctlError, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { isHungUp, uninterrupted, type Session } from '#core/console/session';
import { followJob } from '../change/follow';
import { partId } from '../change/journal/files';
import type { Recorder } from '../change/journal/recorder';
import type { Declared } from '../change/journal/replan';
import { givenInputs, inputsOf } from '../change/origin';
import { afterRunOf, commandOf, isChange, riskOf, RISKS, type Plan, type Step } from '../change/plan';
import { failedWith, isUnsettled, tallyOf, wentThrough, type Result } from '../change/result';
import { resultsOf, runPlan, type Emit, type RunOptions } from '../change/run';
import { inputsOfStep, leftOut, planPins, type Pin } from './actions';
import { runLocal, type StepResults } from './local';
import { labelOf, notBegun, type Prepared } from './prepare';
import { FINALLY, sourceOf, type BookStage, type Runbook } from './read';
import { Slots } from './slots';

const STEPS_AT_ONCE = 4;

export interface Conducting {
  book: Runbook;
  prepared: Prepared[];
  /** The steps of the plan that was confirmed. */
  review: Step[];
  isResumed: boolean;
  /** The approvals that were given in advance, by id or by stage. */
  approved: readonly string[];
  /** Go on to the later stages whatever has failed. */
  keepGoing?: boolean;
}

const warningsOf = ({ change }: Step) => (isChange(change) && change.warnings) || [];

/** Carries out a runbook that has been confirmed. Each action is a run of its own in the journal, under this one. */
export class Conductor {
  private readonly done: StepResults[] = [];
  private readonly slots: Slots;
  private readonly deadline: number | undefined;
  private asking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly run: Conducting,
    private readonly session: Session,
    private readonly options: RunOptions,
    private readonly recorder: Recorder,
    private readonly emit: Emit,
  ) {
    this.slots = new Slots(run.review, emit);
    this.deadline = options.waitTimeout && steadyTime(session.clock) + options.waitTimeout;
  }

  async conduct(): Promise<Result[]> {
    const { session, run } = this;
    let whyNot: string | undefined;
    for (const stage of run.book.stages) {
      const isFinally = stage.name === FINALLY;
      // After a lost link the work is meant to go on, and would miss what had been cleared away.
      if (isFinally)
        whyNot = isHungUp(session) ? 'the terminal was lost, so it is left to the resume' : undefined;
      else if (session.signal.aborted) whyNot = 'the run was interrupted';
      if (!whyNot) this.emit({ type: 'stage', name: stage.name });
      const results = await this.runStage(isFinally ? uninterrupted(session) : session, stage, whyNot);
      const failures = results.filter((result) => !wentThrough(result)).length;
      const allowed = stage.allowFailures === 'all' || run.keepGoing ? Infinity : (stage.allowFailures ?? 0);
      if (results.some(isUnsettled) && !run.keepGoing) whyNot ??= `the stage "${stage.name}" had not ended`;
      if (failures > allowed) whyNot ??= `the stage "${stage.name}" had ${countOf(failures, 'failure')}`;
    }
    return this.done.flatMap(({ results }) => results);
  }

  private async runStage(session: Session, { steps, limit = STEPS_AT_ONCE }: BookStage, whyNot?: string) {
    const prepared = this.run.prepared.filter(({ step }) => steps.includes(step));
    const all = await mapLimited(prepared, limit, async (one) => {
      const { step } = one;
      const section = { stage: step.stage, step: labelOf(step) };
      const ended = await (whyNot ? heldBack(this.session, one, whyNot) : this.runStep(session, one));
      const results = ended.map((result) => ({ ...result, section, stepNumber: step.number }));
      this.slots.settle(section, step.number, results);
      this.done[step.number] = { step, results, declared: one.declared };
      return results;
    });
    return all.flat();
  }

  private async runStep(session: Session, one: Prepared): Promise<Result[]> {
    const { step, declared, earlier } = one;
    const target = { id: null, name: labelOf(step) };
    if (earlier) return [earlier];
    if (session.signal.aborted) return heldBack(this.session, one, 'the run was interrupted');
    if (!(await this.recorder.intend(step.number)))
      return heldBack(this.session, one, 'another process has resumed this run');
    const local = { book: this.run.book, run: this.recorder.id, done: this.done.filter(Boolean) };
    const ask = (question: string) =>
      this.run.approved.some((name) => name === step.id || name === step.stage) ? true : this.ask(question);
    const results = await (
      declared
        ? this.runAction(session, one, declared)
        : runLocal(session, step, { ...local, ask }).then((outcome) => [{ ...outcome, target }])
    ).catch((error: unknown) => [failedWith({ target }, error)]);
    const [only] = results;
    const status = results.every(wentThrough) ? 'done' : results.some(isUnsettled) ? 'pending' : 'partial';
    this.recorder.note(step.number, !declared && only ? only : { target, status, message: tallyOf(results) });
    return results;
  }

  /** One question at a time. Where nobody can be asked, the answer is no. */
  private ask(question: string): Promise<boolean> {
    const answer = this.asking.then(() => this.options.ask?.(question) ?? false);
    this.asking = answer.catch(() => {});
    return answer;
  }

  private async runAction(session: Session, one: Prepared, declared: Declared): Promise<Result[]> {
    const { step, begun, subject = declared.resource } = one;
    const results: Result[] = [];
    for (const plan of begun) results.push(...(await this.runPart(session, one, plan)));
    const steps = await this.lateSteps(session, one, declared);
    const { id } = this.recorder;
    const due = steps.filter(({ earlier }) => !earlier);
    const plan: Plan = {
      command: commandOf(declared.resource, declared.action),
      subject,
      steps: due,
      risk: riskOf(due, declared.action),
      access: declared.action.access,
      plannedAt: session.clock.now(),
      afterRun: afterRunOf(declared.action, due[0]?.origin?.typed ?? {}, session.host.cwd),
      partOf: {
        id: id && partId(id, step.number, begun.length),
        onUnrecorded: (error) => this.recorder.abandon(error),
      },
    };
    if (due.length > 0) results.push(...(await this.runPart(session, one, plan)));
    return [...results, ...steps.flatMap(({ earlier }) => earlier ?? [])];
  }

  private runPart(session: Session, { step }: Prepared, plan: Plan): Promise<Result[]> {
    const { concurrency, stopOnFailure, batch } = this.options;
    const pace = {
      wait: true,
      concurrency,
      stopOnFailure,
      batch: step.batch ?? batch,
      waitTimeout: this.timeLeft(step.stage),
    };
    const events = runPlan(session, plan, { ...pace, confirm: () => ({ inAdvance: true }) });
    const section = { stage: step.stage, step: labelOf(step) };
    return resultsOf(events, (event) => this.slots.pass(section, step.number, event));
  }

  /** `finally` has the whole time again, or it could not clear up after a wait that ran out. */
  private timeLeft(stage: string): number | undefined {
    if (stage === FINALLY || this.deadline === undefined) return this.options.waitTimeout;
    return Math.max(1, this.deadline - steadyTime(this.session.clock));
  }

  /** Earlier stages have changed things, so a step is planned again when its turn comes. */
  private async lateSteps(session: Session, one: Prepared, declared: Declared): Promise<Step[]> {
    const { step, pins, planned } = one;
    if (step.stage === this.run.book.stages[0]?.name && !this.run.isResumed) return planned;
    const from = sourceOf(step)?.from;
    const made = from ? await this.madeBy(session, from, one, declared) : { pins, missing: [] };
    const steps = await planPins(session, declared, made.pins);
    const reviewed = new Map(planned.map((shown) => [shown.origin?.part, shown]));
    const rank = (some: Step[]) => RISKS.indexOf(riskOf(some, declared.action, declared.action.risk));
    const worse = steps.flatMap((late) => {
      const shown = from ? planned : [reviewed.get(late.origin?.part) ?? []].flat();
      const isKnown = (text: string) =>
        planned.some((other) => other.origin?.part === late.origin?.part && warningsOf(other).includes(text));
      const news = from ? [] : warningsOf(late).filter((text) => !isKnown(text));
      const why =
        rank([late]) > rank(shown)
          ? [`It is ${riskOf([late], declared.action)}.`, ...warningsOf(late)]
          : news;
      return why.length > 0 ? [{ late, why: why.join(' ') }] : [];
    });
    const [first] = worse;
    const more = worse.length > 1 ? ` So are ${worse.length - 1} more.` : '';
    const question = `${step.action} of ${first?.late.target.name} is worse than the review showed. ${first?.why}${more} Go on?`;
    const refused = new Map(
      first && !(await this.ask(question)) ? worse.map(({ late, why }) => [late, why]) : [],
    );
    const checked = steps.map((late) =>
      refused.has(late)
        ? leftOut(late.target, usageError(`It is worse than the review showed. ${refused.get(late)}`))
        : late,
    );
    return [...checked, ...made.missing];
  }

  /** The targets that an earlier step gives this one, less those that were begun before. */
  private async madeBy(
    session: Session,
    from: string,
    { step, subject, begun }: Prepared,
    declared: Declared,
  ) {
    const source = this.done.find((one) => one?.step.id === from);
    const makes = source?.declared?.action.makes;
    const typed = givenInputs(declared.action.inputs, await inputsOfStep(step, declared));
    const earlier = this.run.prepared.find((one) => one.step.id === from);
    const origins = [...(earlier?.planned ?? []), ...(earlier?.begun.flatMap(({ steps }) => steps) ?? [])];
    const inputsAt = ({ id }: Result['target']) =>
      inputsOf(origins.find(({ target }) => target.id === id)?.origin ?? { typed: {}, settled: {} });
    const missing: Step[] = [];
    const found = await mapLimited(
      source?.results ?? [],
      STEPS_AT_ONCE,
      async (given, at): Promise<Pin[]> => {
        const pin = {
          name: given.target.name,
          origin: { typed, settled: {}, part: `${given.target.id ?? given.target.name}` },
        };
        if (notBegun([pin], begun).length === 0) return [];
        // What was still being made when the run was interrupted has to be cleared away too.
        const result = isUnsettled(given)
          ? await followJob(
              session,
              { ...given, status: 'started', error: undefined },
              this.timeLeft(step.stage),
              () => {},
            )
          : given;
        source?.results.splice(at, 1, result);
        try {
          if (['pending', 'unknown'].includes(result.status))
            throw new RsctlError('partial', `The step "${from}" may yet make it.`);
          if (!wentThrough(result)) return [];
          const { target, sentAt, data } = result;
          const made =
            makes?.noun === subject?.name &&
            (await makes?.find(session, { target, sentAt, data, inputs: inputsAt(target) }));
          const own = typeof data?.id === 'string' ? data.id : (target.id ?? target.name);
          return [{ ...pin, origin: { ...pin.origin, target: made || own } }];
        } catch (error) {
          missing.push(leftOut(result.target, asRsctlError(error)));
          return [];
        }
      },
    );
    return { pins: found.flat(), missing };
  }
}

/** A step whose turn does not come. What an earlier run did of it stands. */
function heldBack({ signal }: Session, { step, planned, begun, earlier }: Prepared, why: string): Result[] {
  if (earlier) return [earlier];
  const cause = new RsctlError(
    signal.aborted ? 'interrupted' : 'partial',
    `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  );
  const steps = [
    ...begun.flatMap((plan) => plan.steps),
    ...(sourceOf(step)?.from && begun.length > 0 ? [] : planned),
  ];
  return steps.flatMap((one) => {
    const known = one.earlier ?? one.brokenOff;
    if (known?.status === 'started')
      return failedWith(known, new RsctlError('pending', 'Its job has not been seen to end.'));
    return known ?? leftOut(one.target, cause).earlier ?? [];
  });
}
