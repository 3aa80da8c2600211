import { parseKeySwaps } from '#core/settings/key-swaps';
import { keyLabel, type Binding, type KeyMap } from './key-map';

/** The map as the `keys` setting has it. */
export function remap(map: KeyMap, setting: string): KeyMap {
  const swaps = parseKeySwaps(setting);
  if (swaps.size === 0) return map;
  const move = (binding: Binding): Binding => ({
    ...binding,
    keys: binding.keys.map((key) => swaps.get(key) ?? key),
    moved: binding.keys.flatMap((key) => swaps.get(key) ?? []),
  });
  const bindings = Object.entries(map.bindings).map(([name, binding]) => [name, move(binding)] as const);
  return { ...map, bindings: Object.fromEntries(bindings) };
}

/** For text that names a key: what to press for it under the `keys` setting. */
export const labelInForce = (key: string, setting: string) =>
  keyLabel(parseKeySwaps(setting).get(key) ?? key);
