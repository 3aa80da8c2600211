import { ConsoleError, faultsOf, strangeReply } from '../api/faults';
import type { Http } from '../api/http';
import { parseJson } from '#core/base/json';
import { withRetries } from '../api/retry';
import { SECOND } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import type { Host } from '#core/base/host';
import { methodOf, signInError, textIn, type Credentials, type PasswordCredentials } from './credentials';

export interface Token {
  token: string;
  /** Epoch milliseconds, where known. */
  expiresAt?: number;
}

const LATEST_TIME = 8.64e15;
const asTime = (time: number) => (time > 0 && time < LATEST_TIME ? time : undefined);

export function expiryOf(token: string): number | undefined {
  const claims = parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
  return isRecord(claims) && typeof claims.exp === 'number' ? asTime(claims.exp * SECOND) : undefined;
}

function requestFor(grant: Credentials | PasswordCredentials) {
  if ('password' in grant) {
    return { path: 'session', body: { username: grant.username, password: grant.password } };
  }
  const body = { client_id: grant.clientId, client_secret: grant.clientSecret };
  return methodOf(grant) === 'pat'
    ? { path: 'pat_login', body }
    : { path: 'client_token', body: { grant_type: 'client_credentials', ...body } };
}

const needsBrowser = (origin: string) =>
  signInError(
    'This account needs a second step (MFA or a passkey), which only a browser can do.',
    `Run: rsctl auth login --web --url ${origin}`,
  );

function explain(error: ConsoleError, grant: Credentials | PasswordCredentials, source: string) {
  const { code, message, fromConsole } = error.fault;
  const method = methodOf(grant);
  const refused = (what: string, hint: string) =>
    error.reword(`The console refused ${what} (from ${source}): ${message}`, { kind: 'auth', hint });
  if (code === 404) {
    return error.reword(`${grant.origin} does not offer this way to sign in: ${message}`, {
      kind: 'auth',
      hint: 'Check the console address, and that the credentials file is as it was downloaded.',
    });
  }
  if (![400, 401, 403].includes(code) || (!fromConsole && code !== 401)) return error;
  if (method === 'password') {
    if (/\b(mfa|totp|webauthn|passkey)\b/i.test(message)) return needsBrowser(grant.origin);
    return refused('the user name or password', 'Check both. If you use SSO, run: rsctl auth login --web');
  }
  if (method === 'pat' && code === 403) {
    return refused(
      'the personal access token',
      'Personal access tokens may be turned off for this account. Ask an administrator, or use a service account.',
    );
  }
  return refused(
    'the client id or secret',
    'The secret may have been rotated, or have expired. Download new credentials from the console.',
  );
}

/** Trades a secret for a token. */
export async function requestToken(
  given: Credentials | PasswordCredentials,
  source: string,
  http: Http,
  { clock, signal, env }: Pick<Host, 'clock' | 'signal' | 'env'>,
): Promise<Token> {
  const command = 'clientId' in given && !given.clientSecret && given.secretCommand;
  const grant = command
    ? { ...given, clientSecret: await (await import('./secret-command')).secretFrom(command, env, signal) }
    : given;
  const { path, body } = requestFor(grant);
  const { secrets } = http.options;
  secrets.learn(body);
  const attempt = async (): Promise<Token> => {
    const reply = await http.send({
      method: 'POST',
      url: `${grant.origin}/api/${path}`,
      headers: { 'content-type': 'application/json', accept: 'application/json' },
      body: JSON.stringify(body),
      signal,
    });
    const json = parseJson(reply.body);
    const answer = isRecord(json) ? json : {};
    const token = textIn(answer.access_token);
    if (!token && (textIn(answer.mfa_token) ?? textIn(answer.challenge_token)))
      throw needsBrowser(grant.origin);
    if (!token) throw new ConsoleError(faultsOf(reply, json)[0] ?? strangeReply(reply), secrets);
    // A lifetime holds even where this machine's clock is wrong.
    const lifetime = Number(answer.expires_in) * SECOND;
    return { token, expiresAt: lifetime > 0 ? asTime(clock.ticks() + lifetime) : expiryOf(token) };
  };
  return withRetries(attempt, { changes: false, clock, signal }).catch((error: unknown) => {
    throw error instanceof ConsoleError ? explain(error, grant, source) : error;
  });
}
