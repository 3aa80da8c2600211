import { present } from '#core/base/collections';
import { defineEnum } from '#core/enums/enum';
import { INVENTORY_AREAS } from '#core/navigation/inventory-areas';
import type { Session } from '#core/console/session';
import { findWorkloadType, WORKLOAD_TYPES } from './registry';
import type { Category } from './declaration/workload-type';

/** One card of the inventory. Every workload type is in exactly one. */
export interface Area {
  id: string;
  name: string;
  category: Category;
  objectTypes: string[];
  /** Whether the console has a page at `id`. */
  hasPage: boolean;
}

const paged = INVENTORY_AREAS.map(([id, name, words]): Area => {
  const types = present(words.split(',').map(findWorkloadType));
  const objectTypes = types.map((type) => type.objectType);
  return { id, name, category: types[0]?.category ?? 'data_center', objectTypes, hasPage: true };
});

const placed = new Set(paged.flatMap((area) => area.objectTypes));

export const AREAS: Area[] = [
  ...paged,
  ...WORKLOAD_TYPES.filter((type) => !placed.has(type.objectType)).map(
    ({ word, label, category, objectType }) => ({
      id: word,
      name: label,
      category,
      objectTypes: [objectType],
      hasPage: false,
    }),
  ),
];

/** An area of one type also answers to that type's word, as `aws/ec2` does to `ec2`. */
const aliasesOf = ({ objectTypes }: Area) =>
  objectTypes.length === 1 ? present([findWorkloadType(objectTypes[0])?.word]) : [];

export const inventoryArea = defineEnum(
  'inventory area',
  Object.fromEntries(
    AREAS.map((area) => [area.id, { label: area.name, word: area.id, also: aliasesOf(area) }]),
  ),
);

export function findArea(spelling: string): Area | undefined {
  const id = inventoryArea.find(spelling);
  return AREAS.find((area) => area.id === id);
}

export const inventoryTab = defineEnum('category', {
  all: {},
  pinned: {},
  saas: { label: 'SaaS' },
  data_center: {},
  cloud: {},
  identity: {},
});

export type Tab = (typeof inventoryTab.keys)[number];

export function areasIn({ display }: Session, tab: Tab): Area[] {
  if (tab === 'all') return AREAS;
  if (tab === 'pinned') return [...new Set(present(display.settings.pins.map(findArea)))];
  return AREAS.filter((area) => area.category === tab);
}

/** Undefined where nothing is left out, not even a type that we have never seen. */
export function objectTypesIn(session: Session, tabs: readonly Tab[] | undefined): string[] | undefined {
  if (!tabs || tabs.includes('all')) return undefined;
  return [...new Set(tabs.flatMap((tab) => areasIn(session, tab)).flatMap((area) => area.objectTypes))];
}
