import { isKind, usageError } from '#core/base/errors';
import { resolveRoute } from '#core/navigation/resolve';
import { readProfiles } from './accounts';
import type { App } from './app';
import { locationOf } from '#tui/navigation/destination';
import { noticeLocation } from '#tui/navigation/notice';

export const isAddress = (text: string) => /^(\/|https?:\/\/)/i.test(text);

/** A URL of another console never opens here, where its ids could mean something else. */
async function goToOtherConsole(app: App, text: string, origin: string): Promise<void> {
  const { accounts, session } = app;
  const { t } = session.display;
  const saved = accounts ? await readProfiles(session) : [];
  const names = saved.filter(([, profile]) => profile.origin === origin).map(([name]) => name);
  const [name] = names;
  if (name === undefined || names.length > 1) {
    const hosts = { other: new URL(origin).host, host: new URL(session.origin).host };
    throw usageError(
      t('That URL is on {other}, but you are signed in to {host}.', hosts),
      name && t('Switch to one of its profiles: {names}', { names: names.join(', ') }),
    );
  }
  app.navigator.push({ screen: 'other-console', id: name, row: text });
}

/** Goes where a noun, a route, a path or a URL leads, or to a page that says why not. */
export function goTo(app: App, text: string): void {
  const { navigator, resources, session } = app;
  const origin = isAddress(text) && URL.canParse(text) ? new URL(text).origin : session.origin;
  if (origin !== session.origin) return void goToOtherConsole(app, text, origin).catch(app.complain);
  try {
    navigator.jump(locationOf(text, resources, session));
  } catch (error) {
    if (!isKind(error, 'usage') || !isAddress(text) || resolveRoute(text)) throw error;
    const hint = session.display.t('The address may be cut short, or of a page that rsctl does not know.');
    navigator.push(noticeLocation({ kind: 'not-found', error: error.reword(error.message, { hint }) }));
  }
}
