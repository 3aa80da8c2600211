import { SECOND } from '#core/base/clock';
import { isKind } from '#core/base/errors';
import type { Observable } from '../observable';
import type { Loaded } from './reading';

export const POLL = { fast: 5 * SECOND, normal: 15 * SECOND, slow: 60 * SECOND };

export interface PollOptions<T> {
  read: () => Promise<void>;
  /** Milliseconds from the end of one read to the next. Undefined reads once. */
  interval: () => number | undefined;
  /** Where `read` leaves its result. */
  state?: Observable<Loaded<T>>;
  isFocused: Observable<boolean>;
  /** Whether reading should wait while the terminal is out of focus. */
  mayPause: () => Promise<boolean>;
}

/** Each failure in a row doubles the wait, but never so far that a recovery goes unnoticed for long. */
const backedOff = (interval: number, failures: number) =>
  Math.min(interval * 2 ** failures, Math.max(POLL.slow, 2 * interval));

/** Reads now, and again and again until the function that it returns is called. */
export function startPolling<T>({ read, interval, state, isFocused, mayPause }: PollOptions<T>): () => void {
  let timer: NodeJS.Timeout | undefined;
  let failures = 0;
  let isPaused = false;
  let isOver = false;

  const setPaused = (value: boolean) => {
    isPaused = value;
    if (state && Boolean(state.get().isPaused) !== value) state.set({ ...state.get(), isPaused: value });
  };

  async function poll(): Promise<void> {
    setPaused(false);
    await read();
    if (isOver) return;
    const error = state?.get().error;
    failures = error && error.kind !== 'partial' ? failures + 1 : 0;
    // Even what is read only once has to come back with the network.
    const usual = interval() ?? (isKind(error, 'unreachable', 'auth') ? POLL.fast : undefined);
    if (usual !== undefined) timer = setTimeout(() => void whenDue(), backedOff(usual, failures));
  }

  async function whenDue(): Promise<void> {
    const waits = !isFocused.get() && (await mayPause()) && !isFocused.get();
    if (isOver) return;
    if (waits) setPaused(true);
    else await poll();
  }

  const unsubscribe = isFocused.subscribe(() => {
    if (isPaused && isFocused.get()) void poll();
  });
  void poll();
  return () => {
    isOver = true;
    clearTimeout(timer);
    unsubscribe();
  };
}
