import type { Answer } from '#core/engine/change/confirm';
import { followJobs, resultsOf, runPlan, type RunEvent } from '#core/engine/change/run';
import type { Plan } from '#core/engine/change/plan';
import { failedWith, type Result } from '#core/engine/change/result';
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
    const before = this.entries.get();
    const first = before.length;
    const added = plan.steps.map((step, index) => ({ key: first + index, label, target: nameOf(step) }));
    this.entries.set([...before, ...added]);
    const events = runPlan(this.session, plan, { wait: true, confirm: () => answer });
    await resultsOf(events, (event) => this.show(first, event)).catch((error: unknown) => {
      plan.steps.forEach(({ target }, index) =>
        this.update(first + index, { result: failedWith({ target }, error) }),
      );
    });
  }

  readonly dismissEnded = (): void => {
    this.entries.set(
      this.entries.get().map((entry) => (isUnderWay(entry) ? entry : { ...entry, isDismissed: true })),
    );
  };

  async followAgain({ key, started }: TrayEntry): Promise<void> {
    if (!started) return;
    this.update(key, { result: started, isDismissed: false });
    await resultsOf(followJobs(this.session, [started]), (event) => this.show(key, event));
  }

  /** `first` is the key of the run's first entry. */
  private show(first: number, event: RunEvent): void {
    if (event.type === 'answered') {
      const { index, result } = event;
      this.update(first + index, { result, started: result.status === 'started' ? result : undefined });
    }
    if (event.type === 'progress') this.update(first + event.index, { job: event.job });
    if (event.type === 'ended') this.update(first + event.index, { result: event.result });
    if (event.type === 'waiting' || event.type === 'ended') this.onChange();
  }

  private update(key: number, changes: Partial<TrayEntry>): void {
    // Leaving the UI says nothing of how a job went.
    if (this.session.signal.aborted) return;
    this.entries.set(
      this.entries.get().map((entry) => (entry.key === key ? { ...entry, ...changes } : entry)),
    );
  }
}
