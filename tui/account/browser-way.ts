import { readServiceAccountFile } from '#core/console/auth/credentials';
import { appOf } from '#core/accounts/web/app';
import { canListenAt, openLoopback } from '#core/accounts/web/loopback';
import { authorizeUrl, codeIn, newAttempt, redeemCode, type OAuthApp } from '#core/accounts/web/oauth';
import { usageError } from '#core/base/errors';
import { existingFile } from '#core/base/files/typed-path';
import { isOverSsh, type Host } from '#core/base/host';
import type { Session } from '#core/console/session';
import { openSession, type SessionOptions } from '#core/accounts/open-session';
import type { Dialogue, Gathered } from './ways';

/** For the calls that need no sign-in. */
export async function visiting<T>(
  host: Host,
  origin: string,
  options: SessionOptions | undefined,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = await openSession(host, { ...options, credentials: { origin, token: '' } });
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

function sendTo(dialogue: Dialogue, url: string, then: string): void {
  const { app, host } = dialogue;
  dialogue.tell([app.session.display.t('Sign in at this address, in any browser:'), url, then]);
  // A wrapped address is hard to select.
  if (isOverSsh(host.env)) app.copy(url);
  else host.openBrowser(url).catch(() => app.copy(url));
}

async function byOAuth(origin: string, configured: OAuthApp, dialogue: Dialogue): Promise<Gathered> {
  const { app, host } = dialogue;
  const { t } = app.session.display;
  const attempt = newAttempt();
  // Where the port is taken, the address can still be pasted.
  const loopback = canListenAt(configured.redirect)
    ? await openLoopback(configured.redirect, attempt).catch(() => undefined)
    : undefined;
  try {
    host.signal.throwIfAborted();
    const oauth = { ...configured, redirect: loopback?.redirect ?? configured.redirect };
    const then = t('If the last page fails to load, paste its address here.');
    sendTo(dialogue, authorizeUrl(origin, oauth, attempt), then);
    const pasted = dialogue.ask({ label: 'Address', isSecret: true }, (text) => codeIn(text, attempt));
    const code = await Promise.race([pasted, ...(loopback ? [loopback.code] : [])]);
    const token = await visiting(host, origin, app.accounts?.options, (session) =>
      redeemCode(session, oauth, attempt, code),
    );
    return { grant: { origin, ...token }, method: 'browser' };
  } finally {
    loopback?.close();
  }
}

async function byPersonalToken(origin: string, dialogue: Dialogue): Promise<Gathered> {
  const { app, host } = dialogue;
  const { t } = app.session.display;
  const then = t('There, create a personal access token and download it. Bring the file to this machine.');
  sendTo(dialogue, `${origin}/user_preferences`, then);
  const path = await dialogue.ask({ label: 'Path of the JSON file' }, (text) => existingFile(host, text));
  const grant = await readServiceAccountFile(host, path);
  if (grant.origin === origin) return { grant };
  throw usageError(t('That file is for {other}, not for {origin}.', { other: grant.origin, origin }));
}

/** By OAuth where an application is configured, as `auth login --web` does. */
export async function signInByBrowser(origin: string, dialogue: Dialogue): Promise<Gathered> {
  const oauth = await appOf(dialogue.host, {});
  return oauth ? byOAuth(origin, oauth, dialogue) : byPersonalToken(origin, dialogue);
}
