import * as z from 'zod/mini';
import { usageError } from '#core/base/errors';
import { defineStore } from '#core/base/state/store';
import type { Grant, Method } from './credentials';

export interface Org {
  id: string;
  name: string;
}

/** A saved sign-in. One that is signed out has no secret, no command for one, and no token. */
export interface Profile {
  origin: string;
  method: Method;
  account?: string;
  user?: string;
  isReadOnly?: boolean;
  /** Set by `org switch`. */
  org?: Org;
  clientId?: string;
  clientSecret?: string;
  secretCommand?: string[];
  token?: string;
  expiresAt?: string;
}

export interface Profiles {
  current?: string;
  profiles: Record<string, Profile>;
}

const text = z.nullish(z.string());

const storedProfile = z.looseObject({
  origin: z.string().check(z.refine((origin) => URL.canParse(origin))),
  method: z.string(),
  account: text,
  user: text,
  isReadOnly: z.nullish(z.boolean()),
  org: z.optional(z.looseObject({ id: z.string() })),
  clientId: text,
  clientSecret: text,
  secretCommand: z.optional(z.array(z.string())),
  token: text,
  expiresAt: text,
});

export const profileStore = defineStore<Profiles>({
  name: 'profiles',
  folder: 'config',
  version: 1,
  empty: () => ({ profiles: {} }),
  schema: z.looseObject({ current: z.optional(z.string()), profiles: z.record(z.string(), storedProfile) }),
});

export const findProfile = ({ profiles }: Profiles, name: string) =>
  Object.hasOwn(profiles, name) ? profiles[name] : undefined;

export function profileNamed(stored: Profiles, name: string): Profile {
  const profile = findProfile(stored, name);
  if (profile) return profile;
  const names = Object.keys(stored.profiles);
  throw usageError(
    `There is no profile "${name}".`,
    names.length > 0 ? `Use one of: ${names.join(', ')}.` : 'Make one with: rsctl auth login',
  );
}

export const withProfile = (stored: Profiles, name: string, profile: Profile): Profiles => ({
  ...stored,
  profiles: { ...stored.profiles, [name]: profile },
});

export function grantOf({
  origin,
  method,
  clientId,
  clientSecret,
  secretCommand,
  token,
  expiresAt,
}: Profile): Grant | undefined {
  if (clientId && secretCommand)
    return { origin, clientId, clientSecret: '', secretCommand, isPat: method === 'pat' };
  if (clientId && clientSecret) return { origin, clientId, clientSecret, isPat: method === 'pat' };
  return token ? { origin, token, expiresAt: Date.parse(expiresAt ?? '') || undefined } : undefined;
}
