import { profileNamed, profileStore } from '#core/console/auth/profile-store';
import { usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Context } from './context';

/** The profiles of `--profile a,b` or `--all-profiles`. */
export async function profileNames({ options, host, isDemo }: Context): Promise<string[]> {
  if (isDemo) throw usageError('The demo console has no profiles.');
  if (options.allProfiles && options.profile !== undefined)
    throw usageError('--profile and --all-profiles contradict each other.');
  const stored = await profileStore.peek(host);
  const names = options.profile?.split(',').map((name) => name.trim()) ?? Object.keys(stored.profiles).sort();
  if (names.length === 0) throw usageError('There are no profiles.', 'Make one with: rsctl auth login');
  for (const name of names) profileNamed(stored, name);
  return [...new Set(names)];
}

/** A session whose notices say whose they are. */
export const openAccount = (context: Context, profile: string, signal?: AbortSignal): Promise<Session> =>
  context.openSession(
    {
      profile,
      notify: (notice) => context.messages.notify({ ...notice, message: `${profile}: ${notice.message}` }),
    },
    signal,
  );
