import { readFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { parseJson } from '#core/base/json';
import { iso } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import { codeOf, messageOf, usageError } from '#core/base/errors';
import { decodeText } from '#core/base/files/decode';
import { writeAtomically } from '#core/base/files/write';
import { DamagedFileError } from '#core/base/state/store';

const VERSION = 1;

const checkpoint = z.object({
  version: z.literal(VERSION),
  feed: z.string(),
  account: z.string(),
  floor: z.iso.datetime(),
  seen: z.record(z.string(), z.number()),
});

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
  if (isRecord(json) && Number(json.version) > VERSION)
    throw new DamagedFileError(path, 'a newer rsctl wrote it', 'Upgrade rsctl.');
  const { data } = checkpoint.safeParse(json);
  if (!data) throw new DamagedFileError(path, 'it is not a checkpoint, or is damaged');
  const { feed, account, floor, seen } = data;
  if (feed !== owner.feed || account !== owner.account) {
    throw usageError(
      `The checkpoint ${path} is that of ${feed} on ${account}.`,
      'Give each feed of each account a file of its own.',
    );
  }
  return { floor: Date.parse(floor), seen: new Map(Object.entries(seen)) };
}

export function writeCheckpoint(path: string, owner: Owner, { floor, seen }: Position): Promise<void> {
  const content = { version: VERSION, ...owner, floor: iso(floor), seen: Object.fromEntries(seen) };
  return writeAtomically(path, `${JSON.stringify(content)}\n`, 0o600);
}
