import { HOUR } from '#core/base/clock';
import type { Part } from '../base/part';
import type { World } from '../base/model';
import { seedClusters } from './seed/clusters';
import { seedEvents } from './seed/events';
import { seedSlas } from './seed/slas';
import { seedWorkloads } from './seed/workloads';

export interface WorldOptions {
  now: number;
  seed?: number;
  workloads?: number;
  parts: readonly Part[];
}

export function createWorld({ now, seed = 1, workloads = 150, parts }: WorldOptions): World {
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
  seedWorkloads(world, workloads);
  seedEvents(world);
  for (const part of parts) part.seed?.(world);
  return world;
}
