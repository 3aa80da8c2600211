import { present, uniqueBy } from '#core/base/collections';
import { defineEnum, pagedQuery, type Session } from '#core/model';
import { volume } from '#core/workloads/types/managed-volume/volume';

const alwaysMounted = pagedQuery('managedVolumes', { filter: '[Filter!]' }, volume);
const slaBased = pagedQuery('slaManagedVolumes', { filter: '[Filter!]' }, volume);

export const kind = defineEnum('managed volume kind', {
  ALWAYS_MOUNTED: { label: 'Always mounted', also: ['LEGACY'] },
  SLA_BASED: { label: 'SLA-based' },
});

export async function readVolumes({ api }: Session, name?: string, clusterIds?: string[]) {
  const filter = present([
    name !== undefined && ({ field: 'NAME', texts: [name] } as const),
    clusterIds && ({ field: 'CLUSTER_ID', texts: clusterIds } as const),
  ]);
  const lists = await Promise.all([api.all(alwaysMounted, { filter }), api.all(slaBased, { filter })]);
  return uniqueBy(lists.flat(), ({ id }) => id);
}
