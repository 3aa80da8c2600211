import { parseKeySwaps } from '#core/settings/key-swaps';
import { commandName, keysAfter, type KeyMoves } from './key-file';
import { keyLabel, type Binding, type KeyMap } from './key-map';

/** The map as the key file and then the `keys` setting have it. */
export function remap(map: KeyMap, setting: string, moves: KeyMoves): KeyMap {
  const swaps = parseKeySwaps(setting);
  if (swaps.size === 0 && moves.size === 0) return map;
  const move = (binding: Binding): Binding => {
    const given = keysAfter(binding.keys, moves.get(commandName(map.title, binding.label)));
    const keys = given.map((key) => swaps.get(key) ?? key);
    return { ...binding, keys, moved: keys.filter((key) => !binding.keys.includes(key)) };
  };
  const bindings = Object.entries(map.bindings).map(([name, binding]) => [name, move(binding)] as const);
  return { ...map, bindings: Object.fromEntries(bindings) };
}

/** For text that names a key: what to press for it under the `keys` setting. */
export const labelInForce = (key: string, setting: string) =>
  keyLabel(parseKeySwaps(setting).get(key) ?? key);
