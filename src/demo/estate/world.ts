import { HOUR } from '#core/base/clock';
import type { Part } from '../base/part';
import type { World } from '../base/model';
import { seedClusters } from './seed/clusters';
import { seedEvents } from './seed/events';
import { seedSlas } from './seed/slas';
import { seedWorkloads } from './seed/workloads';

const USUAL_SIZE = 150;

export interface WorldOptions {
  now: number;
  seed?: number;
  workloads?: number;
  parts: readonly Part[];
}

export function createWorld({ now, seed = 1, workloads, parts }: WorldOptions): World {
  const world: World = {
    seed,
    anchor: Math.floor(now / HOUR) * HOUR,
    clusters: new Map(),
    slas: new Map(),
    workloads: new Map(),
    events: new Map(),
    parts,
    cache: new Map(),
  };
  seedClusters(world);
  seedSlas(world);
  const crowd = seedWorkloads(world, workloads ?? USUAL_SIZE);
  seedEvents(world);
  for (const part of parts) part.seed?.(world);
  // The parts add workloads of their own, and a size that was asked for counts those too.
  const excess = workloads === undefined ? 0 : world.workloads.size - workloads;
  const gone = new Set(crowd.slice(Math.max(0, crowd.length - excess)));
  for (const id of gone) world.workloads.delete(id);
  for (const [id, event] of world.events) if (gone.has(event.object.id)) world.events.delete(id);
  return world;
}
