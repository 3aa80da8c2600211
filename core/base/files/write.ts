import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { copyFile, link, mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf, interrupted, messageOf, RsctlError } from '../errors';

export interface DraftOptions {
  folder: string;
  /** Defaults to the owner alone. */
  mode?: number;
  signal?: AbortSignal;
  /** The error for a name that is taken. Without it, that file is replaced. */
  refuseTaken?: (path: string) => Error;
}

/** False where the name is taken. Unlike a rename, a link notices that. Some file systems have no links. */
async function nameExclusively(draft: string, path: string): Promise<boolean> {
  try {
    await link(draft, path).catch(() => copyFile(draft, path, constants.COPYFILE_EXCL));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** `fill` writes a hidden draft and says its path, which it gets only once it is whole. A failure leaves nothing. */
export async function writeThroughDraft<T extends { path: string }>(
  { folder, mode = 0o600, signal, refuseTaken }: DraftOptions,
  fill: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const draft = join(folder, `.rsctl-${randomUUID()}.part`);
  const file = await open(draft, 'wx', mode);
  try {
    let written: T;
    try {
      written = await fill(file);
      await file.sync();
    } finally {
      await file.close();
    }
    if (signal?.aborted) throw interrupted();
    if (!refuseTaken) await rename(draft, written.path);
    else if (!(await nameExclusively(draft, written.path))) throw refuseTaken(written.path);
    return written;
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

/** Readers see the old file or the new one, never a part. */
export async function writeAtomically(path: string, text: string, mode = 0o644): Promise<void> {
  const folder = dirname(path);
  try {
    await mkdir(folder, { recursive: true, mode: mode === 0o600 ? 0o700 : 0o777 });
    await writeThroughDraft({ folder, mode }, (file) => file.writeFile(text).then(() => ({ path })));
  } catch (error) {
    throw new RsctlError('failed', `Cannot write ${path}: ${messageOf(error)}`, { cause: error });
  }
}
