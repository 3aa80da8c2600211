import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { warningsAt } from '#core/resources/data-protection/sla/place-warnings';
import { protectionWarnings } from '#core/resources/data-protection/sla/warnings';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import { openConsole } from '#tests/support/console';

const here = { id: 'here', name: 'london-01' };
const every = (frequency) => ({ snapshotSchedule: { hourly: { basicSchedule: { frequency } } } });
const configs = (objectSpecificConfigs) => ({ objectSpecificConfigs });
const archive = { archivalSpecs: [{ storageSetting: { id: 'cold' } }] };
const archiveOf = (cluster) => ({
  archivalSpecs: [{ archivalLocationToClusterMapping: [{ cluster, location: { id: 'cold' } }] }],
});
const replica = (spec) => ({ replicationSpecsV2: [spec] });
const region = replica({ awsRegion: 'EU_WEST_1' });
const pairFrom = (sourceCluster) => replica({ replicationPairs: [{ sourceCluster }] });
const logs = { logFrequency: { duration: 1 }, logRetention: { duration: 7 } };

// The type, the warning, an SLA domain that earns it, and one that does not.
test.each([
  ['VSPHERE', 'no second copy', replica({ cluster: here }), replica({ cluster: { id: 'there' } })],
  ['VSPHERE', 'no replication pair', pairFrom({ id: 'there' }), pairFrom(here)],
  ['VSPHERE', 'lacks an archival location', archiveOf({ id: 'there' }), archiveOf(here)],
  ['VSPHERE', 'is retention-locked', { retentionLockMode: 'GOVERNANCE' }, { retentionLockMode: 'NO_MODE' }],
  ['HYPERV', 'only to vSphere', configs({ vmwareVmConfig: { logRetentionSeconds: 60 } }), {}],
  ['DB2', 'not be supported for Db2', { isRetentionLockedSla: true }, {}],
  ['MYSQLDB', 'for MySQL', {}, configs({ mysqldbSlaConfig: logs })],
  ['ACTIVE_DIRECTORY', 'every 4 hours', every(3), every(4)],
  ['O365', 'every 8 hours', every(4), every(8)],
  ['O365', 'backup windows', { backupWindows: [{}] }, { backupWindows: [] }],
  ['O365', 'archival settings', archive, {}],
  ['AWS_EC2_EBS', 'by the minute', { snapshotSchedule: { minute: {} } }, every(1)],
  ['AWS_EC2_EBS', 'Replication to a cluster', replica({ cluster: here }), region],
  ['AWS_EC2_EBS', "A cluster's archival", archiveOf(here), archive],
  [
    'AWS_EC2_EBS',
    'another cloud account',
    replica({ awsTarget: { accountId: 'other' } }),
    replica({ awsTarget: { accountId: 'SAME' } }),
  ],
  ['AWS_RDS', 'no log retention', {}, configs({ awsRdsConfig: logs })],
  ['AWS_RDS', 'only PostgreSQL', archive, {}],
  ['AWS_S3', 'no backup location', {}, { backupLocationSpecs: [{}] }],
  ['AWS_S3', 'is not archived', archive, region],
  ['GCP', 'is not replicated', region, archive],
  ['AZURE_BLOB', 'covers no other', { objectTypes: ['a', 'b'] }, { objectTypes: ['a'] }],
  ['AZURE_BLOB', 'no backup location', {}, configs({ azureBlobConfig: { backupLocationId: 'a' } })],
  [
    'AZURE_SQL_DATABASE',
    'point-in-time window',
    {},
    configs({ azureSqlDatabaseDbConfig: { logRetentionInDays: 7 } }),
  ],
  [
    'AZURE_SQL_MANAGED_INSTANCE',
    'point-in-time window',
    configs({ azureSqlDatabaseDbConfig: { logRetentionInDays: 7 } }),
    configs({ azureSqlManagedInstanceDbConfig: { logRetentionInDays: 7 } }),
  ],
  ['cassandra', 'is not archived', archive, {}],
  ['olvm', 'is not archived', archive, region],
  ['ncd-share', 'no Cloud Direct target', {}, configs({ ncdSlaConfig: { dailyBackupLocations: ['a'] } })],
])('%s: %s', (kind, text, earning, fitting) => {
  const type = WORKLOAD_TYPES.find(
    ({ slaType, word }) => slaType === `${kind}_OBJECT_TYPE` || word.startsWith(kind),
  );
  const workload = {
    objectType: type.objectType,
    cluster: ['cloud', 'saas'].includes(type.category) ? undefined : here,
  };
  expect(protectionWarnings(earning, workload).join(' ')).toContain(text);
  expect(protectionWarnings(fitting, workload).join(' ')).not.toContain(text);
});

test("a limit of the type is in the assignment's review", async () => {
  const demo = await openConsole();
  const { stdout, stderr } = await demo.rsctl('sla assign Gold "Lena Vogt" --dry-run');
  expect(stdout + stderr).toContain('more often than every 8 hours');
});

const toAws = (to, accountId) => replica({ awsTarget: { region: to, accountId } });
const [london, gov] = [{ awsRegion: 'EU_WEST_2' }, { awsRegion: 'US_GOV_WEST_1' }];

// The warning, the SLA domain, a place that earns it, and one that does not.
test.each([
  ['own region', toAws('EU_WEST_2'), london, { awsRegion: 'EU_WEST_1' }],
  ['own region', replica({ azureTarget: { region: 'UKSOUTH' } }), { azureRegion: 'UK_SOUTH' }, london],
  ['another cloud', toAws('EU_WEST_1'), { azureRegion: 'UK_SOUTH' }, london],
  ['government', toAws('US_GOV_EAST_1', 'other'), london, gov],
  ['GovCloud', archive, gov, london],
  [
    'no exocompute',
    archive,
    { ...london, isExocomputeConfigured: false },
    { ...london, isExocomputeConfigured: true },
  ],
])('by place: %s', (text, sla, earning, fitting) => {
  expect(warningsAt(sla, earning).join(' ')).toContain(text);
  expect(warningsAt(sla, fitting).join(' ')).not.toContain(text);
});

test("a cloud workload's region is read for the assignment's review", async () => {
  const demo = await openConsole();
  const replicationSpecsV2 = [{ azureRegion: 'UK_SOUTH', retentionDuration: { duration: 7, unit: 'DAYS' } }];
  writeFileSync(join(demo.folder, 'copies.json'), JSON.stringify({ replicationSpecsV2 }));
  await demo.json('sla create Far --object-type ec2 --daily 7d --input copies.json');
  const [{ id }] = await demo.json('workload list --type ec2');
  expect((await demo.rsctl(`sla assign Far ${id} --dry-run`)).stdout).toContain('only within another cloud');
});
