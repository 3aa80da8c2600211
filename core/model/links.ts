import { isUuid } from '#core/base/ids';
import type { Field } from './field';
import type { NounName } from './input';

/** A way from a field of one row to the object that it names. */
export interface Link {
  /** The field that shows the object: its name where the row has that, else its id. */
  field: Field;
  resource: NounName;
  id: string;
}

/** Keys such as `clusterId` and `previousSnapshotId` mean the same in every resource, so they need no declaration. */
const COMMON = /^(cluster|sla|workload|snapshot)Id$|[a-z](Cluster|Sla|Workload|Snapshot)Id$/;

/** The console has ids that stand for no object, such as all zeros and `UNPROTECTED`. */
export const linkTo = (resource: NounName, id: unknown) =>
  typeof id === 'string' && isUuid(id) && /[^0-]/.test(id) ? { resource, id } : undefined;

export const canLink = (field: Field) => field.link !== undefined || COMMON.test(field.key);

export function targetOf(field: Field, row: unknown) {
  if (field.link) return field.link(row);
  const [, whole, ending] = COMMON.exec(field.key) ?? [];
  const resource = (whole ?? ending)?.toLowerCase() as NounName | undefined;
  return resource ? linkTo(resource, field.value(row)) : undefined;
}

export function linksOf(fields: readonly Field[], row: unknown): Link[] {
  return fields.flatMap((field) => {
    const target = targetOf(field, row);
    const name = fields.find((other) => `${other.key}Id` === field.key && other.value(row));
    return target ? [{ ...target, field: name ?? field }] : [];
  });
}
