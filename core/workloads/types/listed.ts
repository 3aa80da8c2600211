import { humanize, kebabCase } from '#core/base/text';
import type { Category, WorkloadType } from '../declaration/workload-type';

type Entry = [objectType: string, word: string, label: string, area?: WorkloadType['area']];

/** An inventory spelling alone gives a word and a label too. */
const listed = (category: Category, ...types: (string | Entry)[]): WorkloadType[] =>
  types.map((type) => {
    const [objectType, word, label, area]: Entry =
      typeof type === 'string' ? [type, kebabCase(type), humanize(type)] : type;
    return {
      objectType,
      word,
      label,
      category,
      area,
      segment: SEGMENTS[word],
      containers: CONTAINERS[word],
      recoveredThrough: THROUGH[word],
    };
  });

const outsideHierarchy = (types: WorkloadType[]) =>
  types.map((type) => ({ ...type, outsideHierarchy: true }));

const SEGMENTS: Record<string, string> = {
  calendar: 'o365exchange',
  'hana-system': 'sap_hana/SYSTEMS',
};

const CONTAINERS: Record<string, WorkloadType['containers']> = {
  'pure-storage-protection-group': { logical: 'PureStorageArrayV1' },
};

const THROUGH: Record<string, string> = {
  calendar:
    'Find the events with rsctl mailbox events, then: rsctl workload restore <mailbox> --item event:<id>',
  'ad-forest': 'Name a controller of its root domain: rsctl workload restore <controller> --forest',
  'ncd-export': 'Use its share, from: rsctl workload list --type ncd-share',
  'ncd-bucket': 'Use its share, from: rsctl workload list --type ncd-share',
  'cassandra-source': 'Use its tables, from: rsctl workload list --type cassandra-column-family',
  'cassandra-keyspace': 'Use its tables, from: rsctl workload list --type cassandra-column-family',
  'mongo-collection': 'Name its database: rsctl workload restore <database> --item <collection>',
};

/** Types that rsctl lists and protects, but has no way to back up on demand. One that gains an ability moves to a module of its own. */
export default [
  ...listed(
    'data_center',
    ['CLOUD_DIRECT_NAS_EXPORT', 'ncd-export', 'NCD export', ['ncd/shares', 'NAS Cloud Direct shares']],
    ['CLOUD_DIRECT_NAS_BUCKET', 'ncd-bucket', 'NCD bucket', ['ncd/shares', 'NAS Cloud Direct shares']],
    ['MONGO_COLLECTION', 'mongo-collection', 'Mongo collection', ['mongodb', 'MongoDB']],
    'MONGODB_SOURCE',
    'MONGODB_DATABASE',
    'MONGODB_COLLECTION',
    'CASSANDRA_SOURCE',
    'CASSANDRA_KEYSPACE',
    'PURE_STORAGE_PROTECTION_GROUP',
  ),
  ...listed('cloud', ['AWS_NATIVE_CONFIG', 'aws-config', 'AWS configuration']),
  ...listed('saas', ['O365Calendar', 'calendar', 'M365 calendar', ['m365/exchange', 'Exchange Online']]),
  ...outsideHierarchy([
    ...listed(
      'data_center',
      ['OLVM_VIRTUAL_MACHINE', 'olvm', 'Oracle Linux VM', ['olvm', 'Oracle Linux VMs']],
      ['INFORMIX_INSTANCE', 'informix', 'Informix', ['informix', 'Informix']],
      ['MARIADB_INSTANCE', 'mariadb', 'MariaDB'],
      ['SnapMirrorCloud', 'snapmirror', 'SnapMirror', ['snapmirror', 'SnapMirror']],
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
    ...listed(
      'identity',
      ['ActiveDirectoryForest', 'ad-forest', 'AD forest', ['active_directory', 'Active Directory']],
      'PING_FEDERATE_CLUSTER',
    ),
  ]),
];
