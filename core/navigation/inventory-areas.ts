import { groupBy } from '#core/base/collections';
import { AREA_OF_TYPE, SEGMENT_OF_TYPE } from './inventory-areas.generated';

/** The parts of the inventory: the path of each, its title, and the workload types (as `--type` spells them) in it. */
export const INVENTORY_AREAS = [...groupBy(AREA_OF_TYPE, ({ path }) => path)].map(
  ([path, types]): [path: string, title: string, types: string] => [
    path,
    types[0]?.title ?? path,
    types.map(({ word }) => word).join(','),
  ],
);

export const inInventory = (segment: string) =>
  segment.startsWith('/') ? segment.slice(1) : `inventory_hierarchy/${segment}`;

/** The areas whose list is known to be at another address than their id. */
const LISTS: Record<string, string> = {
  'azure/blob': 'azure/blob/storage_accounts',
  'hosts/unix_like': 'hosts_filesets/unix_like/hosts',
  'hosts/windows': 'hosts_filesets/windows/hosts',
};

export const areaPath = (area: string) => inInventory(LISTS[area] ?? area);

/** A workload's page. Where its type's segment is not known, it is guessed from the area. A managed volume's goes by its kind. */
export function workloadPath(id: string, type = '', object: object = {}): string {
  const isAlwaysMounted = 'managedVolumeType' in object && object.managedVolumeType === 'ALWAYS_MOUNTED';
  const segment =
    (isAlwaysMounted ? 'managedVolumes/LEGACY' : SEGMENT_OF_TYPE[type]) ??
    AREA_OF_TYPE.find(({ word }) => word === type)?.path ??
    'objects';
  return `${inInventory(segment)}/${encodeURIComponent(id)}/overview`;
}
