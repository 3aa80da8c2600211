import { defineResource } from '#core/model';
import { areaPath } from '#core/navigation/inventory-areas';
import { AREAS, areasIn, findArea, inventoryTab } from '#core/workloads/areas';
import { workloadCategory } from '#core/workloads/registry';
import { readCards, type Card } from './category/cards';
import { pin, unpin } from './category/pins';

const workloadsOf = ({ id, area }: Card) => ({
  ...(area ? { area: id } : { category: id }),
  state: 'active',
});

export default defineResource<Card>()({
  name: 'category',
  room: 'data-protection',
  summary: 'The inventory by category and area, with counts and pins',
  examples: ['category list', 'category list cloud', 'category get vsphere'],
  access: 'inventory',
  route: 'inventory_hierarchy/all',
  rowRoute({ id }) {
    const area = findArea(id);
    return areaPath(area?.hasPage ? area.id : (area?.category ?? inventoryTab.find(id) ?? 'all'));
  },

  filters: {
    category: {
      type: 'choice',
      of: inventoryTab,
      positional: true,
      help: 'Only the areas of this category, empty ones too',
    },
    area: { type: 'text', help: 'Only areas whose name or id contains this' },
  },
  async list(session, { filters: { category, area } }) {
    const cards = await readCards(session);
    const part = area?.toLowerCase();
    const areas = (category ? areasIn(session, category) : AREAS)
      .filter(({ id, name }) => !part || `${id} ${name}`.toLowerCase().includes(part))
      .map(cards.ofArea);
    if (category || part) return areas;
    return [
      ...inventoryTab.keys.map(cards.ofTab),
      ...areas.filter((card) => card.total > 0 || card.isPinned),
    ];
  },
  isId: (text) => (inventoryTab.find(text) ?? findArea(text)) !== undefined,
  async get(session, id) {
    const cards = await readCards(session);
    const tab = inventoryTab.find(id);
    const area = findArea(id);
    return tab ? cards.ofTab(tab) : area && cards.ofArea(area);
  },
  find: async (session) => AREAS.map((await readCards(session)).ofArea),
  distinguishBy: ['category'],

  fields: {
    id: (card) => card.id,
    name: { value: (card) => card.name, show: (card) => card.name },
    kind: { kind: 'enum', value: (card) => (card.area ? 'area' : 'category') },
    category: { kind: 'enum', of: workloadCategory, value: (card) => card.area?.category },
    workloads: { kind: 'number', label: 'Total', value: (card) => card.total },
    protected: { kind: 'number', value: (card) => card.protected },
    unprotected: { kind: 'number', value: (card) => card.unprotected },
    outOfCompliance: {
      kind: 'number',
      value: (card) => card.outOfCompliance,
      tone: (card) => (card.outOfCompliance > 0 ? 'critical' : undefined),
    },
    isPinned: { kind: 'boolean', value: (card) => card.isPinned },
  },
  columns: ['name', 'workloads', 'protected', 'unprotected', 'outOfCompliance', 'isPinned', 'category'],

  children: [
    { title: 'Workloads', resource: 'workload', filters: workloadsOf },
    {
      title: 'Out of compliance',
      resource: 'workload',
      filters: (card) => ({ ...workloadsOf(card), compliance: 'OUT_OF_COMPLIANCE' }),
    },
    {
      title: 'Unprotected',
      resource: 'workload',
      filters: (card) => ({ ...workloadsOf(card), protection: ['NoSla', 'DoNotProtect'] }),
    },
    { title: 'Areas', resource: 'category', filters: ({ id, area }) => ({ category: area?.category ?? id }) },
  ],
  actions: { pin, unpin },
});
