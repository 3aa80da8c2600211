import type { Workload, World } from '../base/model';
import { defineState } from '../base/state';
import { ancestorsOf, tagsOf, type Container } from './containers';
import { isLive, NO_SLA } from './workloads';

/** By a container's id: the SLA that was assigned to it, or `DO_NOT_PROTECT`. */
export const containerSlas = defineState('container slas', () => new Map<string, string>());

/** All that can pass an SLA to it, strongest first: a tag wins over a folder. */
export const holdersOf = (world: World, thing: Workload | Container) => [
  ...tagsOf(world, thing),
  ...ancestorsOf(world, thing),
];

export const slaSourceOf = (world: World, thing: Workload | Container) =>
  containerSlas(world).size > 0
    ? holdersOf(world, thing).find(({ id }) => containerSlas(world).has(id))
    : undefined;

export function inherit(world: World, workload: Workload): void {
  const slaId = containerSlas(world).get(slaSourceOf(world, workload)?.id ?? '');
  workload.slaId = slaId ?? NO_SLA;
  workload.slaAssignment = slaId ? 'Derived' : 'Unassigned';
}

/** Gives a container an SLA, or with none clears it. Returns the workloads that follow it. */
export function assignToContainer(world: World, { id }: Container, slaId: string | undefined): Workload[] {
  const following = () =>
    [...world.workloads.values()].filter(
      (one) => isLive(one) && one.slaAssignment !== 'Direct' && slaSourceOf(world, one)?.id === id,
    );
  if (slaId) containerSlas(world).set(id, slaId);
  const heirs = following();
  if (!slaId) containerSlas(world).delete(id);
  for (const heir of heirs) inherit(world, heir);
  return heirs;
}
