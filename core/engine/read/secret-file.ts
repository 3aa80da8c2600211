import { access, constants, lstat, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, messageOf, RsctlError, usageError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import type { Session } from '#core/console/session';

/** The console gives a secret only once, so its file is checked before anything is sent. */
export async function freePath({ host }: Session, given: string): Promise<string> {
  if (given === '-' || given.trim() === '')
    throw usageError('--file must name a file: the secret is never printed.');
  const path = resolvePath(host, given);
  const hint = 'Give another path with --file. Nothing was changed.';
  let isTaken: boolean;
  try {
    if (!(await stat(dirname(path))).isDirectory()) throw new Error('its parent is not a folder');
    await access(dirname(path), constants.W_OK | constants.X_OK);
    isTaken = await lstat(path).then(
      () => true,
      (error: unknown) => {
        if (codeOf(error) !== 'ENOENT') throw error;
        return false;
      },
    );
  } catch (error) {
    throw usageError(`Cannot write ${path}: ${messageOf(error)}`, hint);
  }
  if (isTaken) throw usageError(`${path} exists, and rsctl does not overwrite it.`, hint);
  return path;
}

/** For a secret that the console will give out again if it is asked. */
export async function writeSecretFile(path: string, text: string): Promise<void> {
  await writeFile(path, text, { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    throw new RsctlError('failed', `Cannot write ${path}: ${messageOf(error)}`, {
      hint: 'Repeat the command with another --file.',
    });
  });
}

/** Undefined for anything but JSON, since the parser's complaint would quote the secret. */
export function parseSecret(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
