import { pagedQuery, query, type PagedOperation } from '#core/console/api/operation';
import { bool, named, num, str, type Data } from '#core/console/api/shape';
import { WORKLOAD_TYPES } from '#core/workloads/registry';

const brief = { ...named, objectType: str };
const pathNode = { fid: str, name: str };

export const relicFlags: Record<`... on ${string}`, { isRelic: typeof bool }> = Object.fromEntries(
  WORKLOAD_TYPES.flatMap(({ fields }) =>
    fields?.hasRelicFlag ? [[`... on ${fields.graphqlType}`, { isRelic: bool }]] : [],
  ),
);

const object = {
  __typename: str,
  ...brief,
  slaAssignment: str,
  effectiveSlaDomain: named,
  numWorkloadDescendants: num,
  logicalPath: [pathNode],
  physicalPath: [pathNode],
  '... on CdmHierarchyObject': { cluster: named, isReplica: bool },
  '... on ManagedVolume': { managedVolumeType: str },
  ...relicFlags,
};

export type HierarchyObject = Data<typeof object> & { isRelic?: boolean | null };

export const objectsById = query('hierarchyObjects', { fids: '[UUID!]!' }, [object]);

const filtering = { filter: '[Filter!]' } as const;
const descendants = { inside: { field: 'descendantConnection', arguments: ['filter'] } };

export const allObjects = pagedQuery('inventoryRoot', filtering, object, descendants);

export const allObjectIds = pagedQuery('inventoryRoot', filtering, { id: str }, descendants);

const ofRoot = { rootEnum: 'InventorySubHierarchyRootEnum!' } as const;

export const topLevelObjects = pagedQuery('inventorySubHierarchyRoot', ofRoot, object, {
  inside: { field: 'topLevelDescendantConnection', arguments: [] },
});

export const objectIdsOfRoot = pagedQuery(
  'inventorySubHierarchyRoot',
  ofRoot,
  { id: str },
  {
    inside: { field: 'descendantConnection', arguments: [] },
  },
);

export const searchObjects = pagedQuery(
  'globalSearchResults',
  { ...filtering, sortBy: 'HierarchySortByField', sortOrder: 'SortOrder' },
  object,
);

const childPage = {
  nodes: [{ '... on HierarchyObject': brief }],
  pageInfo: { endCursor: str, hasNextPage: bool },
};

/** No interface has children: each type declares its own connections. */
function childrenBy(kind: 'logical' | 'physical' | 'tag') {
  const types = WORKLOAD_TYPES.flatMap(({ containers }) => containers?.[kind]?.split(' ') ?? []);
  const args = { fid: 'UUID!', first: 'Int', after: 'String' } as const;
  const connection = { [`children: ${kind}ChildConnection(first: $first, after: $after)`]: childPage };
  const shape = Object.fromEntries(types.map((type) => [`... on ${type}`, connection]));
  const operation: PagedOperation<Data<typeof brief>, typeof args> = Object.assign(
    query('hierarchyObject', args, shape),
    { path: ['children'] },
  );
  return { types, operation };
}

export const CHILD_CONNECTIONS = (['logical', 'physical', 'tag'] as const).map(childrenBy);
