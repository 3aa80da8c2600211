import { DAY, HOUR } from '#core/base/clock';
import { createRandom, stableUuid } from '../../base/random';
import { EVENT_FAULTS } from '../events';
import { kindOf } from '../kinds';
import type { World } from '../../base/model';
import { snapshotsOf } from '../snapshots';
import { addWorkload, DO_NOT_PROTECT, NO_SLA, type WorkloadSpec } from '../workloads';

const VSPHERE = 'VmwareVirtualMachine';

/** One of each type that has no part in a story. */
const SAMPLES = {
  NutanixVirtualMachine: 'ahv-build-01',
  K8S_PROTECTION_SET: 'checkout-namespace',
  K8S_VIRTUAL_MACHINE: 'kubevirt-01',
  VcdVapp: 'tenant-vapp',
  OracleDatabase: 'ORCLPROD',
  ORACLE_DATA_GUARD_GROUP: 'ORCL_DG',
  Db2Database: 'DB2CLAIMS',
  POSTGRES_DB_CLUSTER: 'pg-orders',
  MYSQLDB_INSTANCE: 'mysql-shop',
  SapHanaDatabase: 'HANA_PRD',
  ExchangeDatabase: 'MailboxDB01',
  MONGO_DATABASE: 'mongo-catalog',
  MONGO_COLLECTION_SET: 'mongo-sessions',
  INFORMIX_INSTANCE: 'ifx-stock',
  Fileset: 'etc-configs',
  LinuxFileset: 'home-dirs',
  ShareFileset: 'design-share',
  NAS_FILESET: 'nas-projects',
  VolumeGroup: 'print-volumes',
  WindowsVolumeGroup: 'win-volumes',
  ManagedVolume: 'rman-dumps',
  ACTIVE_DIRECTORY_DOMAIN_CONTROLLER: 'dc-01',
  PROXMOX_VIRTUAL_MACHINE: 'pve-lab-01',
  OLVM_VIRTUAL_MACHINE: 'olvm-forms-01',
  OPENSTACK_VIRTUAL_MACHINE: 'nova-batch-01',
  SnapMirrorCloud: 'ontap-vol1',
  CLOUD_DIRECT_NAS_EXPORT: 'genomics-export',
  AwsNativeEbsVolume: 'ebs-uploads',
  AwsNativeRdsInstance: 'rds-accounts',
  AWS_NATIVE_DYNAMODB_TABLE: 'dynamo-carts',
  AWS_NATIVE_S3_BUCKET: 'acme-assets',
  AzureNativeVm: 'az-portal-01',
  AzureNativeManagedDisk: 'az-portal-data',
  AZURE_SQL_DATABASE_DB: 'az-sql-loyalty',
  AZURE_SQL_MANAGED_INSTANCE_DB: 'az-mi-reports',
  AZURE_STORAGE_ACCOUNT: 'acmeblobs',
  AZURE_POSTGRES_FLEXIBLE_SERVER: 'az-pg-search',
  AZURE_DEVOPS_REPOSITORY: 'platform-repo',
  GcpNativeGCEInstance: 'gce-ml-01',
  GcpNativeDisk: 'gce-ml-data',
  GCP_CLOUD_SQL_INSTANCE: 'cloudsql-metrics',
  GCP_BIGQUERY_DATASET: 'bq-analytics',
  O365Mailbox: 'Priya Nair',
  O365Onedrive: 'Tom Okafor',
  O365Teams: 'Operations Team',
  O365Site: 'Marketing Site',
  AZURE_AD_DIRECTORY: 'Acme Entra ID',
  SALESFORCE_OBJECT: 'Opportunity',
  SALESFORCE_FIXED_OBJECT: 'Salesforce Metadata',
  JIRA_PROJECT: 'Service Desk',
  JIRA_FIXED_OBJECT: 'Jira Settings',
  D365_DATAVERSE_TABLE: 'Contacts',
  D365_FIXED_OBJECT: 'Dynamics Metadata',
  GOOGLE_WORKSPACE_USER_DRIVE: 'Ana Souza',
  GOOGLE_WORKSPACE_SHARED_DRIVE: 'Research Drive',
  GOOGLE_WORKSPACE_USER_MAILBOX: 'ana@acme.example',
  OKTA_TENANT: 'Acme Okta',
};

