import { stat } from 'node:fs/promises';
import { usageError } from '../errors';
import type { Host } from '../host';
import { resolvePath } from './read';

/** A file dragged into a terminal arrives quoted or escaped. */
export async function existingFile(host: Host, typed: string) {
  for (const text of [typed, typed.replace(/^(['"])(.*)\1$/, '$2'), typed.replace(/\\(.)/g, '$1')]) {
    const path = resolvePath(host, text);
    if ((await stat(path).catch(() => undefined))?.isFile()) return path;
  }
  // What was typed is not repeated, in case it is the token itself.
  throw usageError('There is no such file.', 'Give the path of the downloaded file, not its contents.');
}
