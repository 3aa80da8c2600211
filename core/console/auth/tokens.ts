import type { Http } from '../api/http';
import type { TokenSource } from '../api/transport';
import { SECOND } from '#core/base/clock';
import type { Host } from '#core/base/host';
import { signInError, type ReadyToken } from './credentials';
import { loginCommand, type SignIn } from './sign-in';
import { TokenCache, type HeldToken } from './token-cache';
import { expiryOf, requestToken, type Token } from './token-request';

const RENEW_EARLY = 300 * SECOND;

export interface Tokens extends TokenSource {
  current(): Promise<Token>;
}

export function withRenewal(token: Token, now: number): HeldToken {
  const { expiresAt } = token;
  // An expiry that has passed already shows a wrong clock. The console will say when the token is dead.
  if (expiresAt === undefined || expiresAt <= now) return token;
  return { ...token, renewAt: expiresAt - Math.min(RENEW_EARLY, (expiresAt - now) / 2) };
}

function renewing(
  obtain: (signal: AbortSignal) => Promise<Token>,
  cache: TokenCache | undefined,
  host: Host,
): Tokens {
  const { clock } = host;
  let held: HeldToken | undefined;
  let pending: Promise<HeldToken> | undefined;
  const isGood = (token: HeldToken, rejected?: string) =>
    token.token !== rejected && clock.ticks() < (token.renewAt ?? Infinity);

  async function replace(rejected: string | undefined, signal: AbortSignal): Promise<HeldToken> {
    const fresh = async () => withRenewal(await obtain(signal), clock.ticks());
    if (!cache) return fresh();
    const cached = async () => {
      const token = await cache.read();
      return token && isGood(token, rejected) ? token : undefined;
    };
    const signInOnce = async () => {
      // Another process may have signed in while this one waited.
      const theirs = await cached();
      if (theirs) return theirs;
      const token = await fresh();
      await cache.write(token);
      return token;
    };
    return (await cached()) ?? cache.inTurn(signInOnce);
  }

  // Requests that were rejected together share one renewal.
  async function shared(rejected: string | undefined, signal: AbortSignal): Promise<HeldToken> {
    if (!pending && held && isGood(held, rejected)) return held;
    pending ??= replace(rejected, signal)
      .then((token) => (held = token))
      .finally(() => (pending = undefined));
    return pending;
  }

  // Ctrl-C ends a renewal, but work that goes on after it, to close what was opened, still needs a token.
  const current = (rejected?: string, own?: AbortSignal) =>
    shared(rejected, host.signal).catch((error: unknown) => {
      if (host.signal.aborted && own && !own.aborted) return shared(rejected, own);
      throw error;
    });
  return {
    current: () => current(),
    token: async (signal) => (await current(undefined, signal)).token,
    renew: async (rejected, signal) => (await current(rejected, signal)).token,
  };
}

function readyTokens(
  { token, expiresAt = expiryOf(token) }: ReadyToken,
  { source, profile }: SignIn,
): Tokens {
  const hint = profile ? `Run: ${loginCommand(profile)}` : 'Get a new token, or run: rsctl auth login';
  const message = `The console refused the token (from ${source}). It has expired, was revoked, or is for another console.`;
  return {
    current: () => Promise.resolve({ token, expiresAt }),
    token: () => Promise.resolve(token),
    renew: () => Promise.reject(signInError(message, hint)),
  };
}

export function tokensFor(signIn: SignIn, http: Http, host: Host): Tokens {
  const { grant, source, org, isCached } = signIn;
  http.options.secrets.learn(grant);
  const cache = (orgId?: string) => (isCached ? new TokenCache(host, grant, orgId) : undefined);
  const own =
    'token' in grant
      ? readyTokens(grant, signIn)
      : renewing(
          (signal) => requestToken(grant, source, http, { clock: host.clock, env: host.env, signal }),
          cache(),
          host,
        );
  if (!org) return own;
  // Every renewal switches again, so that a profile never slips back into its first organization.
  const switched = async (signal: AbortSignal) =>
    (await import('./org-token')).requestOrgToken(grant.origin, org, own, http, {
      clock: host.clock,
      signal,
    });
  return renewing(switched, cache(org.id), host);
}
