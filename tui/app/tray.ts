import { awaitResult, executePlan } from '#core/engine/change/execute';
import { CONCURRENCY, type Plan, type Step } from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import { mapLimited } from '#core/base/collections';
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

  async run(label: string, plan: Plan): Promise<void> {
    const nameOf = stepNamer(plan, this.session.display);
    const before = this.entries.get();
    const steps = plan.steps.map((step, index) => ({ step, key: before.length + index }));
    this.entries.set([...before, ...steps.map(({ step, key }) => ({ key, label, target: nameOf(step) }))]);
    const following: Promise<void>[] = [];
    const send = async ({ step, key }: { step: Step; key: number }) => {
      for (const result of await executePlan(this.session, { ...plan, steps: [step] })) {
        this.update(key, { result });
        if (result.status === 'started') following.push(this.follow(key, result));
      }
    };
    await mapLimited(steps, CONCURRENCY, send);
    this.onChange();
    await Promise.all(following);
  }

  readonly dismissEnded = (): void => {
    this.entries.set(
      this.entries.get().map((entry) => (isUnderWay(entry) ? entry : { ...entry, isDismissed: true })),
    );
  };

  async followAgain({ key, started }: TrayEntry): Promise<void> {
    if (started) await this.follow(key, started);
  }

  private async follow(key: number, started: Result): Promise<void> {
    this.update(key, { started, result: started, isDismissed: false });
    const onProgress = (_: Result, job: Job) => this.update(key, { job });
    this.update(key, { result: await awaitResult(this.session, started, { onProgress }) });
    this.onChange();
  }

  private update(key: number, changes: Partial<TrayEntry>): void {
    // Leaving the UI says nothing of how a job went.
    if (this.session.signal.aborted) return;
    this.entries.set(
      this.entries.get().map((entry) => (entry.key === key ? { ...entry, ...changes } : entry)),
    );
  }
}
