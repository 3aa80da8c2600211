import { useLayoutEffect } from 'react';
import { perSession } from '#core/session';
import type { App } from '../app';
import { useApp, usePane } from '../context';
import type { Location } from '../navigation/location';

const partsOf = perSession(() => new Set<Location>());

/** For a part of a screen, such as a tab, that shows something other than the screen's own location. */
export function useShown(location: Location): void {
  const { session } = useApp();
  const { isActive } = usePane();
  useLayoutEffect(() => {
    if (!isActive) return;
    const parts = partsOf(session).add(location);
    return () => void parts.delete(location);
  }, [session, location, isActive]);
}

/** What the user is looking at. Inner parts report first. */
export const shownLocation = ({ session, navigator }: App): Location =>
  [...partsOf(session)][0] ?? navigator.current;
