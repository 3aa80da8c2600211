import { execFile } from 'node:child_process';
import { MINUTE } from '#core/base/clock';
import { codeOf } from '#core/base/errors';
import type { Env } from '#core/base/host';
import { signInError } from './credentials';

/** The first line that a program prints. What it writes is never repeated, since it may hold the secret. */
export function secretFrom(
  [program = '', ...args]: readonly string[],
  env: Env,
  signal: AbortSignal,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { env, signal, timeout: 2 * MINUTE }, (error, stdout) => {
      const secret = stdout.split('\n', 1)[0]?.trim();
      if (!error && secret) return resolve(secret);
      const why = !error
        ? 'printed nothing'
        : codeOf(error) === 'ENOENT'
          ? 'was not found'
          : `failed (${error.signal ?? error.code})`;
      reject(
        signInError(
          `The secret's command, ${program}, ${why}.`,
          'Run it yourself to see why: the vault may be locked.',
        ),
      );
    });
    child.stdin?.end();
  });
}
