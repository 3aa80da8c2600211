import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { chooseOne } from '#core/base/choose';
import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { openSession, type SessionOptions } from './open-session';
import { readIdentity } from './identity';
import { takeCachedToken } from './logout';
import type { Org } from '#core/console/auth/profile-store';
import { changeProfile } from './profiles';

const myOrgs = query('orgsForPrincipal', {}, { allOrgs: [{ id: str, name: str }] });

export async function listMyOrgs({ api }: Session): Promise<Org[]> {
  const orgs = present((await api.send(myOrgs, {}))?.allOrgs ?? []);
  return orgs.flatMap(({ id, name }) => (id ? [{ id, name: name ?? id }] : []));
}

export const findOrg = (orgs: Org[], text: string) => chooseOne('organization of yours', text, orgs);

/** Moves the profile to an organization, or back to its own, once the console has confirmed it. */
export async function switchOrg(session: Session, org: Org | undefined, options: SessionOptions = {}) {
  const { host, signIn } = session;
  const switched = await openSession(host, { ...options, signIn: { ...signIn, org } });
  try {
    const identity = await readIdentity(switched);
    if (org && identity.orgId !== org.id) {
      await takeCachedToken(session, org.id);
      throw new RsctlError('failed', `The console did not switch to ${org.name}. Nothing was changed.`);
    }
    if (signIn.profile) await changeProfile(host, signIn.profile, { org });
    // Logout would no longer find it.
    if (signIn.org && signIn.org.id !== org?.id) await takeCachedToken(session, signIn.org.id);
    return identity;
  } finally {
    await switched.close();
  }
}
