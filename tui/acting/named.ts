import { isUuid } from '#core/base/ids';
import type { Action } from '#core/model/action';
import type { Field } from '#core/model/field';
import type { RawInputs } from '#core/model/input';
import { canLink, targetOf } from '#core/model/links';
import type { Resource } from '#core/model/resource';
import { resourceAt, type Location } from '#tui/navigation/location';

/** Whatever names one of these offers its actions too. */
const FOLLOWED = ['event', 'workload', 'snapshot'];

/** The objects of one noun that some rows name. */
export interface Named {
  noun: string;
  ids: string[];
  /** How many of the rows name none. */
  lacking: number;
  /** They only hold objects of the noun, so only the actions that take such holders are offered. */
  widen?: Action['widen'];
}

export const rowsAt = ({ row, rows }: Location): readonly unknown[] =>
  rows?.length ? rows : row === undefined ? [] : [row];

/** The rows of another verb are not the resource's own, so its children and actions do not take them. */
export const hasOwnRows = ({ from }: Location) => (from ?? 'list') === 'list';

export function viewOfRows(location: Location, resources: readonly Resource[]) {
  const resource = resourceAt(location, resources);
  return (
    location.view ?? ((hasOwnRows(location) && resource.rows) || resource.views[location.from ?? 'list'])
  );
}

function firstNamed(fields: readonly Field[], row: unknown, noun: string) {
  for (const field of fields) {
    const target = targetOf(field, row);
    if (target?.resource === noun) return [target.id];
    const counted = field.counts?.(row);
    if (counted?.resource === noun) return counted.ids;
  }
  return [];
}

/** Rows that list the objects within them, such as the folders and hosts of the hierarchy. */
function holdersOf(location: Location, resources: readonly Resource[], noun: string): Named | undefined {
  const child = resourceAt(location, resources).children?.find(({ resource }) => resource === noun);
  if (!child || !hasOwnRows(location)) return undefined;
  const ids = rowsAt(location).map((row) => String(child.filters(row).within));
  if (ids.length === 0 || !ids.every(isUuid)) return undefined;
  const actions = resources.flatMap(({ actions }) => Object.values(actions));
  const wide = actions.find((action) => action.on === noun && action.widen);
  return wide && { noun, ids, lacking: 0, widen: (subject) => wide.widen?.(subject) ?? subject };
}

/** By the links of the rows' fields. Where a row has several to one noun, the first counts. */
export function namedAt(location: Location, resources: readonly Resource[]): Named[] {
  const rows = rowsAt(location);
  // An address gives an id, and no row.
  if (rows.length === 0 && location.id && location.resource)
    return [{ noun: location.resource, ids: [location.id], lacking: 0 }];
  const fields =
    viewOfRows(location, resources)?.fields.filter((field) => canLink(field) || field.counts) ?? [];
  return FOLLOWED.flatMap((noun) => {
    const given = location.named?.[noun];
    if (given) return [{ noun, ids: [given], lacking: 0 }];
    if (noun === location.resource && hasOwnRows(location)) return [];
    const found = rows.map((row) => firstNamed(fields, row, noun)).filter((ids) => ids.length > 0);
    const holders = found.length < rows.length && holdersOf(location, resources, noun);
    if (holders) return [holders];
    return found.length > 0
      ? [{ noun, ids: [...new Set(found.flat())], lacking: rows.length - found.length }]
      : [];
  });
}

/** The objects that a list is of, by its filters. */
export const namedByFilters = (
  inputs: NonNullable<Resource['rows']>['filters'],
  filters: RawInputs,
): Record<string, string> =>
  Object.fromEntries(
    Object.entries(inputs).flatMap(([key, input]) => {
      const value = filters[key];
      return input.type === 'reference' && typeof value === 'string' ? [[input.to, value]] : [];
    }),
  );
