/** How the API presents one type of workload. */
export interface Kind {
  /** Its type in the hierarchy. Without one, only the reporting copy knows it. */
  typename?: string;
  interfaces: string[];
  /** Its spelling in event rows. */
  eventType: string;
  /** Protected by the console itself, with no cluster. */
  isNative: boolean;
  /** The vCenter, host or account that the demo puts it in. */
  location: string;
}

const HIERARCHY = ['HierarchyObject', 'HierarchySnappable'];
const CDM = [...HIERARCHY, 'CdmHierarchyObject', 'CdmHierarchySnappableNew'];
const KOSMOS = ['HierarchyObject', 'CdmHierarchyObject', 'KosmosSnappableHierarchyObjectType'];
const NATIVE = [...HIERARCHY, 'PolarisHierarchyObject', 'PolarisHierarchySnappable'];

/** The inventory's spelling, the hierarchy's type, and the events' spelling where it is not the inventory's. */
type Row = [objectType: string, typename?: string, eventType?: string];

const group = (interfaces: string[], location: string, ...rows: Row[]) =>
  rows.map(([objectType, typename, eventType = objectType]): [string, Kind] => [
    objectType,
    { typename, interfaces, eventType, location, isNative: interfaces === NATIVE },
  ]);

const KINDS = new Map([
  ...group(
    CDM,
    'vcenter.acme.example',
    ['VmwareVirtualMachine', 'VsphereVm', 'VmwareVm'],
    ['VcdVapp', 'VcdVapp'],
  ),
  ...group(CDM, 'scvmm.acme.example', ['HypervVirtualMachine', 'HyperVVirtualMachine', 'HypervVm']),
  ...group(CDM, 'prism.acme.example', ['NutanixVirtualMachine', 'NutanixVm', 'NutanixVm']),
  ...group(
    CDM,
    'k8s-prod',
    ['K8S_PROTECTION_SET', 'KubernetesProtectionSet'],
    ['K8S_VIRTUAL_MACHINE', 'KubernetesVirtualMachine'],
  ),
  ...group(NATIVE, 'k8s-classic', ['KuprNamespace', 'K8sNamespace']),
  ...group(CDM, 'vrm.acme.example', ['FUSION_COMPUTE_VIRTUAL_MACHINE', 'FusionComputeVirtualMachine']),
  ...group(CDM, 'sql-01\\MSSQLSERVER', ['Mssql', 'MssqlDatabase']),
  ...group(
    CDM,
    'db-host-01.acme.example',
    ['OracleDatabase', 'OracleDatabase', 'OracleDb'],
    ['ORACLE_DATA_GUARD_GROUP', 'OracleDataGuardGroup', 'OracleDb'],
    ['Db2Database', 'Db2Database'],
    ['SapHanaDatabase', 'SapHanaDatabase', 'SapHanaDb'],
    ['SAP_HANA_SYSTEM', 'SapHanaSystem', 'SapHanaSystem'],
    ['MONGO_SOURCE', 'MongoSource'],
    ['MONGO_COLLECTION_SET', 'MongoCollectionSet', 'MONGO_COLLECTION'],
    ['ManagedVolume', 'ManagedVolume'],
    ['INFORMIX_INSTANCE'],
  ),
  ...group(['HierarchyObject', 'CdmHierarchyObject'], 'mongo-rs0', ['MONGO_DATABASE', 'MongoDatabase']),
  ...group(['HierarchyObject'], 'cassandra-prod', ['CASSANDRA_COLUMN_FAMILY', 'CassandraColumnFamily']),
  ...group(
    KOSMOS,
    'db-host-02.acme.example',
    ['POSTGRES_DB_CLUSTER', 'PostgreSQLDbCluster'],
    ['MYSQLDB_INSTANCE', 'MysqldbInstance'],
  ),
  ...group(
    CDM,
    'linux-01.acme.example',
    ['LinuxFileset', 'LinuxFileset'],
    ['Fileset', 'LinuxFileset', 'LinuxFileset'],
    ['PROXMOX_VIRTUAL_MACHINE'],
    ['OLVM_VIRTUAL_MACHINE'],
    ['OPENSTACK_VIRTUAL_MACHINE'],
  ),
  ...group(
    CDM,
    'win-01.acme.example',
    ['WindowsFileset', 'WindowsFileset'],
    ['ExchangeDatabase', 'ExchangeDatabase'],
    ['ACTIVE_DIRECTORY_DOMAIN_CONTROLLER', 'ActiveDirectoryDomainController'],
    ['VolumeGroup'],
    ['WindowsVolumeGroup', undefined, 'VolumeGroup'],
  ),
  ...group(
    CDM,
    'nas-01.acme.example',
    ['ShareFileset', 'ShareFileset'],
    ['NAS_FILESET', 'NasFileset'],
    ['SnapMirrorCloud'],
  ),
  ...group(
    ['HierarchyObject'],
    'nas-02.acme.example',
    ['CLOUD_DIRECT_NAS_EXPORT', 'CloudDirectNasExport'],
    ['CLOUD_DIRECT_NAS_SHARE', 'CloudDirectNasShare'],
  ),
  ...group(
    NATIVE,
    'acme-aws-prod',
    ['AwsNativeEc2Instance', 'AwsNativeEc2Instance'],
    ['AwsNativeEbsVolume', 'AwsNativeEbsVolume'],
    ['AwsNativeRdsInstance', 'AwsNativeRdsInstance'],
    ['AWS_NATIVE_DYNAMODB_TABLE', 'AwsNativeDynamoDbTable'],
    ['AWS_NATIVE_S3_BUCKET', 'AwsNativeS3Bucket'],
    ['GLUE_ICEBERG_TABLE', 'GlueIcebergTable'],
  ),
  ...group(NATIVE, 'github.com/acme', ['GITHUB_REPOSITORY', 'GithubRepository']),
  ...group(
    NATIVE,
    'acme-azure-prod',
    ['AzureNativeVm', 'AzureNativeVirtualMachine'],
    ['AzureNativeManagedDisk', 'AzureNativeManagedDisk', 'AzureNativeDisk'],
    ['AZURE_SQL_DATABASE_DB', 'AzureSqlDatabaseDb', 'AzureSqlDatabase'],
    ['AZURE_SQL_MANAGED_INSTANCE_DB', 'AzureSqlManagedInstanceDatabase', 'AzureSqlManagedInstanceDatabase'],
    ['AZURE_STORAGE_ACCOUNT', 'AzureStorageAccount'],
    ['AZURE_POSTGRES_FLEXIBLE_SERVER', 'AzurePostgresFlexibleServer'],
    ['AZURE_DEVOPS_REPOSITORY', 'AzureDevOpsRepository'],
  ),
  ...group(
    NATIVE,
    'acme-gcp-prod',
    ['GcpNativeGCEInstance', 'GcpNativeGceInstance', 'GcpNativeGceInstance'],
    ['GcpNativeDisk', 'GcpNativeDisk'],
    ['GCP_CLOUD_SQL_INSTANCE', 'GcpCloudSqlInstance'],
    ['GCP_BIGQUERY_DATASET', undefined, 'GCP_BIG_QUERY_DATASET'],
  ),
  ...group(
    NATIVE,
    'acme.example',
    ['O365Mailbox', 'O365Mailbox'],
    ['O365Onedrive', 'O365Onedrive'],
    ['O365Teams', 'O365Teams', 'O365Team'],
    ['O365Site', 'O365Site'],
    ['O365SharePointDrive'],
    ['O365SharePointList', 'O365SharepointList'],
    ['AZURE_AD_DIRECTORY', 'AzureAdDirectory'],
    ['SALESFORCE_OBJECT', 'SalesforceObject'],
    ['SALESFORCE_FIXED_OBJECT', undefined, 'SALESFORCE_METADATA'],
    ['JIRA_PROJECT'],
    ['JIRA_FIXED_OBJECT', undefined, 'JIRA_SETTINGS'],
    ['D365_DATAVERSE_TABLE'],
    ['D365_FIXED_OBJECT', undefined, 'D365_METADATA'],
    ['GOOGLE_WORKSPACE_USER_DRIVE'],
    ['GOOGLE_WORKSPACE_SHARED_DRIVE'],
    ['GOOGLE_WORKSPACE_USER_MAILBOX'],
    ['OKTA_TENANT'],
  ),
]);

export function kindOf({ objectType }: { objectType: string }): Kind {
  const kind = KINDS.get(objectType);
  if (!kind) throw new Error(`The demo does not know the workload type ${objectType}.`);
  return kind;
}
