import { messageOf } from '#core/errors';
import type { App } from '../app';
import { locationOf } from '../navigation/destination';

/** A page that cannot be opened leaves the user on the dashboard. */
export function openLandingPage({ session, resources, navigator, say }: App): void {
  const { landingPage } = session.display.settings;
  if (landingPage === 'auto') return;
  try {
    navigator.jump(locationOf(landingPage, resources, session));
  } catch (error) {
    say(`landingPage: ${messageOf(error)}`, 'warning');
  }
}
