import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { usageError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import { parseStructured } from '#core/base/files/structured';
import type { Host } from '#core/base/host';
import { folderFor } from '#core/base/state/folders';
import { checkStored } from '#core/base/state/format';
import { isMovable, parseKey } from '#core/settings/key-swaps';
import { DECLARED, keyLabel } from './key-map';

const oneKey = z.union([z.string(), z.number()]);
const schema = z.strictObject({
  keys: z.record(z.string(), z.record(z.string(), z.union([oneKey, z.array(oneKey)]))),
});

/** The keys that the user gave to commands, by `commandName`. */
export type KeyMoves = ReadonlyMap<string, readonly string[]>;

export const commandName = (title: string, label: string) => `${title}: ${label}`;

/** Enter, Esc, the arrows and their like stay with a command whatever else it is given. */
export const keysAfter = (keys: readonly string[], given: readonly string[] | undefined) =>
  given ? [...given, ...keys.filter((key) => !isMovable(key))] : keys;

function movesIn(groups: z.infer<typeof schema>['keys']): KeyMoves {
  const commands = DECLARED.flatMap(({ title, bindings }) =>
    Object.values(bindings).map(({ label, keys }) => ({ name: commandName(title, label), keys })),
  );
  const moves = new Map(
    Object.entries(groups).flatMap(([title, group]) =>
      Object.entries(group).map(([label, keys]) => {
        const name = commandName(title, label);
        if (!commands.some((command) => command.name === name))
          throw usageError(`There is no command "${name}".`, 'Name it as the key reference does.');
        const given = [keys].flat().map((key) => parseKey(String(key)));
        if (given.length === 0) throw usageError(`"${name}" is given no key.`);
        return [name, given] as const;
      }),
    ),
  );
  for (const { name, keys } of commands) {
    for (const key of moves.get(name)?.filter((given) => !keys.includes(given)) ?? []) {
      // Commands that share a letter from the start may share another.
      const rival = commands.find(
        (other) =>
          other.name !== name &&
          keysAfter(other.keys, moves.get(other.name)).some(
            (its) => its === key || (its === '1-9' && /^[1-9]$/.test(key)),
          ) &&
          !other.keys.some((its) => isMovable(its) && keys.includes(its)),
      );
      if (rival)
        throw usageError(`${keyLabel(key)} is for both "${name}" and "${rival.name}".`, 'Move one of them.');
    }
  }
  return moves;
}

/** Reads `keys.yaml` in the config folder. It is taken whole or not at all. */
export async function readKeyFile(host: Host): Promise<KeyMoves> {
  const folder = folderFor('config', host);
  const path = folder && join(folder, 'keys.yaml');
  if (!path || !existsSync(path)) return new Map();
  const given = await parseStructured(await readUserFile(host, path), path);
  // People write this file, and may leave its version out or put it in quotes.
  const version = Number(given.version ?? 1);
  const checked = checkStored<z.infer<typeof schema>>({ version: 1, schema }, { ...given, version });
  if ('problem' in checked) throw usageError(`Cannot read it: ${checked.problem}.`);
  return movesIn(checked.content.keys);
}
