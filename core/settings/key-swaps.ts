import { usageError } from '#core/base/errors';

const MOST_SWAPS = 50;
const KEY = /^([!-~]|ctrl-[a-z]|f([1-9]|1[0-2]))$/;

const FIXED: Record<string, string> = {
  'ctrl-c': 'it always quits',
  'ctrl-h': 'terminals send it for Backspace',
  'ctrl-i': 'terminals send it for Tab',
  'ctrl-j': 'terminals send it for Enter',
  'ctrl-m': 'terminals send it for Enter',
};

export const isMovable = (key: string) => KEY.test(key) && !FIXED[key];

export function parseKey(given: string): string {
  const key = given.length === 1 ? given : given.toLowerCase();
  if (!KEY.test(key)) {
    throw usageError(
      `"${given}" is not a key that can be swapped.`,
      'Use one character, ctrl-a to ctrl-z, or f1 to f12.',
    );
  }
  if (FIXED[key]) throw usageError(`${key} cannot be swapped: ${FIXED[key]}.`);
  return key;
}

/**
 * Reads pairs such as `ctrl-b=ctrl-u ctrl-r=f5`, and gives each key's partner. The two keys of a pair trade places,
 * so no choice can make keys clash or leave a command without one.
 */
export function parseKeySwaps(text: string): ReadonlyMap<string, string> {
  const pairs = text === 'default' ? [] : text.trim().split(/\s+/);
  if (pairs.length > MOST_SWAPS) throw usageError(`At most ${MOST_SWAPS} pairs of keys can be swapped.`);
  const swaps = new Map<string, string>();
  for (const pair of pairs) {
    const [, left, right] = /^(=|[^=]+)=(=|[^=]+)$/.exec(pair) ?? [];
    if (!left || !right) {
      throw usageError(
        `"${pair}" is not a pair of keys.`,
        'Separate pairs by spaces: "ctrl-b=ctrl-u ctrl-r=f5".',
      );
    }
    const [one, other] = [parseKey(left), parseKey(right)];
    const twice = one === other ? one : [one, other].find((key) => swaps.has(key));
    if (twice)
      throw usageError(`${twice} is named twice.`, 'A key can trade places with one other key only.');
    swaps.set(one, other).set(other, one);
  }
  return swaps;
}

export function isKeySwaps(value: unknown): value is string {
  try {
    return typeof value === 'string' && Boolean(parseKeySwaps(value));
  } catch {
    return false;
  }
}
