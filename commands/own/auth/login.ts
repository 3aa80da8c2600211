import type { Method } from '#core/console/auth/credentials';
import { findProfile, profileStore } from '#core/console/auth/profile-store';
import { assertProfileName, prove, saveProfile } from '#core/accounts/profiles';
import { findInEnvironment } from '#core/console/auth/sources';
import { usageError } from '#core/base/errors';
import { span } from '#core/format/lines';
import type { Context } from '../../context';
import { gatherGrant, type LoginFlags } from './login-steps';

const WAYS: Record<Method, string> = {
  'service-account': 'service account',
  pat: 'personal access token',
  password: 'password',
  token: 'token',
  browser: 'browser',
};

export async function login(context: Context, flags: LoginFlags): Promise<void> {
  const { host, options, messages, isDemo } = context;
  const name = options.profile ?? (host.env.RSCTL_PROFILE?.trim() || undefined);
  if (name !== undefined) assertProfileName(name);
  if (options.readOnly && flags.writable) throw usageError('Give --read-only or --writable, not both.');
  // A damaged file is reported before anyone types a secret.
  const stored = isDemo ? undefined : await profileStore.peek(host);
  const known = stored && name !== undefined ? findProfile(stored, name) : undefined;

  const { grant, source, method } = await gatherGrant(context, flags, known?.origin);
  const proven = await prove(host, grant, source, context.sessionOptions);
  const { user, account } = proven.identity;
  const say = (text: string) => messages.show([[span(text)]]);
  const signedIn = `Signed in to ${account}${user ? ` as ${user}` : ''}`;
  if (isDemo) return say(`${signedIn}. With --demo, no profile is saved.`);

  const isReadOnly = options.readOnly ?? (flags.writable && false);
  const saved = await saveProfile(host, proven, { name, method, isReadOnly });
  const { profile } = saved;
  say(`${signedIn} (${WAYS[profile.method]}).`);
  say(
    `Saved as ${profile.isReadOnly ? 'read-only ' : ''}profile "${saved.name}", now the current one. Try: rsctl status`,
  );
  if (profile.token) say('Only the token is kept. When it expires, sign in again.');
  const rival = await findInEnvironment(host).then(
    (found) => found?.source,
    () => 'An incomplete sign-in',
  );
  if (rival) {
    const message = `${rival} in the environment wins over the current profile. Unset it, or add --profile ${saved.name}.`;
    messages.notify({ level: 'warning', message });
  }
}
