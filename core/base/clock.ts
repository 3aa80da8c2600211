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
  /** Epoch milliseconds that always move on, for measuring how long something takes. */
  ticks(): number;
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  ticks: () => Date.now(),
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

export const pinClock = (clock: Clock, now: number): Clock => ({ ...clock, now: () => now });

export const iso = (time: number) => new Date(time).toISOString();
