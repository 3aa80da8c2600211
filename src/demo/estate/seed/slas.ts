import { ZERO_UUID } from '#core/base/ids';
import { ACCOUNT } from '../../auth/users';
import { stableUuid } from '../../base/random';
import { clusterNamed } from '../find';
import type { Cluster, Sla, World } from '../../base/model';

const days = (duration: number) => ({ duration, unit: 'DAYS' });
const hours = (duration: number) => ({ duration, unit: 'HOURS' });

const tier = (frequency: number, retention: number, retentionUnit: string) => ({
  basicSchedule: { frequency, retention, retentionUnit },
});
const daily = (keep: number) => tier(1, keep, 'DAYS');
const weekly = (keep: number) => ({ ...tier(1, keep, 'WEEKS'), dayOfWeek: 'SUNDAY', daysOfWeek: [] });
const monthly = (keep: number) => ({ ...tier(1, keep, 'MONTHS'), dayOfMonth: 'LAST_DAY', daysOfMonth: [] });
const yearly = (keep: number) => ({
  ...tier(1, keep, 'YEARS'),
  dayOfYear: 'LAST_DAY',
  yearStartMonth: 'JANUARY',
});

const archiveTo = (name: string, targetType: string) => ({
  threshold: 1,
  thresholdUnit: 'DAYS',
  frequencies: ['DAYS'],
  archivalTieringSpec: null,
  archivalLocationToClusterMapping: [],
  storageSetting: { id: stableUuid('archive', name), name, targetType, groupType: 'MANUAL_ARCHIVAL_GROUP' },
});

const replicateTo = ({ id, name, version }: Cluster, keep: number) => ({
  cluster: { id, name, version },
  retentionDuration: days(keep),
  awsRegion: 'NOT_DEFINED',
  azureRegion: 'NOT_DEFINED',
  awsTarget: { accountId: '', accountName: '', region: 'NOT_DEFINED' },
  azureTarget: { subscriptionId: '', subscriptionName: '', region: 'NOT_DEFINED' },
  cascadingArchivalSpecs: [],
});

const slaTypes = (words: string) => words.split(/\s+/).map((word) => `${word}_OBJECT_TYPE`);

const DATA_CENTER_TYPES = slaTypes(`VSPHERE HYPERV NUTANIX K8S MSSQL ORACLE DB2 POSTGRES_DB_CLUSTER MYSQLDB
  SAP_HANA EXCHANGE MONGO FILESET NAS VOLUME_GROUP MANAGED_VOLUME`);

const CLOUD_TYPES = slaTypes(`AWS_EC2_EBS AWS_RDS AWS_DYNAMODB AWS_S3 AZURE AZURE_SQL_DATABASE
  AZURE_SQL_MANAGED_INSTANCE AZURE_BLOB AZURE_POSTGRES_FLEXIBLE_SERVER GCP GCP_CLOUD_SQL GCP_BIGQUERY
  O365 SALESFORCE ATLASSIAN_JIRA D365 GOOGLE_WORKSPACE ACTIVE_DIRECTORY OKTA AZURE_AD`);

/** An SLA with nothing set but its name. */
export const blankSla = (id: string, name: string): Sla => ({
  __typename: 'GlobalSlaReply',
  id,
  name,
  description: '',
  objectTypes: [],
  stateVersion: 1,
  version: '1',
  isDefault: false,
  isArchived: false,
  isReadOnly: false,
  retentionLockMode: 'NO_MODE',
  purpose: 'GENERAL',
  backupType: 'RUBRIK',
  uiColor: '',
  ownerOrg: { id: ACCOUNT.orgId, name: ACCOUNT.orgName, fullName: ACCOUNT.orgName },
  baseFrequency: null,
  localRetentionLimit: null,
  snapshotSchedule: null,
  backupWindows: [],
  firstFullBackupWindows: [],
  backupLocationSpecs: [],
  archivalSpecs: [],
  replicationSpecsV2: [],
  objectSpecificConfigs: null,
  pausedClusterIds: [],
});

export function seedSlas(world: World): void {
  const add = (name: string, description: string, own: Partial<Sla>) => {
    const blank = blankSla(own.id ?? stableUuid('sla', name), name);
    world.slas.set(blank.id, {
      ...blank,
      description,
      objectTypes: [...DATA_CENTER_TYPES, ...CLOUD_TYPES],
      baseFrequency: days(1),
      ...own,
    });
  };
  add('Gold', 'Business-critical systems', {
    id: ZERO_UUID,
    isDefault: true,
    baseFrequency: hours(4),
    localRetentionLimit: days(14),
    snapshotSchedule: { hourly: tier(4, 3, 'DAYS'), daily: daily(32), monthly: monthly(12) },
    archivalSpecs: [archiveTo('s3-archive-eu', 'AWS')],
    replicationSpecsV2: [replicateTo(clusterNamed(world, 'tokyo-01'), 7)],
    objectSpecificConfigs: {
      mssqlConfig: { frequency: { duration: 15, unit: 'MINUTES' }, logRetention: days(7) },
      oracleConfig: {
        frequency: { duration: 30, unit: 'MINUTES' },
        logRetention: days(7),
        // The console's way to say that the host keeps its logs.
        hostLogRetention: { duration: -2, unit: 'MINUTES' },
      },
    },
  });
  add('Silver', 'Production systems', {
    isDefault: true,
    baseFrequency: hours(12),
    snapshotSchedule: { hourly: tier(12, 3, 'DAYS'), daily: daily(32), weekly: weekly(12) },
    archivalSpecs: [archiveTo('s3-archive-eu', 'AWS')],
  });
  add('Bronze', 'Development and test', { isDefault: true, snapshotSchedule: { daily: daily(45) } });
  add('Compliance-7y', 'Financial records, locked for seven years', {
    retentionLockMode: 'COMPLIANCE',
    objectTypes: [...DATA_CENTER_TYPES],
    snapshotSchedule: { daily: daily(90), monthly: monthly(24), yearly: yearly(7) },
    archivalSpecs: [archiveTo('azure-vault', 'AZURE')],
  });
  add('Platinum-CDP', 'Continuous protection for trading systems', {
    objectTypes: ['VSPHERE_OBJECT_TYPE'],
    baseFrequency: hours(4),
    snapshotSchedule: { hourly: tier(4, 3, 'DAYS'), daily: daily(32) },
    objectSpecificConfigs: { vmwareVmConfig: { logRetentionSeconds: 14_400 } },
  });
  add('Cloud-Daily', 'Cloud and SaaS workloads', {
    objectTypes: [...CLOUD_TYPES],
    snapshotSchedule: { daily: daily(45) },
  });
  add('Frankfurt-Local', '', {
    __typename: 'ClusterSlaDomain',
    localClusterId: clusterNamed(world, 'frankfurt-01').id,
    objectTypes: [],
    snapshotSchedule: { daily: daily(40) },
  });
}
