import type { Answer } from '#core/engine/change/confirm';
import { followJobs, resultsOf, runPlan, type RunEvent } from '#core/engine/change/run';
import type { Plan } from '#core/engine/change/plan';
import { failedWith, type Result, type Section } from '#core/engine/change/result';
import type { Job } from '#core/engine/jobs/job';
import { stepNamer } from '#core/engine/show/plan';
import type { Session } from '#core/console/session';
import { Observable } from '#tui/kit/observable';

export interface TrayEntry {
  key: number;
  /** The key of its run's first entry. */
  run: number;
  /** In a runbook. */
  stage?: string;
  /** Its stage has not begun. */
  isQueued?: boolean;
  /** The action, such as Backup. */
  label: string;
  target: string;
  /** The noun of the run's targets. */
  noun?: string;
  /** Undefined until the console has answered. */
  result?: Result;
  job?: Job;
  /** The console's answer, where it started a job. */
  started?: Result;
  /** Off the foot of the screen, though still on the tray's own. */
  isDismissed?: boolean;
}

export const isUnderWay = ({ result }: TrayEntry) => !result || result.status === 'started';

/** A job that may still be running, but could no longer be read. */
export const isLost = ({ result }: TrayEntry) => result?.status === 'unknown' && result.job !== undefined;

/** What a run has to know before it goes on, such as a runbook's approval. */
export interface TrayQuestion {
  key: number;
  text: string;
  answer: (isYes: boolean) => void;
}

/** Up to so many entries, every change is shown at once. Beyond, each showing takes a while, so they are gathered. */
const MOST_AT_ONCE = 100;
const GATHER_MS = 250;

/** The changes made in this run, each followed to its end whatever screen is showing. */
export class Tray {
  readonly entries = new Observable<readonly TrayEntry[]>([]);
  /** The oldest that has no answer. */
  readonly question = new Observable<TrayQuestion | undefined>(undefined);
  /** By key. */
  private readonly all: TrayEntry[] = [];
  private readonly questions: TrayQuestion[] = [];
  private asked = 0;
  private gathering?: NodeJS.Timeout;
  private hasNews = false;

  constructor(
    private readonly session: Session,
    private readonly onChange: () => void,
  ) {
    session.signal.addEventListener('abort', () => {
      this.publish();
      for (const { answer } of [...this.questions]) answer(false);
    });
  }

  async run(label: string, plan: Plan, answer: Answer): Promise<Result[]> {
    const nameOf = stepNamer(plan, this.session.display);
    const run = this.all.length;
    const add = (target: string, section?: Section, isQueued?: boolean) => {
      const named = section
        ? { label: `${section.stage}: ${section.step}`, stage: section.stage }
        : { label };
      return (
        this.all.push({ key: this.all.length, run, target, noun: plan.subject.name, isQueued, ...named }) - 1
      );
    };
    const keys = plan.steps.map((step) => add(nameOf(step), step.section, step.section !== undefined));
    this.publish();
    const events = runPlan(this.session, plan, { wait: true, confirm: () => answer, ask: this.ask });
    const results = await resultsOf(events, (event) => {
      // A runbook finds some of its targets only on the way.
      if ('index' in event) {
        const { target, section } = event.result;
        keys[event.index] ??= add(target.name, section);
        if (section && !plan.steps[event.index]?.target.id)
          this.update(keys[event.index], { target: target.name });
      }
      if (event.type === 'stage')
        keys.forEach((key) => this.all[key]?.stage === event.name && this.update(key, { isQueued: false }));
      this.show(keys, event);
    }).catch((error: unknown) =>
      plan.steps.map(({ target }, index) => {
        const result = failedWith({ target }, error);
        this.update(keys[index], { result });
        return result;
      }),
    );
    this.publish();
    return results;
  }

  private readonly ask = (text: string) =>
    new Promise<boolean>((resolve) => {
      if (this.session.signal.aborted) return resolve(false);
      const question: TrayQuestion = {
        key: this.asked++,
        text,
        answer: (isYes) => {
          if (!this.questions.includes(question)) return;
          this.questions.splice(this.questions.indexOf(question), 1);
          this.question.set(this.questions[0]);
          resolve(isYes);
        },
      };
      if (this.questions.push(question) === 1) this.question.set(question);
    });

  readonly dismissEnded = (): void => {
    for (const entry of this.all)
      if (!isUnderWay(entry)) this.all[entry.key] = { ...entry, isDismissed: true };
    this.publish();
  };

  async followAgain({ key, started }: TrayEntry): Promise<void> {
    if (!started) return;
    this.update(key, { result: started, isDismissed: false });
    await resultsOf(followJobs(this.session, [started]), (event) => this.show([key], event));
  }

  /** `keys` are those of the run's entries, by the index of each. */
  private show(keys: number[], event: RunEvent): void {
    if (event.type === 'waiting' || event.type === 'ended') this.hasNews = true;
    if (event.type === 'answered') {
      const { index, result } = event;
      this.update(keys[index], { result, started: result.status === 'started' ? result : undefined });
    }
    if (event.type === 'progress') this.update(keys[event.index], { job: event.job });
    if (event.type === 'ended') this.update(keys[event.index], { result: event.result });
    if (event.type === 'waiting') this.publishSoon();
  }

  private update(key: number | undefined, changes: Partial<TrayEntry>): void {
    const entry = this.all[key ?? -1];
    // Leaving the UI says nothing of how a job went.
    if (!entry || this.session.signal.aborted) return;
    this.all[entry.key] = { ...entry, ...changes };
    this.publishSoon();
  }

  private publishSoon(): void {
    if (this.all.length <= MOST_AT_ONCE) this.publish();
    else this.gathering ??= setTimeout(() => this.publish(), GATHER_MS).unref();
  }

  private publish(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    this.entries.set([...this.all]);
    if (this.hasNews && !this.session.signal.aborted) this.onChange();
    this.hasNews = false;
  }
}
