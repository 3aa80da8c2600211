import { humanize, kebabCase } from '#core/base/text';
import type { Category, WorkloadType } from '../declaration/workload-type';

/** Each entry is an inventory spelling, or that with a word and a label where its own would read badly. */
const listed = (category: Category, ...types: (string | [string, string, string])[]): WorkloadType[] =>
  types.map((type) => {
    const [objectType, word, label] =
      typeof type === 'string' ? [type, kebabCase(type), humanize(type)] : type;
    return { objectType, word, label, category };
  });

const outsideHierarchy = (types: WorkloadType[]) =>
  types.map((type) => ({ ...type, outsideHierarchy: true }));

/** Types that rsctl lists and protects, but has no way to back up on demand. */
export const LISTED_WORKLOADS: WorkloadType[] = [
  ...listed(
    'data_center',
    ['VcdVapp', 'vapp', 'Cloud Director vApp'],
    ['K8S_VIRTUAL_MACHINE', 'k8s-vm', 'Kubernetes VM'],
    ['KuprNamespace', 'k8s-namespace', 'Kubernetes namespace'],
    ['FUSION_COMPUTE_VIRTUAL_MACHINE', 'fusion-compute', 'FusionCompute VM'],
    ['CLOUD_DIRECT_NAS_EXPORT', 'ncd-export', 'NCD export'],
    ['CLOUD_DIRECT_NAS_SHARE', 'ncd-share', 'NCD share'],
    ['CLOUD_DIRECT_NAS_BUCKET', 'ncd-bucket', 'NCD bucket'],
    ['SAP_HANA_SYSTEM', 'hana-system', 'SAP HANA system'],
    'MONGO_SOURCE',
    'MONGO_COLLECTION',
    'MONGODB_SOURCE',
    'MONGODB_DATABASE',
    'MONGODB_COLLECTION',
    'CASSANDRA_SOURCE',
    'CASSANDRA_KEYSPACE',
    'CASSANDRA_COLUMN_FAMILY',
    'PURE_STORAGE_PROTECTION_GROUP',
  ),
  ...listed(
    'cloud',
    ['AWS_NATIVE_CONFIG', 'aws-config', 'AWS configuration'],
    ['AZURE_DEVOPS_REPOSITORY', 'azure-devops', 'Azure DevOps repo'],
    ['GITHUB_REPOSITORY', 'github', 'GitHub repo'],
    'GLUE_ICEBERG_TABLE',
  ),
  ...listed(
    'saas',
    ['O365Calendar', 'calendar', 'M365 calendar'],
    ['O365SharePointDrive', 'sharepoint-library', 'SharePoint library'],
    ['O365SharePointList', 'sharepoint-list', 'SharePoint list'],
  ),
  ...outsideHierarchy([
    ...listed(
      'data_center',
      ['PROXMOX_VIRTUAL_MACHINE', 'proxmox', 'Proxmox VM'],
      ['OLVM_VIRTUAL_MACHINE', 'olvm', 'Oracle Linux VM'],
      ['OPENSTACK_VIRTUAL_MACHINE', 'openstack', 'OpenStack VM'],
      ['INFORMIX_INSTANCE', 'informix', 'Informix'],
      ['MARIADB_INSTANCE', 'mariadb', 'MariaDB'],
      ['SnapMirrorCloud', 'snapmirror', 'SnapMirror'],
      ['Hdfs', 'hdfs', 'HDFS'],
      'StorageArrayVolumeGroup',
      'MssqlDatabaseBatchMaintenance',
      'AppBlueprint',
    ),
    ...listed(
      'cloud',
      ['Ec2Instance', 'cluster-ec2', 'EC2 on a cluster'],
      'RubrikEc2Instance',
      'RubrikEbsVolume',
      'S3_TABLES_ICEBERG_TABLE',
    ),
    ...listed(
      'saas',
      'O365File',
      'M365_BACKUP_STORAGE_MAILBOX',
      'M365_BACKUP_STORAGE_ONEDRIVE',
      'M365_BACKUP_STORAGE_SITE',
      'CONFLUENCE_SPACE',
      'POWER_PLATFORM_AI_FLOW',
      'POWER_PLATFORM_BUSINESS_PROCESS_FLOW',
      'POWER_PLATFORM_BUSINESS_RULE',
      'POWER_PLATFORM_CANVAS_APP',
      'POWER_PLATFORM_CLASSIC_WORKFLOW',
      'POWER_PLATFORM_CLOUD_FLOW',
      'POWER_PLATFORM_CUSTOM_ACTION',
      'POWER_PLATFORM_DESKTOP_FLOW',
      'POWER_PLATFORM_DIALOG',
      'POWER_PLATFORM_MODEL_DRIVEN_APP',
    ),
    ...listed('identity', ['ActiveDirectoryForest', 'ad-forest', 'AD forest'], 'PING_FEDERATE_CLUSTER'),
  ]),
];
