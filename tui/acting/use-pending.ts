import { useLayoutEffect } from 'react';
import type { PendingRequest } from '#tui/app/app';
import { useApp } from '#tui/app/context';

/** Publishes a request for as long as its flow is open, then brings back that of any flow under it. */
export function usePending(request: PendingRequest): void {
  const { pending } = useApp();
  useLayoutEffect(() => {
    const before = pending.get();
    pending.set(request);
    return () => pending.set(pending.get() === request ? before : undefined);
  }, [pending, request]);
}
