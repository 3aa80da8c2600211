import { useLayoutEffect, useState } from 'react';
import { perSession } from '#core/console/session';
import type { App } from '#tui/app/app';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import type { Location } from '#tui/navigation/location';

const partsOf = perSession(() => new Map<number, Location>());

let mounted = 0;

/** For a part of a screen, such as a tab, that shows something other than the screen's own location. */
export function useShown(location: Location): void {
  const { session } = useApp();
  const { isActive } = usePane();
  // A part is first drawn after the one around it, so the innermost has the highest rank.
  const [rank] = useState(() => mounted++);
  useLayoutEffect(() => {
    if (!isActive) return;
    const parts = partsOf(session).set(rank, location);
    return () => void parts.delete(rank);
  }, [session, rank, location, isActive]);
}

/** What the user is looking at. */
export function shownLocation({ session, navigator }: App): Location {
  const parts = partsOf(session);
  return parts.get(Math.max(...parts.keys())) ?? navigator.current;
}
