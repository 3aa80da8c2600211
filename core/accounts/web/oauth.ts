import { createHash, randomBytes } from 'node:crypto';
import { ConsoleError, faultsOf, strangeReply } from '#core/console/api/faults';
import type { HttpRequest } from '#core/console/api/http';
import { parseJson } from '#core/base/json';
import { isRecord } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';

export const DEFAULT_SCOPE = 'annapurna';
export const DEFAULT_REDIRECT = 'http://localhost:8001/callback';
const LONGEST_REASON = 300;
const LONGEST_LIFE_SECONDS = 1e9;

/** An OAuth application, as it is registered in the console. */
export interface OAuthApp {
  clientId: string;
  clientSecret?: string;
  scope: string;
  redirect: string;
}

/** One try at signing in. The verifier never passes through the browser. */
export interface Attempt {
  state: string;
  verifier: string;
}

export interface WebToken {
  token: string;
  /** Epoch milliseconds, where the console said. */
  expiresAt?: number;
}

export const randomText = () => randomBytes(32).toString('base64url');
export const newAttempt = (): Attempt => ({ state: randomText(), verifier: randomText() });
export const challengeOf = (verifier: string) => createHash('sha256').update(verifier).digest('base64url');

export function authorizeUrl(origin: string, app: OAuthApp, { state, verifier }: Attempt): string {
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: app.clientId,
    redirect_uri: app.redirect,
    scope: app.scope,
    state,
    code_challenge: challengeOf(verifier),
    code_challenge_method: 'S256',
  });
  return `${origin}/oauth_authorize?${query.toString()}`;
}

/** The code in a redirect. A `usage` error means that the address is not the answer to this attempt. */
export function codeIn(address: string, { state }: Attempt): string {
  const text = address.trim().replace(/^['"<]|['">]$/g, '');
  const query = new URLSearchParams(/\?([^#]*)/.exec(text)?.[1]);
  const [code, error] = [query.get('code'), query.get('error')];
  if (!code && !error) {
    throw usageError(
      'That is not the address that the console redirected to.',
      'Sign in, then copy the whole address from the browser. It holds "code=".',
    );
  }
  if (query.get('state') !== state) {
    throw usageError(
      'That address belongs to another sign-in: its state does not match.',
      'Use the address that this run of rsctl printed.',
    );
  }
  if (code && !error) return code;
  const reason = [error, query.get('error_description')].filter(Boolean).join(': ').slice(0, LONGEST_REASON);
  throw new RsctlError('auth', `The console did not authorize rsctl (${reason}).`, {
    hint: 'Try again and allow it. Your role needs USE_OAUTH_APPLICATIONS.',
  });
}

/** A call that needs no token. */
export async function callOpenly(
  { origin, http, signal, secrets }: Session,
  path: string,
  request: Omit<HttpRequest, 'url'>,
): Promise<unknown> {
  const headers = { accept: 'application/json', ...request.headers };
  const reply = await http.send({ ...request, url: origin + path, headers, signal });
  const json = parseJson(reply.body);
  const fault = faultsOf(reply, json)[0] ?? (json === undefined && strangeReply(reply));
  if (fault) throw new ConsoleError(fault, secrets);
  return json;
}

/** Never retried: a code is good once. */
export async function redeemCode(
  session: Session,
  app: OAuthApp,
  { verifier }: Attempt,
  code: string,
): Promise<WebToken> {
  const { secrets } = session;
  for (const secret of [app.clientSecret, verifier, code]) secrets.add(secret);
  const form = new URLSearchParams({
    grant_type: 'authorization_code',
    client_id: app.clientId,
    ...(app.clientSecret && { client_secret: app.clientSecret }),
    code,
    redirect_uri: app.redirect,
    code_verifier: verifier,
  });
  // A form spells some characters in a way of its own.
  secrets.add(/client_secret=([^&]*)/.exec(form.toString())?.[1]);
  const json = await callOpenly(session, '/api/oauth/token', {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: form.toString(),
    fresh: true,
  }).catch((error: unknown) => {
    if (!(error instanceof ConsoleError) || error.kind === 'unreachable') throw error;
    throw error.reword(`The console gave no token for the sign-in: ${error.fault.message}`, {
      kind: 'auth',
      hint: "Check the OAuth application's client id, secret and redirect address, and sign in again.",
    });
  });
  if (!isRecord(json) || typeof json.access_token !== 'string' || !json.access_token) {
    throw new RsctlError('auth', 'The console answered the sign-in without a token.', {
      hint: 'Leave out the OAuth client id to sign in with a personal access token.',
    });
  }
  secrets.add(json.access_token);
  const seconds = Number(json.expires_in);
  const isKnown = seconds > 0 && seconds < LONGEST_LIFE_SECONDS;
  return {
    token: json.access_token,
    expiresAt: isKnown ? session.clock.ticks() + seconds * 1000 : undefined,
  };
}
