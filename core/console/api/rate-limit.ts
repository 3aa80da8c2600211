import { SECOND, steadyTime, untilAborted, type Clock } from '#core/base/clock';
import { interrupted } from '#core/base/errors';

/** The console asks for fewer than 50 a second; the gap allows for requests bunching up on the way. */
const FASTEST = 40;
const SLOWEST = 1;
/** How many requests a second are won back in each second without a refusal. */
const RECOVERY = 0.5;

/** Lets requests go in order. Other processes share the console's limit, so it slows down when one is refused. */
export class RateLimiter {
  private readonly starts: number[] = [];
  private readonly waits = new WeakMap<AbortSignal, number>();
  private last: Promise<unknown> = Promise.resolve();
  private rate = FASTEST;
  private slowedAt = -Infinity;
  private notBefore = -Infinity;

  constructor(private readonly clock: Clock) {}

  /** Answers when the turn came. A request that is called off uses none. */
  async turn(signal?: AbortSignal): Promise<number> {
    const asked = steadyTime(this.clock);
    const mine = this.last.then(() => this.take(signal));
    this.last = mine.catch(() => {});
    const start = await untilAborted(mine, signal);
    if (signal) this.waits.set(signal, this.queuedFor(signal) + start - asked);
    return start;
  }

  /** How long the requests with this signal have waited here, in all. */
  queuedFor(signal: AbortSignal): number {
    return this.waits.get(signal) ?? 0;
  }

  accepted(): void {
    this.rate = Math.min(FASTEST, this.rate + RECOVERY / this.rate);
  }

  /** Requests that were under way together count as one refusal. */
  refused(start: number): void {
    if (start <= this.slowedAt) return;
    this.slowedAt = steadyTime(this.clock);
    this.rate = Math.max(SLOWEST, this.rate / 2);
  }

  pause(milliseconds: number): void {
    this.notBefore = Math.max(this.notBefore, steadyTime(this.clock) + milliseconds);
  }

  private async take(signal?: AbortSignal): Promise<number> {
    for (;;) {
      if (signal?.aborted) throw interrupted();
      const now = steadyTime(this.clock);
      const start = Math.max(this.notBefore, (this.starts.at(-FASTEST) ?? -Infinity) + SECOND);
      if (start > now) {
        await this.clock.sleep(start - now, signal);
        continue;
      }
      if (this.starts.push(now) > FASTEST) this.starts.shift();
      if (this.rate < FASTEST) this.pause((SECOND / this.rate) * (0.5 + Math.random()));
      return now;
    }
  }
}
