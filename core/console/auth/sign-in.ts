import { originOf } from '../api/origin';
import { RsctlError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import { methodOf, signInError, textIn, type Grant, type Method } from './credentials';
import { grantOf, profileNamed, profileStore, type Org, type Profiles } from './profile-store';
import { addressVariable, findInEnvironment, findInHome, type Found } from './sources';

/** Who a session acts as, and where that came from. */
export interface SignIn extends Found {
  method: Method;
  profile?: string;
  org?: Org;
  isReadOnly?: boolean;
  /** Whether tokens are shared with other processes. */
  isCached: boolean;
}

export class SignedOutError extends RsctlError {
  constructor(message: string, hint: string) {
    super('auth', message, { hint });
  }
}

export const givenSignIn = (grant: Grant, source = 'the given credentials'): SignIn => ({
  grant,
  source,
  method: methodOf(grant),
  isCached: false,
});

const fromFound = (found: Found): SignIn => ({ ...found, method: methodOf(found.grant), isCached: true });

export const loginCommand = (profile?: string) => `rsctl auth login${profile ? ` --profile ${profile}` : ''}`;

export function profileSignIn(stored: Profiles, name: string): SignIn {
  const profile = profileNamed(stored, name);
  const grant = grantOf(profile);
  if (!grant) throw new SignedOutError(`Profile "${name}" is signed out.`, `Run: ${loginCommand(name)}`);
  const { method, org, isReadOnly } = profile;
  return { grant, source: `profile ${name}`, profile: name, method, org, isReadOnly, isCached: true };
}

/** An address left in the environment says where the user means to go, so a fallback must not go elsewhere. */
function assertSameConsole({ env }: Host, { grant, source }: SignIn): void {
  const variable = addressVariable(env);
  const origin = variable && originOf(env[variable] ?? '');
  if (!origin || origin === grant.origin) return;
  throw signInError(
    `${variable} names ${origin}, but ${source} is for ${grant.origin}.`,
    `Set RSC_CLIENT_ID and RSC_CLIENT_SECRET too, unset ${variable}, or choose with --profile.`,
  );
}

/** The order is in docs/sign-in.md. The first source that is present is used whole, or fails. */
export async function findSignIn(host: Host, profile = textIn(host.env.RSCTL_PROFILE)): Promise<SignIn> {
  if (profile !== undefined) return profileSignIn(await profileStore.peek(host), profile);
  const inEnvironment = await findInEnvironment(host);
  if (inEnvironment) return fromFound(inEnvironment);

  const stored = await profileStore.peek(host);
  const inHome = stored.current === undefined ? await findInHome(host) : undefined;
  const signIn =
    stored.current === undefined ? inHome && fromFound(inHome) : profileSignIn(stored, stored.current);
  if (signIn) {
    assertSameConsole(host, signIn);
    return signIn;
  }
  throw new SignedOutError(
    'You are not signed in to a console.',
    Object.keys(stored.profiles).length > 0
      ? 'Choose a profile with: rsctl profile use <name>'
      : 'Run "rsctl auth login", or set RSC_SERVICE_ACCOUNT_FILE, or RSC_URL, RSC_CLIENT_ID and RSC_CLIENT_SECRET. To try rsctl without an account, add --demo.',
  );
}
