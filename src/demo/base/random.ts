function hash(text: string, salt: number): number {
  let state = Math.imul(salt + 1, 0x9e3779b1);
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x85ebca6b);
    state ^= state >>> 15;
  }
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return (state ^ (state >>> 16)) >>> 0;
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hex4 = (value: number) => `${BYTES[(value >>> 8) & 255]}${BYTES[value & 255]}`;

export const hex8 = (value: number) => hex4(value >>> 16) + hex4(value);

/** The same UUID for the same words, in every run and under every seed. */
export function stableUuid(...words: (string | number)[]): string {
  const key = words.join('/');
  const [second, third] = [hash(key, 1), hash(key, 2)];
  const version = hex4((second & 0x0fff) | 0x4000);
  const variant = hex4(((third >>> 16) & 0x3fff) | 0x8000);
  return [hex8(hash(key, 0)), hex4(second >>> 16), version, variant, hex4(third) + hex8(hash(key, 3))].join(
    '-',
  );
}

export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** Both ends included. */
  int(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<T>(values: readonly [T, ...T[]]): T;
  /** The next of a row of UUIDs that does not depend on the seed. */
  uuid(): string;
}

/** Each name has a stream of its own, so that drawing from one never shifts another. */
export function createRandom(seed: number, name: string): Random {
  let state = hash(name, seed);
  let ids = 0;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    next,
    int,
    chance: (probability) => next() < probability,
    pick: (values) => values[int(0, values.length - 1)] ?? values[0],
    uuid: () => stableUuid('random', name, ids++),
  };
}
