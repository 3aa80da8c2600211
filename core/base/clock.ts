import { interrupted } from './errors';

export const SECOND = 1e3;
export const MINUTE = 6e4;
export const HOUR = 36e5;
export const DAY = 864e5;
export const WEEK = 6048e5;
export const MONTH = 2592e6;
export const QUARTER = 7776e6;

export interface Clock {
  /** The date to show and to filter by, in epoch milliseconds. It stands still when pinned. */
  now(): number;
  /** Epoch milliseconds that move on even when pinned, for what other processes read, such as a token's expiry. */
  ticks(): number;
  /** Milliseconds from any start, which setting the date does not move. Read it with `steadyTime`. */
  steady?(): number;
  /** Whether `now` is compared with the console's clock. One that was set on purpose is not. */
  mayBeWrong?: boolean;
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  ticks: () => Date.now(),
  // eslint-disable-next-line no-restricted-globals -- This is the real clock that `src` passes in.
  steady: () => Number(process.hrtime.bigint() / 1000n) / 1000,
  mayBeWrong: true,
  sleep: (milliseconds, signal) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(interrupted());
      const stop = () => {
        clearTimeout(timer);
        reject(interrupted());
      };
      const timer = setTimeout(() => {
        signal?.removeEventListener('abort', stop);
        resolve();
      }, milliseconds);
      signal?.addEventListener('abort', stop, { once: true });
    }),
};

export const pinClock = (clock: Clock, now: number): Clock => ({
  ...clock,
  now: () => now,
  mayBeWrong: false,
});

/** For deadlines, and for how long something takes. */
export const steadyTime = (clock: Clock) => clock.steady?.() ?? clock.ticks();

/** Stops waiting for work that others share, and that so cannot be called off. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(interrupted());
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop, { once: true });
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}

export const iso = (time: number) => new Date(time).toISOString();
