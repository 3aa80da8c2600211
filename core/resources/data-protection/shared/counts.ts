import { sum } from '#core/base/collections';
import { percentOf } from '#core/format/units';
import { num, pagedQuery, str, type InputOf, type Session } from '#core/model';
import { STATE_FILTERS } from '#core/workloads/filters';

const groups = pagedQuery(
  'snappableGroupByConnection',
  { groupBy: 'SnappableGroupByEnum!', filter: 'SnappableGroupByFilterInput' },
  {
    groupByInfo: {
      '... on ComplianceStatus': { 'compliance: enumValue': str },
      '... on ProtectionStatus': { 'protection: enumValue': str },
      '... on ObjectType': { enumValue: str },
      '... on Cluster': { id: str },
    },
    'snappableConnection(first: 1)': { count: num },
  },
);

export interface Count {
  group: string;
  count: number;
}

type GroupFilter = InputOf<'SnappableGroupByFilterInput'>;
type Grouping = 'ComplianceStatus' | 'ProtectionStatus' | 'ObjectType' | 'Cluster';

export async function countsBy({ api }: Session, groupBy: Grouping, filter: GroupFilter): Promise<Count[]> {
  // A count that was withheld would read as zero.
  const found = await api.with({ complete: true }).all(groups, { groupBy, filter });
  return found.map(({ groupByInfo: info, snappableConnection }) => ({
    group: info?.compliance ?? info?.protection ?? info?.enumValue ?? info?.id ?? '',
    count: snappableConnection?.count ?? 0,
  }));
}

/** Counts live workloads by group. The result adds up the groups that it is given, or else all. */
export async function countLiveWorkloads(session: Session, groupBy: Grouping, filter: GroupFilter = {}) {
  const counts = await countsBy(session, groupBy, { ...STATE_FILTERS.active, ...filter });
  return (wanted?: readonly string[]) =>
    sum(counts.filter(({ group }) => !wanted || wanted.includes(group)).map(({ count }) => count));
}

/** Of the workloads that an SLA judges. Null where there are none. */
export const compliancePercent = (inCompliance: number, outOfCompliance: number) =>
  percentOf(inCompliance, inCompliance + outOfCompliance) ?? null;
