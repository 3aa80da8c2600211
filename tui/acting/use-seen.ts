import { useLayoutEffect, useRef } from 'react';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { tracked } from '#tui/kit/data/activity';

/** Longer than the gap between the repeats of a held key, and shorter than anyone needs to read a review. */
const QUIET_MS = 400;

// Within a level, layers hear keys in the order of their titles, and this one has to come first.
const NO_KEYS = defineKeys('', {});

/** Drops keys until the screen has been showing for a moment with none pressed: those were not answers to it. */
export function useDropsKeysUntilSeen(): void {
  const { keys, session } = useApp();
  const { isActive } = usePane();
  const watch = useRef({ isSeen: false, dropped: 0 });
  useLayoutEffect(() => {
    const current = watch.current;
    if (!isActive || current.isSeen) return;
    const leaving = new AbortController();
    async function awaitQuiet() {
      for (let before = -1; before !== current.dropped;) {
        await keys.idle();
        before = current.dropped;
        await session.clock.sleep(QUIET_MS, leaving.signal);
      }
      current.isSeen = !leaving.signal.aborted;
    }
    // Leaving cuts the sleep short, and then nobody has seen it.
    void tracked(
      session,
      awaitQuiet().catch(() => undefined),
    );
    return () => leaving.abort();
  }, [keys, session, isActive]);
  const fallback = ({ name }: { name: string }) => {
    if (watch.current.isSeen || name === 'esc' || name === 'ctrl-c') return false;
    watch.current.dropped++;
    return true;
  };
  useKeys(NO_KEYS, {}, { level: 'terminal', fallback });
}
