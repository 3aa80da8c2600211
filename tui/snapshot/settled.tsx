import { useEffect, useState } from 'react';
import type { App } from '../app';
import { Root } from '../shell/root';
import { activityOf } from './activity';

/** An answer is drawn, its effects run, and what they change is drawn: only then may the next read start. */
const QUIET_ROUNDS = 3;

/** The UI, which says when it has nothing left to read or draw. It counts rounds of rendering, never time. */
export function SettlingRoot({ app, onSettled }: { app: App; onSettled: () => void }) {
  const [round, setRound] = useState({ quiet: 0, started: 0 });
  useEffect(() => {
    if (round.quiet === QUIET_ROUNDS) return onSettled();
    const { pending, started } = activityOf(app.session);
    const quiet = pending.size === 0 && started === round.started ? round.quiet + 1 : 0;
    void Promise.allSettled(pending).then(() => setImmediate(() => setRound({ quiet, started })));
  }, [app, round, onSettled]);
  const [root] = useState(<Root app={app} />);
  return root;
}
