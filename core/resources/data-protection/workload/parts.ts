import { sum } from '#core/base/collections';
import { inParts } from '#core/engine/read/parts';
import { asSent, type InputOf, type Session } from '#core/model';
import { reportedWorkloads } from '#core/workloads/queries';
import { findWorkloadType } from '#core/workloads/registry';
import { countsBy, type Count } from '../shared/counts';

const MOST_PARTS = 5;

type Filter = InputOf<'SnappableFilterInput'>;

/** The largest first, each into the bin that has least so far. */
function inBins(counts: Count[], most: number): string[][] {
  const bins = Array.from({ length: most }, () => ({ groups: [] as string[], size: 0 }));
  for (const { group, count } of counts.toSorted((a, b) => b.count - a.count)) {
    const least = bins.reduce((best, bin) => (bin.size < best.size ? bin : best));
    least.groups.push(group);
    least.size += count;
  }
  return bins.map(({ groups }) => groups).filter((groups) => groups.length > 0);
}

/** By type, and by cluster for a type that makes up most of the estate. */
async function partsOf(session: Session, filter: Filter): Promise<Filter[]> {
  await session.host.keepHeapSmall?.();
  const { objectType, cluster, slaDomain, protectionStatus, complianceStatus, objectState, isLocal } = filter;
  const counted = {
    objectType,
    cluster,
    slaDomain,
    protectionStatus,
    complianceStatus,
    objectState,
    isLocal,
  };
  const [types, clusters] = await Promise.all([
    countsBy(session, 'ObjectType', counted),
    countsBy(session, 'Cluster', counted),
  ]);
  const total = sum(types.map(({ count }) => count));
  const main = types.find(
    ({ group, count }) => count > total / 2 && findWorkloadType(group)?.category === 'data_center',
  );
  const ofMain = main && clusters.length > 1 ? inBins(clusters, MOST_PARTS - 1) : [];
  const rest = ofMain.length > 0 ? types.filter((type) => type !== main) : types;
  return [
    ...ofMain.map((id) => ({ ...filter, objectType: asSent([main?.group ?? '']), cluster: { id } })),
    ...inBins(rest, MOST_PARTS - ofMain.length).map((some) => ({ ...filter, objectType: asSent(some) })),
  ];
}

/** A whole estate by name, faster than one cursor can give it. */
export function allByName(session: Session, filter: Filter, sortOrder: 'ASC' | 'DESC') {
  const pagesOf = (part: Filter) =>
    session.api.pages(reportedWorkloads, { filter: part, sortBy: 'Name', sortOrder });
  return inParts({
    whole: pagesOf(filter),
    parts: async () => (await partsOf(session, filter)).map((part) => pagesOf(part)),
    textOf: ({ name }) => name ?? '',
    idOf: ({ fid, name }) => fid ?? name,
    isDescending: sortOrder === 'DESC',
  });
}
