import { pagedQuery, query } from '#core/console/api/operation';
import { details, live, reported } from './declaration/workload';
import { fragmentsOfTypes } from './registry';

export type { Reported } from './declaration/workload';

const liveOfAnyType: typeof live = { ...live, ...fragmentsOfTypes('live') };
const detailsOfAnyType: typeof details = { ...details, ...fragmentsOfTypes('details') };

export const reportedWorkloads = pagedQuery(
  'snappableConnection',
  { filter: 'SnappableFilterInput', sortBy: 'SnappableSortByEnum', sortOrder: 'SortOrder' },
  reported,
);

export const liveWorkloads = query('hierarchyObjects', { fids: '[UUID!]!' }, [liveOfAnyType]);

/** A ghost is what the hierarchy keeps of an object that is gone and has no snapshots. */
export const NO_GHOST = { field: 'IS_GHOST', texts: ['false'] } as const;
export const NO_RELIC = { field: 'IS_RELIC', texts: ['false'] } as const;

/** A filter each, since the texts of one are alternatives. */
export const LIVE = [
  NO_RELIC,
  NO_GHOST,
  { field: 'IS_ARCHIVED', texts: ['false'] },
  { field: 'IS_ACTIVE', texts: ['true'] },
] as const;

export const searchHierarchy = pagedQuery(
  'inventoryRoot',
  { typeFilter: '[HierarchyObjectTypeEnum!]', filter: '[Filter!]' },
  liveOfAnyType,
  { inside: { field: 'descendantConnection', arguments: ['typeFilter', 'filter'] } },
);

export const workloadDetails = query('hierarchyObject', { fid: 'UUID!' }, detailsOfAnyType);
