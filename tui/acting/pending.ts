import { useLayoutEffect } from 'react';
import type { RawInputs } from '#core/model/input';
import { useApp } from '#tui/context';

/** What the form or review on screen would ask for. A secret typed by hand stands as `-`, never as itself. */
export interface PendingRequest {
  /** The resource that declares the action. */
  resource: string;
  verb: string;
  targets: readonly string[];
  inputs: RawInputs;
}

/** Publishes a request for as long as its flow is open, then brings back that of any flow under it. */
export function usePending(request: PendingRequest): void {
  const { pending } = useApp();
  useLayoutEffect(() => {
    const before = pending.get();
    pending.set(request);
    return () => pending.set(pending.get() === request ? before : undefined);
  }, [pending, request]);
}
