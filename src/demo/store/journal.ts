import { readFile, stat } from 'node:fs/promises';
import { parseJson } from '#core/base/json';
import { isRecord } from '#core/base/collections';
import { codeOf, messageOf, RsctlError } from '#core/base/errors';
import { withFileLock } from '#core/base/files/lock';
import { writeAtomically } from '#core/base/files/write';
import type { Fields } from '../base/part';

const VERSION = 1;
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

const isEntry = (entry: unknown): entry is Entry =>
  isRecord(entry) &&
  typeof entry.root === 'string' &&
  typeof entry.user === 'string' &&
  isRecord(entry.args) &&
  Number.isFinite(entry.now) &&
  Number.isFinite(entry.ticks);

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
    return writeAtomically(this.path, `${JSON.stringify({ version: VERSION, entries })}\n`, 0o600);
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
    const json = parseJson(text);
    if (isRecord(json) && typeof json.version === 'number' && json.version > VERSION) {
      throw this.damaged('a newer rsctl wrote them');
    }
    const entries: unknown = isRecord(json) && json.version === VERSION && json.entries;
    if (!Array.isArray(entries) || !entries.every(isEntry)) throw this.damaged('the file is damaged');
    return entries;
  }
}
