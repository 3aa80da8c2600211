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

export const searchHierarchy = pagedQuery(
  'inventoryRoot',
  { typeFilter: '[HierarchyObjectTypeEnum!]', filter: '[Filter!]' },
  liveOfAnyType,
  { inside: { field: 'descendantConnection', arguments: ['typeFilter', 'filter'] } },
);

export const workloadDetails = query('hierarchyObject', { fid: 'UUID!' }, detailsOfAnyType);
