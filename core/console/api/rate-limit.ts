import { SECOND, type Clock } from '#core/base/clock';

/** The console asks for fewer than 50 a second; the gap allows for requests bunching up on the way. */
export const REQUESTS_PER_SECOND = 40;

export class RateLimiter {
  private readonly starts: number[] = [];

  constructor(private readonly clock: Clock) {}

  async turn(signal?: AbortSignal): Promise<void> {
    const now = this.clock.ticks();
    const oldest = this.starts.length === REQUESTS_PER_SECOND ? this.starts.shift() : undefined;
    const start = Math.max(now, (oldest ?? -Infinity) + SECOND);
    this.starts.push(start);
    if (start > now) await this.clock.sleep(start - now, signal);
  }
}
