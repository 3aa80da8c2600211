import { pagedQuery, query, type PagedOperation } from '#core/console/api/operation';
import { bool, named, num, str, type Data } from '#core/console/api/shape';

const brief = { ...named, objectType: str };
const pathNode = { fid: str, name: str };

/** No interface has `isRelic`. */
const relic = { isRelic: bool };

const object = {
  __typename: str,
  ...brief,
  slaAssignment: str,
  effectiveSlaDomain: named,
  numWorkloadDescendants: num,
  logicalPath: [pathNode],
  physicalPath: [pathNode],
  '... on CdmHierarchyObject': { cluster: named, isReplica: bool },
  '... on VsphereVm': relic,
  '... on HyperVVirtualMachine': relic,
  '... on NutanixVm': relic,
  '... on MssqlDatabase': relic,
  '... on OracleDatabase': relic,
  '... on ExchangeDatabase': relic,
  '... on LinuxFileset': relic,
  '... on WindowsFileset': relic,
  '... on ShareFileset': relic,
  '... on AwsNativeEc2Instance': relic,
  '... on AzureNativeVirtualMachine': relic,
  '... on GcpNativeGceInstance': relic,
};

export type HierarchyObject = Data<typeof object>;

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

/** No interface has children either: each type declares its own connections. */
function childrenBy(field: string, typeList: string) {
  const types = typeList.trim().split(/\s+/);
  const args = { fid: 'UUID!', first: 'Int', after: 'String' } as const;
  const connection = { [`children: ${field}(first: $first, after: $after)`]: childPage };
  const shape = Object.fromEntries(types.map((type) => [`... on ${type}`, connection]));
  const operation: PagedOperation<Data<typeof brief>, typeof args> = Object.assign(
    query('hierarchyObject', args, shape),
    { path: ['children'] },
  );
  return { types, operation };
}

export const CHILD_CONNECTIONS = [
  childrenBy(
    'logicalChildConnection',
    `CloudDirectNasNamespace CloudDirectNasSystem GcpNativeProject HyperVCluster HyperVSCVMM HypervServer
    MssqlAvailabilityGroup MssqlInstance NasNamespace NasShare NasSystem NasVolume NutanixCategory
    NutanixCategoryValue NutanixCluster NutanixPrismCentral OracleDataGuardGroup OracleHost OracleRac
    PureStorageArrayV1 Vcd VcdOrg VcdOrgVdc VcdVapp VsphereDatacenter VsphereFolder VsphereVcenter WindowsCluster`,
  ),
  childrenBy(
    'physicalChildConnection',
    `ActiveDirectoryDomain CassandraKeyspace CassandraSource Db2Instance ExchangeHost FailoverClusterApp
    FilesetTemplate FusionComputeCluster FusionComputeHost FusionComputeSite FusionComputeVrm HostFailoverCluster
    HostShare ManagedVolume MongoCollectionSet MongoDatabase MongoSource MongodbDatabase MongodbSource MssqlHost
    MysqldbInstance PhysicalHost PostgreSQLDbCluster SapHanaSystem VsphereComputeCluster VsphereDatacenter
    VsphereDatastoreCluster VsphereHost VsphereResourcePool VsphereVcenter`,
  ),
  childrenBy('tagChildConnection', 'VsphereTag VsphereTagCategory VsphereVcenter'),
];
