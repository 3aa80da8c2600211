import type { Session } from '#core/model';
import { areasIn, inventoryTab, objectTypesIn, type Area, type Tab } from '#core/workloads/areas';
import { countLiveWorkloads } from '../shared/counts';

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

export async function readCards(session: Session) {
  const [total, covered, uncovered, behind] = await Promise.all([
    countLiveWorkloads(session, 'ObjectType'),
    countLiveWorkloads(session, 'ObjectType', { protectionStatus: ['Protected'] }),
    countLiveWorkloads(session, 'ObjectType', { protectionStatus: ['NoSla', 'DoNotProtect'] }),
    countLiveWorkloads(session, 'ObjectType', { complianceStatus: ['OUT_OF_COMPLIANCE'] }),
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
