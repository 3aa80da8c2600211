import { sum } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { formatBytes, formatCount, percentOf } from '#core/format/units';
import { defineEnum, type Session } from '#core/model';
import type { Values } from '#core/model/input';
import { scopeFilter, workloadScope } from '#core/workloads/filters';
import { tagFilter, tagInput } from '#core/workloads/tags';
import { grouper, grouping, type Group } from './groups';
import { monthOf, readSizes, type Sized } from './sizes';

const UNITS = {
  tb: { label: 'TB', base: 1000, power: 4 },
  gb: { label: 'GB', base: 1000, power: 3 },
  tib: { label: 'TiB', base: 1024, power: 4 },
  gib: { label: 'GiB', base: 1024, power: 3 },
};

export const billInputs = {
  by: { type: 'choice', of: grouping, default: 'cluster', help: 'What to group by' },
  tagKey: { type: 'text', help: 'With --by tag: the tag whose values are the lines' },
  month: { type: 'text', help: 'Sizes at the end of this month, with growth: 2026-03, last or this' },
  rate: { type: 'text', help: 'The price of one unit of local storage, for the cost column' },
  archiveRate: { type: 'text', help: 'The price of one unit in archives (default: nothing)' },
  unit: {
    type: 'choice',
    of: defineEnum('unit', UNITS),
    default: 'tb',
    help: 'What a price is for. TB and GB count in 1000s, TiB and GiB in 1024s',
  },
  total: { type: 'boolean', help: 'Add the total as a last row' },
  ...workloadScope,
  sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
  tag: tagInput,
} as const;

const SUMMED = [
  'workloads',
  'unmeasured',
  'logical',
  'local',
  'archive',
  'localBefore',
  'archiveBefore',
] as const;

export interface Usage extends Record<(typeof SUMMED)[number], number> {
  group: Group;
  /** What all lines share. */
  terms: { month?: string; hasGrowth: boolean; unitBytes?: number };
  share?: number;
  cost?: number;
  isTotal?: boolean;
}

const emptyLine = (group: Group, terms: Usage['terms']): Usage => ({
  group,
  terms,
  workloads: 0,
  unmeasured: 0,
  logical: 0,
  local: 0,
  archive: 0,
  localBefore: 0,
  archiveBefore: 0,
  share: undefined,
  cost: undefined,
});

function priceOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}(\.\d{1,6})?$/.test(text.trim())) return Number(text);
  throw usageError(
    `${flag}: "${text}" is not a price.`,
    'Write a plain number with a decimal point, such as 12.50.',
  );
}

function addClosing(line: Usage, row: Sized): void {
  line.workloads++;
  if (row.physicalBytes == null) line.unmeasured++;
  line.logical += row.logicalBytes ?? 0;
  line.local += row.physicalBytes ?? 0;
  line.archive += row.archiveStorage ?? 0;
}

function addOpening(line: Usage, row: Sized): void {
  line.localBefore += row.physicalBytes ?? 0;
  line.archiveBefore += row.archiveStorage ?? 0;
}

function warnOfTags({ notify }: Session, key: string, lines: Usage[]): void {
  const shared = sum(
    lines.map(({ group, workloads }) => (group.tagValues?.[1] === undefined ? 0 : workloads)),
  );
  if (shared > 0) {
    const message = `Workloads with several values of "${key}": ${formatCount(shared)}. Each is counted once, on a line that names all its values.`;
    notify({ level: 'warning', message });
  }
  if (!lines.some(({ group }) => group.tagValues?.length))
    notify({ level: 'warning', message: `No workload has the tag "${key}". Upper and lower case differ.` });
}

function totalText({ workloads, local, archive, localBefore, terms, cost }: Usage, unit: typeof UNITS.tb) {
  const growth = terms.hasGrowth
    ? ` (${local < localBefore ? '' : '+'}${formatBytes(local - localBefore)})`
    : '';
  const price =
    cost === undefined
      ? ''
      : `, cost ${cost.toFixed(2)} (1 ${unit.label} = ${unit.base}^${unit.power} bytes)`;
  const sizes = `${formatBytes(local)} local${growth}, ${formatBytes(archive)} archived`;
  return `Total${terms.month ? ` for ${terms.month}` : ''}: ${formatCount(workloads)} workloads, ${sizes}${price}.`;
}

export async function readBill(session: Session, asked: Values<typeof billInputs>): Promise<Usage[]> {
  const { by, tagKey } = asked;
  if ((by === 'tag') !== Boolean(tagKey))
    throw usageError('--by tag and --tag-key go together.', 'Try --by tag --tag-key department.');
  const [rate, archiveRate] = [priceOf('--rate', asked.rate), priceOf('--archive-rate', asked.archiveRate)];
  const month = asked.month === undefined ? undefined : monthOf(asked.month, session);
  const unit = UNITS[asked.unit];
  const unitBytes = (rate ?? archiveRate) === undefined ? undefined : unit.base ** unit.power;
  const terms = { month: month?.name, hasGrowth: false, unitBytes };

  const [keepTagged, groupsOf] = [tagFilter(session, asked.tag), grouper(session, by, tagKey)];
  const byKey = new Map<string | null | undefined, Usage>();
  const read = (moment: number | undefined, add: typeof addClosing) =>
    readSizes(session, scopeFilter(asked), moment, async (page) => {
      const rows = await keepTagged(page);
      const groupOf = await groupsOf(rows);
      for (const row of rows) {
        const group = groupOf(row);
        const line = byKey.get(group.id ?? group.name) ?? emptyLine(group, terms);
        byKey.set(group.id ?? group.name, line);
        add(line, row);
      }
    });

  if (!(await read(month?.end, addClosing))) {
    throw new RsctlError(
      'not-found',
      `The console has no sizes of these workloads for the end of ${month?.name}.`,
      {
        hint: 'Leave out --month for the sizes now.',
      },
    );
  }
  if (month) {
    terms.hasGrowth = await read(month.start, addOpening);
    if (!terms.hasGrowth) {
      const message = `The console has no sizes for the start of ${month.name}, so growth is unknown.`;
      session.notify({ level: 'warning', message });
    }
    if (tagKey || asked.tag)
      session.notify({ level: 'info', message: "The console keeps no history of tags. These are today's." });
  }

  const lines = [...byKey.values()].sort((a, b) => b.local - a.local);
  const total: Usage = { ...emptyLine({ name: 'Total' }, terms), isTotal: true };
  for (const key of SUMMED) total[key] = sum(lines.map((line) => line[key]));
  for (const line of [...lines, total]) line.share = percentOf(line.local, total.local);
  if (unitBytes) {
    for (const line of lines)
      line.cost =
        Math.round((100 * (line.local * (rate ?? 0) + line.archive * (archiveRate ?? 0))) / unitBytes) / 100;
    // The sum of the rounded lines, so that the bill adds up.
    total.cost = Math.round(100 * sum(lines.map(({ cost }) => cost))) / 100;
  }
  if (tagKey) warnOfTags(session, tagKey, lines);
  session.notify({ level: 'info', message: totalText(total, unit) });
  return asked.total ? [...lines, total] : lines;
}
