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
  /** The action, such as Backup. */
  label: string;
  target: string;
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

/** The changes made in this run, each followed to its end whatever screen is showing. */
export class Tray {
  readonly entries = new Observable<readonly TrayEntry[]>([]);

  constructor(
    private readonly session: Session,
    private readonly onChange: () => void,
  ) {}

  async run(label: string, plan: Plan, answer: Answer): Promise<void> {
    const nameOf = stepNamer(plan, this.session.display);
    const labelIn = (section?: Section) => (section ? `${section.stage}: ${section.step}` : label);
    const keys = this.add(plan.steps.map((step) => ({ label: labelIn(step.section), target: nameOf(step) })));
    const events = runPlan(this.session, plan, { wait: true, confirm: () => answer });
    await resultsOf(events, (event) => {
      // A runbook finds some of its targets only on the way.
      if ('index' in event && keys[event.index] === undefined)
        keys[event.index] = this.add([
          { label: labelIn(event.result.section), target: event.result.target.name },
        ])[0];
      this.show(keys, event);
    }).catch((error: unknown) => {
      plan.steps.forEach(({ target }, index) =>
        this.update(keys[index], { result: failedWith({ target }, error) }),
      );
    });
  }

  private add(entries: Omit<TrayEntry, 'key'>[]): (number | undefined)[] {
    const before = this.entries.get();
    const added = entries.map((entry, index) => ({ ...entry, key: before.length + index }));
    this.entries.set([...before, ...added]);
    return added.map(({ key }) => key);
  }

  readonly dismissEnded = (): void => {
    this.entries.set(
      this.entries.get().map((entry) => (isUnderWay(entry) ? entry : { ...entry, isDismissed: true })),
    );
  };

  async followAgain({ key, started }: TrayEntry): Promise<void> {
    if (!started) return;
    this.update(key, { result: started, isDismissed: false });
    await resultsOf(followJobs(this.session, [started]), (event) => this.show([key], event));
  }

  /** `keys` are those of the run's entries, by the index of each. */
  private show(keys: (number | undefined)[], event: RunEvent): void {
    if (event.type === 'answered') {
      const { index, result } = event;
      this.update(keys[index], { result, started: result.status === 'started' ? result : undefined });
    }
    if (event.type === 'progress') this.update(keys[event.index], { job: event.job });
    if (event.type === 'ended') this.update(keys[event.index], { result: event.result });
    if (event.type === 'waiting' || event.type === 'ended') this.onChange();
  }

  private update(key: number | undefined, changes: Partial<TrayEntry>): void {
    // Leaving the UI says nothing of how a job went.
    if (this.session.signal.aborted) return;
    this.entries.set(
      this.entries.get().map((entry) => (entry.key === key ? { ...entry, ...changes } : entry)),
    );
  }
}
