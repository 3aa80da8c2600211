import { defineEnum, type Session } from '#core/model';
import { workloadType } from '#core/workloads/registry';
import { tagReader, type Tag } from '#core/workloads/tags';
import { realSla } from '#core/workloads/workload';
import type { Sized } from './sizes';

export interface Group {
  id?: string | null;
  name?: string | null;
  cluster?: string | null;
  location?: string | null;
  objectType?: string | null;
  /** Undefined where they are unknown, or the grouping is not by tag. */
  tagValues?: string[];
}

export const grouping = defineEnum('grouping', {
  cluster: {},
  sla: { label: 'SLA' },
  type: {},
  org: { also: ['organization', 'organisation'] },
  workload: {},
  tag: {},
});

const GROUPINGS = {
  cluster: ({ cluster }) => cluster ?? { name: 'No cluster' },
  sla: ({ slaDomain }) => realSla(slaDomain) ?? { name: 'No SLA' },
  type: ({ objectType: id }) => ({ id, objectType: id, name: workloadType.describe(id ?? 'unknown').label }),
  org: ({ workloadOrg }) => workloadOrg ?? { name: 'No organization' },
  workload: ({ fid, id, name, cluster, location, objectType }) => ({
    id: fid ?? id,
    name,
    cluster: cluster?.name,
    location,
    objectType,
  }),
} satisfies Record<string, (row: Sized) => Group>;

/** A workload with several values goes on one line that names them all: only its owners know how to split it. */
function byTag(key: string, tags: Tag[] | undefined): Group {
  if (!tags) return { name: 'Tags unknown' };
  const tagValues = [...new Set(tags.filter((tag) => tag.key === key).map(({ value }) => value))].sort();
  if (tagValues.length === 0) return { name: 'Untagged', tagValues };
  return {
    id: tagValues.map((value) => `${key}=${value}`).join(' '),
    name: tagValues.map((value) => value || '(empty)').join(' + '),
    tagValues,
  };
}

/** For a page of rows, gives the way to each one's group. */
export function grouper(session: Session, by: keyof typeof GROUPINGS | 'tag', key = '') {
  const readTags = tagReader(session);
  return async (rows: Sized[]): Promise<(row: Sized) => Group> => {
    if (by !== 'tag') return GROUPINGS[by];
    const tagsOf = await readTags(rows);
    return (row) => byTag(key, tagsOf(row));
  };
}
