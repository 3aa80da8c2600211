import { useEffect, useMemo } from 'react';
import type { Session } from '#core/console/session';
import { useKit } from '../context';
import { useObserved } from '../observable';
import { Reading, type Loaded } from './reading';
import { usePolling } from './use-polling';

/** Reads a value and keeps it fresh. Another `load` starts from nothing, so keep it in `useCallback`. */
export function useLoad<T>(load: (session: Session) => Promise<T>, interval?: number): Loaded<T> {
  const { session } = useKit();
  const { reading, read } = useMemo(() => {
    const reading = new Reading<T>(session);
    return { reading, read: () => reading.take(reading.restart(), load) };
  }, [session, load]);
  useEffect(() => reading.stop, [reading]);
  usePolling(read, interval, reading.state);
  return useObserved(reading.state);
}
