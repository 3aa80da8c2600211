import { asSent } from '#core/console/api/operation';
import type { InputOf } from '#core/console/api/operation';
import { present } from '#core/base/collections';
import { defineEnum } from '#core/enums/enum';
import { CLOUD_WORKLOADS } from './types/cloud';
import { DATABASES } from './types/databases';
import { HOST_WORKLOADS } from './types/hosts';
import { LISTED_WORKLOADS } from './types/listed';
import { SAAS_WORKLOADS } from './types/saas';
import { VIRTUAL_MACHINES } from './types/virtual-machines';
import type { Category, WorkloadType } from './declaration/workload-type';

export const WORKLOAD_TYPES: WorkloadType[] = [
  ...VIRTUAL_MACHINES,
  ...DATABASES,
  ...HOST_WORKLOADS,
  ...CLOUD_WORKLOADS,
  ...SAAS_WORKLOADS,
  ...LISTED_WORKLOADS,
];

const BY_OBJECT_TYPE = new Map(WORKLOAD_TYPES.map((type) => [type.objectType, type]));

export const workloadType = defineEnum(
  'workload type',
  Object.fromEntries(WORKLOAD_TYPES.map((type) => [type.objectType, type])),
  'ObjectTypeEnum',
);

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
