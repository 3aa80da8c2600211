import { groupBy } from '#core/base/collections';
import { findWorkloadType } from '../registry';
import type { Workload } from '../workload';

/** Why these cannot be recovered together, where their type keeps a recovery to one location. */
export function mixedLocations(workloads: readonly Workload[]): string | undefined {
  for (const [type, own] of groupBy(workloads, ({ objectType }) => findWorkloadType(objectType))) {
    if (!type?.recoversFromOneLocation) continue;
    const places = [...groupBy(own, ({ reported }) => reported.location ?? 'an unknown location')];
    if (places.length < 2) continue;
    const samples = places.map(([place, [first]]) => `${first?.name} is in ${place}`).sort();
    return `Recover this type (${type.label}) from one location at a time: ${samples.join(', ')}.`;
  }
  return undefined;
}
