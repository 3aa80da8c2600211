import { messageOf } from '#core/base/errors';
import type { App } from '#tui/app/app';
import { locationOf } from '#tui/navigation/destination';
import { noticeAt } from '#tui/navigation/notice';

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
