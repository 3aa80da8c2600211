import { useEffect, useLayoutEffect, useRef } from 'react';
import { isFlagOn } from '#core/access/flags';
import { useKit, usePane } from '../context';
import { useObserved, type Observable } from '../observable';
import { startPolling } from './poller';
import type { Loaded } from './reading';

export { POLL } from './poller';

/**
 * Calls `read` when the pane comes into view, on a refresh, and `interval` milliseconds after each call ends. Given
 * the `state` that `read` fills, it backs off after failures and notes there when it is paused.
 */
export function usePolling<T>(
  read: () => Promise<void>,
  interval: number | undefined,
  state?: Observable<Loaded<T>>,
): void {
  const { isActive } = usePane();
  const { session, keys, revision: revisions } = useKit();
  const revision = useObserved(revisions);
  const latest = useRef(interval);
  useLayoutEffect(() => {
    latest.current = interval;
  });
  useEffect(() => {
    if (!isActive) return;
    return startPolling({
      read,
      state,
      interval: () => latest.current,
      isFocused: keys.isFocused,
      mayPause: () => isFlagOn(session, 'pausePolling'),
    });
  }, [read, state, isActive, revision, session, keys]);
}
