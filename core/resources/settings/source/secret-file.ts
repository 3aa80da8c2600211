import { writeFile } from 'node:fs/promises';
import { messageOf, RsctlError } from '#core/base/errors';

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
