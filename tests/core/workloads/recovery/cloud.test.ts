import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, iso, MINUTE } from '#core/base/clock';
import { addWorkload } from '#demo/kit';
import { openConsole } from '#tests/support/console';

async function open() {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'password'), 'open sesame');
  async function done(line) {
    const { code, stderr } = await demo.rsctl(`workload ${line} --yes --wait`);
    expect(code, stderr).toBe(0);
    return demo.mutations().at(-1).variables.input;
  }
  return { ...demo, done };
}

test.for([
  'rds-accounts --snapshot latest',
  'az-sql-loyalty --snapshot latest --user sa --password-file password',
  'acmeblobs --snapshot latest',
  'ebs-uploads --snapshot latest',
  'az-portal-data --snapshot latest',
  'gce-ml-data --snapshot latest',
  'platform-repo --snapshot latest',
  'storefront-repo --snapshot latest',
])('export %s leaves a copy', async (line) => {
  const demo = await open();
  await demo.done(`export ${line} --name thecopy`);
  const { type } = await demo.json(`workload get ${line.split(' ')[0]}`);
  expect(await demo.json('workload get thecopy')).toMatchObject({ type });
});

test.for([
  ['rds-accounts', (exportTime) => ({ isPointInTime: true, exportTime })],
  ['az-sql-loyalty', (restorePointInTime) => ({ azureSqlDatabaseDbPitExportInput: { restorePointInTime } })],
  [
    'az-mi-reports',
    (restorePointInTime) => ({ azureSqlManagedInstanceDbPitExportInput: { restorePointInTime } }),
  ],
])('%s goes to a moment in its window, and to none outside it', async ([name, expected]) => {
  const demo = await open();
  const moment = iso(demo.clock.now() - 11 * MINUTE);
  const input = await demo.done(`export ${name} --at ${moment}`);
  expect(input).toMatchObject(expected(moment));
  expect(input).not.toHaveProperty('snapshotId');
  const early = await demo.rsctl(
    `workload export ${name} --at ${iso(demo.clock.now() - 9 * DAY + 7000)} --yes`,
  );
  expect([early.code, early.stderr]).toEqual([2, expect.stringContaining('Nearest later')]);
});

test.for([
  ['az-sql-loyalty', 'sql-acme-test', 'azureSqlDatabaseDbLtrExportInput', 'ukwest'],
  ['az-mi-reports', 'mi-acme-test', 'azureSqlManagedInstanceDbLtrExportInput', 'uksouth'],
])('a snapshot of %s that Azure keeps needs no login', async ([name, server, key, destinationRegionName]) => {
  const demo = await open();
  const { id } = (await demo.json(`snapshot list ${name}`)).at(-1);
  const input = await demo.done(`export ${name} --snapshot ${id} --instance ${server}`);
  expect(input[key]).toMatchObject({ sourceSnapshotRubrikId: id, destinationRegionName });
});

test('the keys that a search finds can be recovered', async () => {
  const demo = await open();
  expect(await demo.json('file keys acmeblobs')).toHaveLength(605);
  const found = await demo.json('file keys acme-assets 東京');
  expect(found.map(({ key }) => key)).toEqual(['invoices/東京/0003.pdf']);
  await demo.done(`export acme-assets --snapshot latest --bucket acme-restores --item ${found[0].key}`);
  expect(JSON.stringify(await demo.json('event list --workload acme-assets'))).toContain(
    '0003.pdf to acme-restores',
  );
});

test('a restored disk takes the place of the original, which can then not be replaced again', async () => {
  const demo = await open();
  const { volumeName } = await demo.done('restore ebs-uploads --snapshot latest');
  await demo.done(`mount api-prod --snapshot latest --instance api-stopped --item ${volumeName}`);
  const { code, stderr } = await demo.rsctl('workload restore ebs-uploads --snapshot latest --yes');
  expect([code, stderr]).toEqual([2, expect.stringContaining('attached to no instance')]);
});

test.for(['platform-repo', 'storefront-repo', 'glue-clicks'])('%s is backed up', async (name) => {
  const demo = await open();
  const before = await demo.json(`snapshot list ${name}`);
  await demo.done(`backup ${name}`);
  expect(await demo.json(`snapshot list ${name}`)).toHaveLength(before.length + 1);
});

test("a refusal in a repository's successful reply is a failure", async () => {
  const demo = await open();
  const { code, stdout, stderr } = await demo.rsctl(
    'workload export platform-repo --snapshot latest --name platform-repo --yes',
  );
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('already exists')]);
});

test.for([
  ['workload export acme-assets --snapshot latest --bucket acme-assets', 'is the original'],
  ['workload export acmeblobs --snapshot latest --name acmeblobs', 'is the original'],
  ['workload export acmeblobs --snapshot latest', '--name must be'],
  ['workload export rds-accounts --snapshot latest --region london', 'not an AWS region'],
  ['workload export ebs-uploads --snapshot latest --class fast', 'not a disk type'],
  ['workload export az-sql-loyalty --snapshot latest', '--user is required'],
  ['workload export az-sql-loyalty --at 10m --user sa', 'with no login'],
  ['workload export az-sql-loyalty --at 10m --instance sql-acme-test', 'own server'],
  ['workload restore acme-assets --snapshot latest --item=', 'empty'],
  ['workload restore glue-clicks --snapshot latest --branch=', 'empty'],
])('%s is refused', async ([line, reason]) => {
  const demo = await open();
  const { code, stderr } = await demo.rsctl(`${line} --yes`);
  expect([code, stderr, demo.mutations()]).toEqual([2, expect.stringContaining(reason), []]);
});

test('mounted disks are never said to be none', async () => {
  const { code, stderr } = await (await open()).rsctl('live-mount list --type ec2');
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot list the mounts')]);
});

test('Azure VMs are recovered together only from one location', async () => {
  const demo = await open();
  addWorkload(demo.world, { name: 'az-near', objectType: 'AzureNativeVm' });
  addWorkload(demo.world, { name: 'az-far', objectType: 'AzureNativeVm', location: 'acme-azure-dr' });
  const restore = (other) => {
    writeFileSync(join(demo.folder, 'vms.csv'), `name\naz-portal-01\n${other}\n`);
    return demo.rsctl('workload restore --from vms.csv --snapshot latest --yes');
  };
  const { code, stderr } = await restore('az-far');
  expect([code, stderr, demo.mutations()]).toEqual([
    2,
    expect.stringContaining('az-far is in acme-azure-dr'),
    [],
  ]);
  expect((await restore('az-near')).code).toBe(0);
});
