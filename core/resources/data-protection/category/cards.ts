import { sum } from '#core/base/collections';
import { num, pagedQuery, str, type Session, type InputOf } from '#core/model';
import { areasIn, inventoryTab, objectTypesIn, type Area, type Tab } from '#core/workloads/areas';
import { STATE_FILTERS } from '#core/workloads/filters';

const countsByType = pagedQuery(
  'snappableGroupByConnection',
  { groupBy: 'SnappableGroupByEnum!', filter: 'SnappableGroupByFilterInput' },
  { groupByInfo: { '... on ObjectType': { enumValue: str } }, snappableConnection: { count: num } },
);

/** A category or an area, with counts of its live workloads. */
export interface Card {
  id: string;
  name: string;
  area?: Area;
  isPinned?: boolean;
  total: number;
  protected: number;
  unprotected: number;
  outOfCompliance: number;
}

async function counter({ api }: Session, filter: InputOf<'SnappableGroupByFilterInput'>) {
  // A count that was withheld would read as zero.
  const groups = await api
    .with({ complete: true })
    .all(countsByType, { groupBy: 'ObjectType', filter: { ...STATE_FILTERS.active, ...filter } });
  return (types: string[] | undefined) =>
    sum(
      groups
        .filter((group) => !types || types.includes(group.groupByInfo?.enumValue ?? ''))
        .map((group) => group.snappableConnection?.count),
    );
}

export async function readCards(session: Session) {
  const [total, covered, uncovered, behind] = await Promise.all([
    counter(session, {}),
    counter(session, { protectionStatus: ['Protected'] }),
    counter(session, { protectionStatus: ['NoSla', 'DoNotProtect'] }),
    counter(session, { complianceStatus: ['OUT_OF_COMPLIANCE'] }),
  ]);
  const countsOf = (types: string[] | undefined) => ({
    total: total(types),
    protected: covered(types),
    unprotected: uncovered(types),
    outOfCompliance: behind(types),
  });
  const pinned = areasIn(session, 'pinned');
  return {
    ofTab: (tab: Tab): Card => ({
      id: tab,
      name: inventoryTab.describe(tab).label,
      ...countsOf(objectTypesIn(session, [tab])),
    }),
    ofArea: (area: Area): Card => ({
      id: area.id,
      name: area.name,
      area,
      isPinned: pinned.includes(area),
      ...countsOf(area.objectTypes),
    }),
  };
}
