import { sum } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { percentOf } from '#core/format/units';
import {
  defineEnum,
  defineList,
  defineSingleton,
  named,
  num,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';
import { scopeFilter, workloadScope } from '#core/workloads/filters';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import { realSla } from '#core/workloads/workload';

const BYTES_IN_TB = 1e12;

// The API's own grouping has no organizations, so every grouping is summed here, in the same way.
const sizes = pagedQuery(
  'snappableConnection',
  { filter: 'SnappableFilterInput' },
  {
    objectType: str,
    cluster: named,
    slaDomain: named,
    workloadOrg: named,
    logicalBytes: num,
    physicalBytes: num,
    archiveStorage: num,
  },
);

type Sized = NodeOf<typeof sizes>;
type Group = { id?: string | null; name?: string | null } | null | undefined;

const GROUPINGS = {
  cluster: ({ cluster }: Sized): Group => cluster ?? { name: 'No cluster' },
  sla: ({ slaDomain }: Sized): Group => realSla(slaDomain) ?? { name: 'No SLA' },
  type: ({ objectType: id }: Sized): Group => ({ id, name: workloadType.describe(id ?? 'unknown').label }),
  org: ({ workloadOrg }: Sized): Group => workloadOrg ?? { name: 'No organization' },
};

const grouping = defineEnum('grouping', {
  cluster: {},
  sla: { label: 'SLA' },
  type: {},
  org: { also: ['organization', 'organisation'] },
});

interface Usage {
  id: string | null;
  name: string;
  workloads: number;
  unmeasured: number;
  logical: number;
  local: number;
  archive: number;
  share?: number;
  cost?: number;
}

function priceOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}(\.\d{1,6})?$/.test(text.trim())) return Number(text);
  throw usageError(
    `${flag}: "${text}" is not a price.`,
    'Write a plain number with a decimal point, such as 12.50.',
  );
}

function addTo(groups: Map<string | null, Usage>, group: Group, row: Sized): void {
  const id = group?.id ?? null;
  const name = group?.name ?? id ?? '';
  const usage = groups.get(id) ?? { id, name, workloads: 0, unmeasured: 0, logical: 0, local: 0, archive: 0 };
  usage.workloads++;
  if (row.physicalBytes == null) usage.unmeasured++;
  usage.logical += row.logicalBytes ?? 0;
  usage.local += row.physicalBytes ?? 0;
  usage.archive += row.archiveStorage ?? 0;
  groups.set(id, usage);
}

const list = defineList<Usage>()({
  summary: 'Sum up the storage of each group of workloads',
  examples: ['usage list', 'usage list --by sla --rate 20 --archive-rate 4.50 -o csv'],
  access: 'inventory',
  filters: {
    by: { type: 'choice', of: grouping, default: 'cluster', help: 'What to group by' },
    rate: { type: 'text', help: 'The price of one TB of local storage, for the cost column' },
    archiveRate: { type: 'text', help: 'The price of one TB in archives (default: nothing)' },
    ...workloadScope,
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
  },
  async list({ api }, { filters: { by, cluster, sla, type, ...prices } }) {
    const [rate, archiveRate] = [
      priceOf('--rate', prices.rate),
      priceOf('--archive-rate', prices.archiveRate),
    ];
    const filter = scopeFilter({ cluster, sla, type });
    const groups = new Map<string | null, Usage>();
    // A bill from which a withheld field is missing would be wrong without showing it.
    for await (const { rows } of api.with({ complete: true, pageSize: undefined }).pages(sizes, { filter }))
      for (const row of rows) addTo(groups, GROUPINGS[by](row), row);
    const total = sum([...groups.values()].map(({ local }) => local));
    const costOf = ({ local, archive }: Usage) =>
      Math.round((100 * (local * (rate ?? 0) + archive * (archiveRate ?? 0))) / BYTES_IN_TB) / 100;
    return [...groups.values()]
      .sort((a, b) => b.local - a.local)
      .map((usage) => ({
        ...usage,
        share: percentOf(usage.local, total),
        cost: (rate ?? archiveRate) === undefined ? undefined : costOf(usage),
      }));
  },
  fields: {
    id: (usage) => usage.id,
    name: (usage) => usage.name,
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
    workloadKind: (usage) => findWorkloadType(usage.id)?.word,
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
  ],
});

export default defineSingleton({
  name: 'usage',
  room: 'data-protection',
  summary: 'Capacity and chargeback by cluster, SLA, type or organization',
  aliases: ['chargeback'],
  defaultVerb: 'list',
  route: 'reports',
  views: { list },
});