function seedStories(world: World) {
  const add = (name: string, objectType: string, own: Partial<WorkloadSpec> = {}) =>
    addWorkload(world, { name, objectType, ...own });
  const vm = (name: string, own?: Partial<WorkloadSpec>) => add(name, VSPHERE, own);
  const frankfurt = { cluster: 'frankfurt-01', location: 'vcenter-fra.acme.example' };

  vm('app-01', { sla: 'Gold', sensitivity: 'LOW' });
  vm('billing-01', { sla: 'Gold', missedSnapshots: 3, sensitivity: 'HIGH' });
  vm('legacy-erp', { sla: 'Bronze', missedSnapshots: 4, backupFault: EVENT_FAULTS.disk });
  vm('web-01');
  vm('web-01', frankfurt);
  add('web-01', 'HypervVirtualMachine');
  const crm = vm('crm-01', { sla: 'Gold', sensitivity: 'MEDIUM' });
  vm('crm-01', {
    sla: 'Gold',
    cluster: 'tokyo-01',
    primaryId: crm.id,
    logicalBytes: crm.logicalBytes,
    history: { count: 12, newestAt: crm.history.newestAt },
  });
  vm('old-intranet', {
    sla: NO_SLA,
    isRelic: true,
    history: { count: 5, newestAt: world.anchor - 96 * DAY },
  });
  vm('scratch-01', { sla: NO_SLA });
  vm('sandbox-01', { sla: DO_NOT_PROTECT });
  vm('trading-01', { sla: 'Platinum-CDP' });
  vm('東京-db-01', { cluster: 'tokyo-01', location: 'vcenter-tyo.acme.example' });
  add('münchen-files', 'LinuxFileset', { cluster: 'frankfurt-01', sla: 'Frankfurt-Local' });
  vm('pos-austin-01', { cluster: 'edge-austin', sla: 'Bronze', missedSnapshots: 2 });
  add('austin-files', 'WindowsFileset', { cluster: 'edge-austin', sla: 'Bronze', missedSnapshots: 2 });
  add('hr-files', 'LinuxFileset', { cluster: 'frankfurt-01', missedSnapshots: 1, sensitivity: 'HIGH' });
  add('api-prod', 'AwsNativeEc2Instance');
  add('api-stopped', 'AwsNativeEc2Instance', {
    backupRefusal: 'The instance is stopping, and cannot be snapshotted in that state.',
  });

  const sales = add('SalesDB', 'Mssql', { sla: 'Gold', sensitivity: 'HIGH' });
  const ledger = add('LedgerDB', 'Mssql', { sla: 'Compliance-7y', sensitivity: 'HIGH' });
  for (const snapshot of [sales, ledger].flatMap((database) => snapshotsOf(world, database).slice(10, 12))) {
    snapshot.legalHold = { placedAt: world.anchor - 2 * DAY, note: 'Audit of the last quarter' };
  }

  const attacked = { sla: 'Gold', sensitivity: 'HIGH', history: { newestAt: world.anchor - 3 * HOUR } };
  for (const victim of [vm('fileserver-01', attacked), add('finance-share', 'WindowsFileset', attacked)]) {
    snapshotsOf(world, victim)
      .slice(0, 2)
      .forEach((snapshot, age) => Object.assign(snapshot, { isAnomaly: true, isQuarantined: age === 0 }));
  }
}

const ROLES = ['auth', 'batch', 'cache', 'ci', 'etl', 'mail', 'proxy', 'queue', 'search', 'wiki'] as const;
const SITES = { lon: 'london-01', fra: 'frankfurt-01', tyo: 'tokyo-01' };
const COMMON_TYPES = [
  VSPHERE,
  VSPHERE,
  VSPHERE,
  VSPHERE,
  'HypervVirtualMachine',
  'NutanixVirtualMachine',
  'Mssql',
  'LinuxFileset',
  'AwsNativeEc2Instance',
  'AzureNativeVm',
] as const;

function seedCrowd(world: World, total: number) {
  const random = createRandom(world.seed, 'crowd');
  for (let number = 1; world.workloads.size < total; number++) {
    const objectType = random.pick(COMMON_TYPES);
    const { isNative } = kindOf({ objectType });
    const site = random.pick(['lon', 'lon', 'fra', 'fra', 'tyo'] as const);
    const isProtected = random.chance(0.94);
    addWorkload(world, {
      id: stableUuid('crowd', number),
      name: `${isNative ? 'cloud' : site}-${random.pick(ROLES)}-${String(number).padStart(3, '0')}`,
      objectType,
      cluster: SITES[site],
      sla: !isProtected
        ? NO_SLA
        : isNative
          ? 'Cloud-Daily'
          : random.pick(['Gold', 'Silver', 'Silver', 'Bronze']),
      slaAssignment: isProtected ? random.pick(['Direct', 'Derived'] as const) : 'Unassigned',
      missedSnapshots: isProtected && !isNative && random.chance(0.04) ? 1 : 0,
      sensitivity: random.pick(['UNKNOWN', 'NON_SENSITIVE', 'NON_SENSITIVE', 'LOW', 'MEDIUM']),
    });
  }
}

/** Gives the ids of those that only make up the number. */
export function seedWorkloads(world: World, total: number): string[] {
  seedStories(world);
  for (const [objectType, name] of Object.entries(SAMPLES)) addWorkload(world, { name, objectType });
  addWorkload(world, { name: 'Lena Vogt', objectType: 'O365Mailbox', missedSnapshots: 2 });
  addWorkload(world, { name: 'Mei Tanaka', objectType: 'O365Onedrive' });
  const named = world.workloads.size;
  seedCrowd(world, total);
  return [...world.workloads.keys()].slice(named);
}
