import { ConsoleError, faultsOf } from '#core/console/api/faults';
import { parseJson } from '#core/base/json';
import { present } from '#core/base/collections';
import { messageOf, RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { changeProfile } from './profiles';
import { TokenCache } from '#core/console/auth/token-cache';

export async function revoke({ origin, http, signal, secrets }: Session, token: string): Promise<void> {
  secrets.add(token);
  const headers = { authorization: `Bearer ${token}` };
  const reply = await http.send({ method: 'DELETE', url: `${origin}/api/session`, headers, signal });
  const [fault] = faultsOf(reply, parseJson(reply.body));
  // 401 is the answer for a token that is dead already.
  if (fault && fault.code !== 401) throw new ConsoleError(fault, secrets);
}

/** Takes the cached token for one organization, or for none, out of the cache. */
export async function takeCachedToken(
  { host, signIn }: Session,
  orgId?: string,
): Promise<string | undefined> {
  if (!signIn.isCached) return undefined;
  const cache = new TokenCache(host, signIn.grant, orgId);
  const held = await cache.read();
  if (await cache.clear()) return held?.token;
  throw new RsctlError('failed', 'Cannot remove the cached token.', {
    hint: 'Check who may write to the cache folder.',
  });
}

/** Clears what is stored, then revokes what was in use. `failure` says why a token may still be alive. */
export async function logOut(session: Session): Promise<{ revoked: number; failure?: string }> {
  const { grant, profile, org } = session.signIn;
  const tokens = present([
    org && (await takeCachedToken(session, org.id)),
    'token' in grant ? grant.token : await takeCachedToken(session),
  ]);
  if (profile)
    await changeProfile(session.host, profile, {
      clientSecret: undefined,
      secretCommand: undefined,
      token: undefined,
      expiresAt: undefined,
    });
  const results = await Promise.allSettled(tokens.map((token) => revoke(session, token)));
  const failed = results.filter((result) => result.status === 'rejected');
  return { revoked: results.length - failed.length, failure: failed[0] && messageOf(failed[0].reason) };
}
