import { readFile } from 'node:fs/promises';
import { parseJson } from '../api/json';
import { iso } from '../clock';
import { isRecord } from '../collections';
import { codeOf, messageOf, usageError } from '../errors';
import { decodeText } from '../files/decode';
import { writeAtomically } from '../files/write';
import { DamagedFileError } from '../state/store';

const VERSION = 1;

/** How far a feed has got. All before `floor` is dealt with, and of what follows it, the keys in `seen`. */
export interface Position {
  floor: number;
  /** The time of each key. */
  seen: Map<string, number>;
}

/** Whose a checkpoint is. */
export interface Owner {
  feed: string;
  account: string;
}

/** Undefined where there is none yet. */
export async function readCheckpoint(path: string, owner: Owner): Promise<Position | undefined> {
  const bytes = await readFile(path).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw usageError(`Cannot read the checkpoint ${path}: ${messageOf(error)}.`);
  });
  // An empty file is what mktemp and touch leave.
  if (!bytes?.length) return undefined;
  const json = parseJson(decodeText(bytes));
  const { version, feed, account, floor, seen } = isRecord(json) ? json : {};
  if (typeof version === 'number' && version > VERSION)
    throw new DamagedFileError(path, 'a newer rsctl wrote it', 'Upgrade rsctl.');
  const time = typeof floor === 'string' ? Date.parse(floor) : NaN;
  if (
    version !== VERSION ||
    Number.isNaN(time) ||
    !isRecord(seen) ||
    !Object.values(seen).every(Number.isFinite)
  )
    throw new DamagedFileError(path, 'it is not a checkpoint, or is damaged');
  if (feed !== owner.feed || account !== owner.account) {
    throw usageError(
      `The checkpoint ${path} is that of ${String(feed)} on ${String(account)}.`,
      'Give each feed of each account a file of its own.',
    );
  }
  return { floor: time, seen: new Map(Object.entries(seen as Record<string, number>)) };
}

export function writeCheckpoint(path: string, owner: Owner, { floor, seen }: Position): Promise<void> {
  const content = { version: VERSION, ...owner, floor: iso(floor), seen: Object.fromEntries(seen) };
  return writeAtomically(path, `${JSON.stringify(content)}\n`, 0o600);
}
