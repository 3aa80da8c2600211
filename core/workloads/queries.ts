import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, num, str, type Data } from '#core/console/api/shape';

/** A row of the reporting copy, which covers every type but is only as fresh as `pullTime`. */
const reported = {
  fid: str,
  name: str,
  objectType: str,
  objectState: str,
  location: str,
  cluster: named,
  slaDomain: named,
  protectionStatus: str,
  complianceStatus: str,
  protectedOn: str,
  lastSnapshot: str,
  totalSnapshots: num,
  missedSnapshots: num,
  latestArchivalSnapshot: str,
  latestReplicationSnapshot: str,
  replicaSnapshots: num,
  logicalBytes: num,
  provisionedBytes: num,
  physicalBytes: num,
  archiveStorage: num,
  localStorage: num,
  dataReduction: num,
  pullTime: str,
};

const agent = { connectionStatus: str };
const onHost = { host: { connectionStatus: { connectivity: str } } };

/** What the hierarchy, which is always current, adds to a row. */
const live = {
  ...named,
  objectType: str,
  slaAssignment: str,
  effectiveSlaDomain: named,
  securityMetadata: { sensitivityStatus: str },
  objectPauseStatus: { isEffectivelyPaused: bool },
  '... on CdmHierarchyObject': { cluster: named, isReplica: bool },
  '... on CdmHierarchySnappableNew': { newestSnapshot: { date: str } },
  '... on KosmosSnappableHierarchyObjectType': { newestSnapshot: { date: str } },
  '... on PolarisHierarchySnappable': { newestSnapshot: { date: str } },
  '... on VsphereVm': { 'vsphereAgent: agentStatus': { agentStatus: str } },
  '... on HyperVVirtualMachine': { 'hypervAgent: agentStatus': agent },
  '... on NutanixVm': { 'nutanixAgent: agentStatus': agent },
  '... on LinuxFileset': onHost,
  '... on WindowsFileset': onHost,
};

const period = { duration: num, unit: str };

/** The rest of the protection card. */
const details = {
  effectiveSlaSourceObject: { name: str, objectType: str },
  effectiveSlaDomain: {
    objectSpecificConfigs: {
      mssqlConfig: { logRetention: period },
      oracleConfig: { logRetention: period },
      vmwareVmConfig: { logRetentionSeconds: num },
    },
  },
  '... on CdmHierarchyObject': { pendingSla: named, replicatedObjectCount: num },
  '... on AwsNativeEc2Instance': { fileIndexingStatus: str, isExocomputeConfigured: bool },
  '... on AzureNativeVirtualMachine': { fileIndexingStatus: str, isExocomputeConfigured: bool },
  '... on KubernetesProtectionSet': { rsType: str },
};

export type Reported = Data<typeof reported>;
export type Live = Data<typeof live>;
export type Details = Data<typeof details>;

export const reportedWorkloads = pagedQuery(
  'snappableConnection',
  { filter: 'SnappableFilterInput', sortBy: 'SnappableSortByEnum', sortOrder: 'SortOrder' },
  reported,
);

export const liveWorkloads = query('hierarchyObjects', { fids: '[UUID!]!' }, [live]);

export const searchHierarchy = pagedQuery(
  'inventoryRoot',
  { typeFilter: '[HierarchyObjectTypeEnum!]', filter: '[Filter!]' },
  live,
  { inside: { field: 'descendantConnection', arguments: ['typeFilter', 'filter'] } },
);

export const workloadDetails = query('hierarchyObject', { fid: 'UUID!' }, details);

export const cdpWorkloads = pagedQuery('allCdpVmsInfos', {}, { vmId: str, cdpLocalStatus: str });
