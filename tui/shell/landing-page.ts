import { messageOf } from '#core/errors';
import type { App } from '../app';
import { locationOf } from '../navigation/destination';
import { noticeAt } from '../navigation/notice';

/** A page that cannot be opened has left the user on the dashboard. This says why. */
export function explainLandingPage({ session, resources, say }: App): void {
  const { landingPage } = session.display.settings;
  if (landingPage === 'auto') return;
  try {
    const notice = noticeAt(locationOf(landingPage, resources, session));
    if (notice) throw notice.error;
  } catch (error) {
    say(`landingPage: ${messageOf(error)}`, 'warning');
  }
}
