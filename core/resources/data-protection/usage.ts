import { present } from '#core/base/collections';
import { inPages } from '#core/console/api/paging';
import { defineList, defineSingleton } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import { billInputs, readBill, type Usage } from './usage/bill';
import { grouping } from './usage/groups';

const list = defineList<Usage>()({
  summary: 'Sum up the storage of each group of workloads',
  examples: [
    'usage list',
    'usage list --by sla --rate 20 --archive-rate 4.50 -o csv',
    'usage list --by tag --tag-key department --month last --rate 20 --total',
  ],
  access: 'inventory',
  filters: billInputs,
  list: (session, { filters }) => inPages(readBill(session, filters)),
  fields: {
    id: ({ group }) => group.id,
    name: ({ group }) => group.name ?? group.id ?? '',
    workloads: { kind: 'number', value: (usage) => usage.workloads },
    logicalBytes: { kind: 'bytes', label: 'Logical size', value: (usage) => usage.logical },
    localBytes: { kind: 'bytes', value: (usage) => usage.local },
    archiveBytes: { kind: 'bytes', value: (usage) => usage.archive },
    sharePercent: { kind: 'percent', label: 'Share', value: (usage) => usage.share },
    cost: { kind: 'number', value: (usage) => usage.cost, show: (usage) => usage.cost?.toFixed(2) },
    unmeasured: {
      kind: 'number',
      value: (usage) => usage.unmeasured,
      tone: (usage) => (usage.unmeasured > 0 ? 'warning' : 'muted'),
    },
    workloadKind: ({ group }) => findWorkloadType(group.objectType)?.word,
    month: ({ terms }) => terms.month,
    growthBytes: {
      kind: 'bytes',
      value: ({ terms, local, localBefore }) => (terms.hasGrowth ? local - localBefore : undefined),
    },
    archiveGrowthBytes: {
      kind: 'bytes',
      value: ({ terms, archive, archiveBefore }) => (terms.hasGrowth ? archive - archiveBefore : undefined),
    },
    unitBytes: { kind: 'bytes', value: ({ terms }) => terms.unitBytes },
    cluster: ({ group }) => group.cluster,
    location: ({ group }) => group.location,
    tagValues: { kind: 'list', value: ({ group }) => group.tagValues },
    isTotal: { kind: 'boolean', value: (usage) => usage.isTotal === true },
  },
  columns: [
    'name',
    'workloads',
    'localBytes',
    'sharePercent',
    'archiveBytes',
    'cost',
    'logicalBytes',
    'unmeasured',
    'growthBytes',
    'cluster',
  ],
  columnsFor({ by, month, rate, archiveRate }) {
    const isByWorkload = grouping.find(String(by)) === 'workload';
    return present([
      'name',
      isByWorkload ? undefined : 'workloads',
      'localBytes',
      month ? 'growthBytes' : undefined,
      'sharePercent',
      'archiveBytes',
      rate || archiveRate ? 'cost' : undefined,
      'logicalBytes',
      'unmeasured',
      isByWorkload ? 'cluster' : undefined,
    ] as const);
  },
});

export default defineSingleton({
  name: 'usage',
  room: 'data-protection',
  summary: 'Capacity and chargeback by cluster, SLA, type, organization, workload or tag',
  aliases: ['chargeback'],
  defaultVerb: 'list',
  route: 'reports',
  views: { list },
});
