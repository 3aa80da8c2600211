import { useEffect, useState } from 'react';
import type { App } from '#tui/app/app';
import { Root } from '#tui/shell/root';
import { Observable, useObserved } from '#tui/kit/observable';
import { activityOf } from '#tui/kit/data/activity';

/** An answer is drawn, its effects run, and what they change is drawn: only then may the next read start. */
const QUIET_ROUNDS = 3;

interface Wait {
  quiet: number;
  started: number;
  resolve: () => void;
}

/** Counts rounds of rendering in which nothing was read, never time. */
function Watcher({ app, waiting }: { app: App; waiting: Observable<Wait | undefined> }) {
  const asked = useObserved(waiting);
  const [counted, setCounted] = useState<Wait>();
  const wait = counted?.resolve === asked?.resolve ? counted : asked;
  useEffect(() => {
    if (!wait) return;
    if (wait.quiet === QUIET_ROUNDS) return wait.resolve();
    const { pending, started } = activityOf(app.session);
    const quiet = pending.size === 0 && started === wait.started ? wait.quiet + 1 : 0;
    void Promise.allSettled(pending).then(() => setImmediate(() => setCounted({ ...wait, quiet, started })));
  }, [app, wait]);
  return null;
}

/** The UI to render, and a way to wait until it has nothing left to read or draw. */
export function settlingUi(app: App) {
  const waiting = new Observable<Wait | undefined>(undefined);
  return {
    element: (
      <>
        <Root app={app} />
        <Watcher app={app} waiting={waiting} />
      </>
    ),
    settled: () => new Promise<void>((resolve) => waiting.set({ quiet: 0, started: -1, resolve })),
  };
}
