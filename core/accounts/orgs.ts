import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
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

export function findOrg(orgs: Org[], text: string): Org {
  const [org, ...others] =
    [
      orgs.filter(({ id }) => id === text),
      orgs.filter(({ name }) => name === text),
      orgs.filter(({ name }) => name.toLowerCase() === text.toLowerCase()),
    ].find((matches) => matches.length > 0) ?? [];
  if (!org) {
    const hint = `Yours are: ${orgs.map(({ name }) => name).join(', ') || 'none'}.`;
    throw new RsctlError('not-found', `You are in no organization "${text}".`, { hint });
  }
  if (others.length === 0) return org;
  throw new RsctlError('ambiguous', `Several organizations are named "${text}".`, {
    hint: 'Give the id instead.',
    candidates: [org, ...others].map((candidate) => ({ ...candidate })),
  });
}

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
