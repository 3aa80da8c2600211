import { useEffect, useLayoutEffect, useRef } from 'react';
import { SECOND } from '#core/clock';
import { useApp, usePane } from '../context';
import { useStore } from '../store';

export const POLL = { fast: 5 * SECOND, normal: 15 * SECOND, slow: 60 * SECOND };

/** Calls `read` when the pane comes into view, on a refresh, and `interval` milliseconds after each call ends. */
export function usePolling(read: () => Promise<void>, interval: number | undefined): void {
  const { isActive } = usePane();
  const revision = useStore(useApp().revision);
  const pause = useRef(interval);
  useLayoutEffect(() => {
    pause.current = interval;
  });
  useEffect(() => {
    if (!isActive) return;
    let timer: NodeJS.Timeout | undefined;
    let isOver = false;
    const poll = () =>
      void read().then(() => {
        if (!isOver && pause.current !== undefined) timer = setTimeout(poll, pause.current);
      });
    poll();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [read, isActive, revision]);
}
