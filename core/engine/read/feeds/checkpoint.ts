import { readFile, stat } from 'node:fs/promises';
import * as z from 'zod/mini';
import { iso } from '#core/base/clock';
import { codeOf, messageOf, usageError } from '#core/base/errors';
import { decodeText } from '#core/base/files/decode';
import { writeAtomically } from '#core/base/files/write';
import { storedText } from '#core/base/state/format';
import { parseStored } from '#core/base/state/store';

const schema = z.looseObject({
  feed: z.string(),
  account: z.string(),
  floor: z.iso.datetime(),
  seen: z.record(z.string(), z.number()),
});
const FORMAT = { version: 1, schema };
const LARGEST_CHECKPOINT = 128 * 1024 * 1024;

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
  const found = await stat(path).catch(() => undefined);
  if (found && (!found.isFile() || found.size > LARGEST_CHECKPOINT))
    throw usageError(`Cannot read the checkpoint ${path}: it is not a file of at most 128 MiB.`);
  const bytes = await readFile(path).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw usageError(`Cannot read the checkpoint ${path}: ${messageOf(error)}.`);
  });
  // An empty file is what mktemp and touch leave.
  if (!bytes?.length) return undefined;
  const { feed, account, floor, seen } = parseStored<z.infer<typeof schema>>(FORMAT, path, decodeText(bytes));
  if (feed !== owner.feed || account !== owner.account) {
    throw usageError(
      `The checkpoint ${path} is that of ${feed} on ${account}.`,
      'Give each feed of each account a file of its own.',
    );
  }
  return { floor: Date.parse(floor), seen: new Map(Object.entries(seen)) };
}

export function writeCheckpoint(path: string, owner: Owner, { floor, seen }: Position): Promise<void> {
  const content = { ...owner, floor: iso(floor), seen: Object.fromEntries(seen) };
  return writeAtomically(path, storedText(FORMAT, content), 0o600);
}
