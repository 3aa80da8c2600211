import { interrupted } from '#core/base/errors';

export const TEST_NOW = Date.parse('2026-03-10T12:20:00Z');

/** Time passes only when something sleeps or a test says so, and sleeping takes no real time. */
export function virtualClock(start = TEST_NOW) {
  let time = start;
  return {
    now: () => time,
    ticks: () => time,
    advance: (milliseconds) => void (time += milliseconds),
    async sleep(milliseconds, signal) {
      const wakeAt = time + Math.ceil(milliseconds);
      await new Promise((resolve) => setImmediate(resolve));
      if (signal?.aborted) throw interrupted();
      time = Math.max(time, wakeAt);
    },
  };
}
