import { asSent } from '#core/console/api/operation';
import type { InputOf } from '#core/console/api/operation';
import { present } from '#core/base/collections';
import { defineEnum } from '#core/enums/enum';
import { TYPE_MODULES } from './types.generated';
import type { Category, WorkloadType } from './declaration/workload-type';

const rankOf = ({ recovery, backup }: WorkloadType) => (recovery ? 0 : backup ? 1 : 2);

/** Those that rsctl can do most with come first, as they do in help and pickers. */
export const WORKLOAD_TYPES = TYPE_MODULES.flat().sort((a, b) => rankOf(a) - rankOf(b));

/** Each type's own part of a query for objects of any type. */
export const fragmentsOfTypes = (part: 'live' | 'details') =>
  Object.fromEntries(
    WORKLOAD_TYPES.flatMap(({ fields }) =>
      fields?.[part] ? [[`... on ${fields.graphqlType}`, fields[part]] as const] : [],
    ),
  );

const BY_OBJECT_TYPE = new Map(WORKLOAD_TYPES.map((type) => [type.objectType, type]));

export const workloadType = defineEnum(
  'workload type',
  Object.fromEntries(WORKLOAD_TYPES.map((type) => [type.objectType, type])),
  'ObjectTypeEnum',
);
workloadType.wordKey = 'workloadKind';

export const workloadCategory = defineEnum<Category>('category', {
  data_center: {},
  cloud: {},
  saas: { label: 'SaaS' },
  identity: {},
});

/** By any of its spellings. Undefined for a type that we have never seen. */
export const findWorkloadType = (spelling: string | null | undefined) =>
  BY_OBJECT_TYPE.get(workloadType.find(spelling ?? '') ?? '');

/** The inventory types that fit both filters. Undefined where neither is given. */
export function objectTypesFor(
  types?: readonly string[],
  categories?: readonly Category[],
): InputOf<'ObjectTypeEnum'>[] | undefined {
  if (!types && !categories) return undefined;
  const named = types?.flatMap((type) => [type, ...(findWorkloadType(type)?.includes ?? [])]);
  return (named ? present(named.map(findWorkloadType)) : WORKLOAD_TYPES)
    .filter((type) => !categories || categories.includes(type.category))
    .map((type) => asSent(type.objectType));
}
