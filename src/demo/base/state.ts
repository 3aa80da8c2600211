import type { World } from './model';
import { createRandom, type Random } from './random';

/**
 * State of a part's own. It is made when first read, which may be before or after other changes, so derive it only
 * from what no mutation changes (ids, names, `world.anchor`), or read it once in the part's `seed`.
 */
export function defineState<State extends object>(
  name: string,
  initial: (world: World, random: Random) => State,
): (world: World) => State {
  const states = new WeakMap<World, State>();
  return (world) => {
    const state = states.get(world) ?? initial(world, createRandom(world.seed, name));
    states.set(world, state);
    return state;
  };
}

const LARGE_ESTATE = 2000;
const MOST_REMEMBERED = 32;

/** Keeps a filtered, sorted list from page to page, until something changes. Small estates just work it out again. */
export function remembered<T>(world: World, key: unknown[], compute: () => T): T {
  if (world.workloads.size < LARGE_ESTATE) return compute();
  const text = JSON.stringify(key);
  if (!world.cache.has(text)) {
    if (world.cache.size >= MOST_REMEMBERED) world.cache.clear();
    world.cache.set(text, compute());
  }
  return world.cache.get(text) as T;
}
