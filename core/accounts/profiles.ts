import { messageOf, usageError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import { forgetHistory } from '#core/navigation/history';
import { openSession, type SessionOptions } from './open-session';
import { forgetLayers } from '#core/settings/stored';
import { stateKeyOf } from '#core/base/state/profile-key';
import { methodOf, type Grant, type Method } from '#core/console/auth/credentials';
import { readIdentity, type Identity } from './identity';
import {
  findProfile,
  profileNamed,
  profileStore,
  withProfile,
  type Profile,
  type Profiles,
} from '#core/console/auth/profile-store';
import { givenSignIn } from '#core/console/auth/sign-in';
import { TokenCache } from '#core/console/auth/token-cache';
import type { Token } from '#core/console/auth/token-request';
import { withRenewal } from '#core/console/auth/tokens';

export interface Proven {
  grant: Grant;
  identity: Identity;
  token: Token;
}

export interface SaveOptions {
  /** Replaces a profile of this name. Without it, the profile is named after the account. */
  name?: string;
  method?: Method;
  isReadOnly?: boolean;
}

export function assertProfileName(name: string): void {
  if (/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u.test(name)) return;
  throw usageError(
    `"${name}" cannot name a profile.`,
    'Use up to 64 letters, digits, dots, dashes and underscores.',
  );
}

/** Signs in afresh, and asks the console who that is. Nothing is stored. */
export async function prove(
  host: Host,
  grant: Grant,
  source: string,
  options: SessionOptions = {},
): Promise<Proven> {
  const session = await openSession(host, { ...options, signIn: givenSignIn(grant, source) });
  try {
    return { grant, identity: await readIdentity(session), token: await session.tokens.current() };
  } finally {
    await session.close();
  }
}

/** The profile that this person has on this console already, or else a name that is free. */
function nameFor(stored: Profiles, profile: Profile): string {
  const same = Object.entries(stored.profiles).filter(([, other]) =>
    (['origin', 'user', 'method', 'clientId'] as const).every((key) => other[key] === profile[key]),
  );
  const [known] = same.find(([name]) => name === stored.current) ?? same[0] ?? [];
  if (known) return known;
  const stem =
    profile.account
      ?.match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 56) ?? 'default';
  let name = stem;
  for (let count = 2; findProfile(stored, name); count++) name = `${stem}-${count}`;
  return name;
}

/** Saves a proven sign-in as the current profile. Of a password, only the token that it bought is kept. */
export async function saveProfile(host: Host, { grant, identity, token }: Proven, options: SaveOptions = {}) {
  if (options.name !== undefined) assertProfileName(options.name);
  const profile: Profile = {
    origin: grant.origin,
    method: options.method ?? methodOf(grant),
    account: identity.account,
    user: identity.user ?? undefined,
    ...('clientId' in grant
      ? {
          clientId: grant.clientId,
          ...(grant.secretCommand
            ? { secretCommand: grant.secretCommand }
            : { clientSecret: grant.clientSecret }),
        }
      : {
          token: token.token,
          expiresAt: token.expiresAt ? new Date(token.expiresAt).toISOString() : undefined,
        }),
  };
  let name = '';
  await profileStore.update(host, (stored) => {
    name = options.name ?? nameFor(stored, profile);
    const before = findProfile(stored, name);
    // Signing in again must neither lift a guard nor change the organization.
    profile.isReadOnly = options.isReadOnly ?? before?.isReadOnly ?? false;
    if (before?.origin === profile.origin && before.user === profile.user) profile.org = before.org;
    return { ...withProfile(stored, name, profile), current: name };
  });
  if ('clientId' in grant) await new TokenCache(host, grant).write(withRenewal(token, host.clock.ticks()));
  return { name, profile };
}

export async function useProfile(host: Host, name: string): Promise<Profile> {
  const after = await profileStore.update(
    host,
    (stored) => profileNamed(stored, name) && { ...stored, current: name },
  );
  return profileNamed(after, name);
}

export async function changeProfile(host: Host, name: string, changes: Partial<Profile>): Promise<void> {
  await profileStore.update(host, (stored) =>
    withProfile(stored, name, { ...profileNamed(stored, name), ...changes }),
  );
}

/**
 * No other profile becomes current in its place: that would send the next command to another console.
 * Returns why its settings or history stayed, if they did: a damaged file must not keep a secret on disk.
 */
export async function removeProfile(host: Host, name: string): Promise<string[]> {
  await profileStore.update(host, (stored) => ({
    ...stored,
    current: stored.current === name ? undefined : stored.current,
    profiles: Object.fromEntries(Object.entries(stored.profiles).filter(([other]) => other !== name)),
  }));
  const stateKey = stateKeyOf(name);
  const ends = await Promise.allSettled([forgetLayers(host, stateKey), forgetHistory({ host, stateKey })]);
  return ends.flatMap((end) => (end.status === 'rejected' ? [messageOf(end.reason)] : []));
}
