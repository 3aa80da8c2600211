import { isAbsolute, join, resolve } from 'node:path';
import type { Host } from '../host';

const XDG = {
  config: ['XDG_CONFIG_HOME', '.config'],
  state: ['XDG_STATE_HOME', '.local/state'],
  cache: ['XDG_CACHE_HOME', '.cache'],
} as const;

/** Where rsctl keeps one kind of file. Undefined where there is no home folder and nothing else is named. */
export function folderFor(
  kind: keyof typeof XDG,
  { env, home, cwd }: Pick<Host, 'env' | 'home' | 'cwd'>,
): string | undefined {
  if (env.RSCTL_CONFIG_DIR) return resolve(cwd, env.RSCTL_CONFIG_DIR);
  const [variable, fallback] = XDG[kind];
  const base = env[variable];
  if (base && isAbsolute(base)) return join(base, 'rsctl');
  return home ? join(home, fallback, 'rsctl') : undefined;
}
