import type { Provider } from '#core/accounts/login-page';
import { appOf } from '#core/accounts/web/app';
import { canListenAt, openLoopback, type Loopback } from '#core/accounts/web/loopback';
import { authorizeUrl, codeIn, newAttempt, redeemCode } from '#core/accounts/web/oauth';
import type { Attempt, OAuthApp } from '#core/accounts/web/oauth';
import { findProvider, requestSaml } from '#core/accounts/web/providers';
import { interrupted, RsctlError, usageError } from '#core/base/errors';
import { existingFile } from '#core/base/files/typed-path';
import type { Session } from '#core/console/session';
import type { Context } from '../../../context';
import type { WebLogin, WebLoginFlags } from '../web';
import { canAnswer, readAnswer, say } from './answers';
import { limitOf, mayOpenBrowser } from './settings';

interface Flow {
  context: Context;
  session: Session;
  provider?: Provider;
  opensBrowser: boolean;
  /** Milliseconds to wait for the redirect. */
  limit: number;
}

function sendTo({ context, opensBrowser, provider }: Flow, url: string, start = url) {
  const lead = opensBrowser ? 'Opening your browser. If nothing appears, open:' : 'Open this in any browser:';
  say(context, lead, '', url, '');
  if (provider && start === url) say(context, `On the sign-in page, choose ${provider.name}.`);
  if (!opensBrowser) return;
  // Not awaited: some launchers return only when the browser closes.
  context.runtime.openBrowser(start).catch(() => say(context, 'No browser could be opened here.'));
}

async function waitForCode({ context, limit, opensBrowser }: Flow, attempt: Attempt, loopback?: Loopback) {
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, context.runtime.signal]);
  const late = new RsctlError('auth', 'The sign-in was not finished in time.', {
    hint: 'Try again, with --login-timeout for longer, or --no-browser to paste the address back.',
  });
  let timer: NodeJS.Timeout | undefined;
  const stopped = new Promise<never>((_, reject) => {
    if (signal.aborted) return reject(interrupted());
    timer = setTimeout(() => reject(late), limit);
    signal.addEventListener('abort', () => reject(interrupted()));
  });
  const isPasted = !opensBrowser || !loopback;
  if (isPasted) say(context, 'After you sign in, the last page may fail to load. Paste its address here.');
  else say(context, 'Waiting for the browser. If it ends on an error page, paste its address here.');
  const pasted = readAnswer(context, 'Address: ', (line) => codeIn(line, attempt), signal).then((code) => {
    if (code ?? loopback) return code ?? stopped;
    throw usageError('No address was pasted.', 'Sign in again from a terminal, or pipe the address in.');
  });
  const answers = [stopped, pasted, ...(loopback ? [loopback.code] : [])];
  try {
    return await Promise.race(answers);
  } finally {
    clearTimeout(timer);
    done.abort();
    await pasted.catch(() => {});
  }
}

async function byOAuth(flow: Flow, configured: OAuthApp): Promise<WebLogin> {
  const { session, provider, opensBrowser } = flow;
  const attempt = newAttempt();
  // A browser elsewhere can still arrive through a forwarded port, but does not depend on it.
  const loopback = canListenAt(configured.redirect)
    ? await openLoopback(configured.redirect, attempt).catch((error: unknown) => {
        if (opensBrowser) throw error;
        return undefined;
      })
    : undefined;
  try {
    const app = { ...configured, redirect: loopback?.redirect ?? configured.redirect };
    const url = authorizeUrl(session.origin, app, attempt);
    const form = provider && opensBrowser && loopback && (await requestSaml(session, provider));
    sendTo(flow, url, form ? loopback.offerProvider(form, url) : url);
    const code = await waitForCode(flow, attempt, loopback);
    return { kind: 'token', ...(await redeemCode(session, app, attempt, code)) };
  } finally {
    loopback?.close();
  }
}

async function byPersonalToken(flow: Flow): Promise<WebLogin> {
  const { context, session } = flow;
  const { host, origin } = session;
  const url = `${origin}/user_preferences`;
  const noFile = usageError(
    'Signing in this way needs the file of a personal access token.',
    `Download one at ${url}, then run this again on a terminal, or pipe in the file's path.`,
  );
  if (!canAnswer(context)) throw noFile;
  say(
    context,
    'No OAuth application is configured, so rsctl uses a personal access token.',
    '  1. Sign in to the console as you always do.',
    '  2. In User Preferences, create a personal access token and download it.',
    '  3. Bring the file to this machine, and give its path here.',
    '',
  );
  sendTo(flow, url);
  const path = await readAnswer(
    context,
    'Downloaded file: ',
    (line) => existingFile(host, line),
    host.signal,
  );
  if (path === undefined) throw noFile;
  return { kind: 'file', path };
}

export async function runWebLogin(context: Context, origin: string, flags: WebLoginFlags): Promise<WebLogin> {
  const { host } = context;
  const limit = limitOf('--login-timeout', flags.loginTimeout ?? '5m');
  const app = await appOf(host, flags);
  const session = await context.visit(origin);
  const idp = flags.idp ?? host.env.RSCTL_OAUTH_IDP;
  const provider = idp ? await findProvider(session, idp) : undefined;
  const flow = { context, session, provider, limit, opensBrowser: mayOpenBrowser(host, flags) };
  return app ? byOAuth(flow, app) : byPersonalToken(flow);
}
