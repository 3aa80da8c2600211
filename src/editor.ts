import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { usageError } from '#core/base/errors';

type Env = Record<string, string | undefined>;

/** Runs the user's editor on the terminal, until it ends. */
export async function runEditor(path: string, env: Env): Promise<void> {
  const isWindows = process.platform === 'win32';
  const editor = env.VISUAL || env.EDITOR || (isWindows ? 'notepad' : 'vi');
  // Ctrl-C reaches the whole group, and is meant for the editor.
  const listeners = process.listeners('SIGINT');
  const ignore = () => {};
  process.on('SIGINT', ignore);
  for (const listener of listeners) process.off('SIGINT', listener);
  try {
    // The variable may hold arguments, so a shell reads it. The path stays an argument of its own.
    const child = isWindows
      ? spawn(`${editor} "${path}"`, { env, stdio: 'inherit', shell: true })
      : spawn('/bin/sh', ['-c', `${editor} "$1"`, editor, path], { env, stdio: 'inherit' });
    const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
    if (code !== 0) {
      const how = code === 127 ? 'was not found' : `ended with ${signal ?? `status ${code}`}`;
      throw usageError(`The editor "${editor}" ${how}.`, 'VISUAL or EDITOR says which to use.');
    }
  } finally {
    for (const listener of listeners) process.on('SIGINT', listener);
    process.off('SIGINT', ignore);
  }
}
