import { named, num, pagedQuery, str, type NodeOf } from '#core/model';

export const saasOrgs = pagedQuery(
  'saasAppOrganizations',
  {
    filter: '[Filter!]',
    typeFilter: '[HierarchyObjectTypeEnum!]',
    sortBy: 'HierarchySortByField',
    sortOrder: 'SortOrder',
  },
  {
    ...named,
    objectType: str,
    status: str,
    environmentType: str,
    lastRefreshTime: str,
    storageRegion: str,
    numWorkloadDescendants: num,
    connectionStatus: { status: str },
    effectiveSlaDomain: named,
  },
);

export type SaasOrg = NodeOf<typeof saasOrgs>;
