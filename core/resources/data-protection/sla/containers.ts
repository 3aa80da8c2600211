import { withName } from '#core/base/choose';
import { idsOf, type Item, type Session } from '#core/model';
import type { Resource } from '#core/model/resource';
import { isAt } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import { toWorkload, workloadsNamed, type Workload } from '#core/workloads/workload';
import { nodeById, nodesNamed, type HierarchyNode } from '../hierarchy/browse';
import { locationOf } from '../hierarchy/fields';

/** A workload, or in its shape something that holds workloads. */
export type Protectable = Workload & { container?: HierarchyNode };

/** They stand in the hierarchy, but nothing inherits an SLA domain from them. */
const PASSES_NOTHING_ON =
  /^Root$|datastore$|network$|virtual_disk$|volume_export$|blueprint$|recovery_plan$|TagRule$/i;

function asProtectable(container: HierarchyNode | undefined): Protectable[] {
  const { objectType } = container ?? {};
  if (!container || !objectType || findWorkloadType(objectType) || PASSES_NOTHING_ON.test(objectType))
    return [];
  return [{ ...toWorkload({ location: locationOf(container) }, container), container }];
}

interface Scope {
  type?: string[];
  cluster?: Item[];
  location?: Parameters<typeof isAt>[0];
}

async function containersNamed(session: Session, name: string, { cluster, location }: Scope) {
  const found = (await nodesNamed(session, name)).flatMap(asProtectable);
  // A filter that misses the workload must not turn its name into that of a container.
  const mayHideOne = found.length > 0 && (cluster ?? location) !== undefined;
  if (mayHideOne && withName(name, await workloadsNamed(session, name, {})).length > 0) return [];
  return found
    .filter(isAt(location))
    .filter((one) => idsOf(cluster)?.includes(one.cluster?.id ?? '') ?? true);
}

/** Workloads, and what holds them. A name means a container only where no workload bears it. */
export const withContainers = (workloads: Resource): Resource => ({
  ...workloads,
  get: async (session, id) =>
    (await workloads.get?.(session, id)) ?? asProtectable(await nodeById(session, id))[0],
  async find(session, name, scope: Scope) {
    const found = ((await workloads.find?.(session, name, { ...scope })) ?? []) as Workload[];
    if (scope.type || withName(name, found).length > 0) return found;
    return [...found, ...(await containersNamed(session, name, scope))];
  },
});
