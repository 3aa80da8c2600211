import { groupBy } from '#core/base/collections';
import { AREA_OF_TYPE } from './inventory-areas.generated';

/** The parts of the inventory: the path of each, its title, and the workload types (as `--type` spells them) in it. */
export const INVENTORY_AREAS = [...groupBy(AREA_OF_TYPE, ({ path }) => path)].map(
  ([path, types]): [path: string, title: string, types: string] => [
    path,
    types[0]?.title ?? path,
    types.map(({ word }) => word).join(','),
  ],
);

/** A workload's page, in the area of its type. */
export function workloadPath(id: string, type = ''): string {
  const area = AREA_OF_TYPE.find(({ word }) => word === type)?.path ?? 'objects';
  return `inventory_hierarchy/${area}/${encodeURIComponent(id)}/overview`;
}
