import { readFile, stat } from 'node:fs/promises';
import * as z from 'zod/mini';
import { parseJson } from '#core/base/json';
import { codeOf, messageOf, RsctlError } from '#core/base/errors';
import { withFileLock } from '#core/base/files/lock';
import { writeAtomically } from '#core/base/files/write';
import { checkStored, storedText } from '#core/base/state/format';
import type { Fields } from '../base/part';

const ABSENT = ['ENOENT', 'ENOTDIR', 'EACCES'];
const UNWRITABLE = [...ABSENT, 'EPERM', 'EROFS', 'EEXIST'];

/** One mutation, with all that is needed to make it again. */
export interface Entry {
  root: string;
  args: Fields;
  user: string;
  now: number;
  ticks: number;
}

const entry = z.looseObject({
  root: z.string(),
  args: z.record(z.string(), z.unknown()),
  user: z.string(),
  now: z.number(),
  ticks: z.number(),
});
const FORMAT = { version: 1, schema: z.looseObject({ entries: z.array(entry) }) };

/** The file through which processes share the demo's changes. */
export class Journal {
  private seen?: string;

  constructor(private readonly path: string) {}

  /** All entries, or undefined where the file is as it was last read. */
  async readIfChanged(): Promise<Entry[] | undefined> {
    try {
      const { ino, size, mtimeMs } = await stat(this.path);
      const stamp = `${ino}/${size}/${mtimeMs}`;
      if (stamp === this.seen) return undefined;
      const entries = this.parse(await readFile(this.path, 'utf8'));
      this.seen = stamp;
      return entries;
    } catch (error) {
      if (error instanceof RsctlError) throw error;
      if (!ABSENT.includes(codeOf(error) ?? '')) throw this.damaged(messageOf(error));
      this.forget();
      return [];
    }
  }

  /** Makes the next read a full one. */
  forget(): void {
    this.seen = undefined;
  }

  write(entries: readonly Entry[]): Promise<void> {
    return writeAtomically(this.path, storedText(FORMAT, { entries }), 0o600);
  }

  /** Runs `work` under the lock, or `otherwise` where the folder cannot be written. */
  async locked<T>(work: () => Promise<T>, otherwise: () => T): Promise<T> {
    let isHeld = false;
    try {
      return await withFileLock(this.path, () => {
        isHeld = true;
        return work();
      });
    } catch (error) {
      if (isHeld || !UNWRITABLE.includes(codeOf(error) ?? '')) throw error;
      return otherwise();
    }
  }

  damaged(why: string): RsctlError {
    return new RsctlError('failed', `Cannot read the demo's saved changes in ${this.path}: ${why}.`, {
      hint: 'Start the demo afresh with: rsctl demo reset',
    });
  }

  private parse(text: string): Entry[] {
    const checked = checkStored<{ entries: Entry[] }>(FORMAT, parseJson(text));
    if ('content' in checked) return checked.content.entries;
    throw this.damaged(checked.problem);
  }
}
