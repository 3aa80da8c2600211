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

function renewing(obtain: () => Promise<Token>, cache: TokenCache | undefined, { clock }: Host): Tokens {
  let held: HeldToken | undefined;
  let pending: Promise<HeldToken> | undefined;
  const isGood = (token: HeldToken, rejected?: string) =>
    token.token !== rejected && clock.ticks() < (token.renewAt ?? Infinity);

  async function replace(rejected?: string): Promise<HeldToken> {
    const fresh = async () => withRenewal(await obtain(), clock.ticks());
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
  async function current(rejected?: string): Promise<HeldToken> {
    if (!pending && held && isGood(held, rejected)) return held;
    pending ??= replace(rejected)
      .then((token) => (held = token))
      .finally(() => (pending = undefined));
    return pending;
  }
  return {
    current: () => current(),
    token: async () => (await current()).token,
    renew: async (rejected) => (await current(rejected)).token,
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
      : renewing(() => requestToken(grant, source, http, host), cache(), host);
  if (!org) return own;
  // Every renewal switches again, so that a profile never slips back into its first organization.
  const switched = async () =>
    (await import('./org-token')).requestOrgToken(grant.origin, org, own, http, host);
  return renewing(switched, cache(org.id), host);
}
