import { found } from '../base/errors';
import type { Reference, World } from '../base/model';
import { stableUuid } from '../base/random';

/** These answer as the API does for an id that it does not know. */
export const workloadById = (world: World, id: string) => found(world.workloads.get(id), 'Object', id);
export const clusterById = (world: World, id: string) =>
  found(!world.clusters.get(id)?.isRemoved && world.clusters.get(id), 'Cluster', id);
export const slaById = (world: World, id: string) => found(world.slas.get(id), 'SLA domain', id);
export const eventById = (world: World, id: string) => found(world.events.get(id), 'Event series', id);

/** For seeds and tests, where a missing name is a bug. */
export function byName<T extends Reference>(things: Map<string, T>, name: string): T {
  for (const thing of things.values()) if (thing.name === name) return thing;
  throw new Error(`The demo has no "${name}".`);
}

/** By the name that it was seeded with, which a user may since have changed. */
export const clusterNamed = (world: World, name: string) =>
  world.clusters.get(stableUuid('cluster', name)) ?? byName(world.clusters, name);
export const slaNamed = (world: World, name: string) => byName(world.slas, name);
