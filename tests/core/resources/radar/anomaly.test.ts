import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

test('finds an anomaly by name, id and console URL', async () => {
  const demo = await openConsole();
  const found = await demo.json('anomaly get fileserver-01');
  const url = `${demo.origin}/radar/investigations/anomalies/${found.workloadId}/vsphere/${found.snapshotId}`;
  expect(found.ransomNotes).toEqual(['D:\\Finance\\HOW_TO_RECOVER_FILES.txt']);
  for (const target of [found.id, url]) expect(await demo.json(['anomaly', 'get', target])).toEqual(found);
});

test('lists the changed files of every folder', async () => {
  const demo = await openConsole();
  const paths = (await demo.json('anomaly files finance-share --change deleted')).map(({ path }) => path);
  expect(paths).toHaveLength(5);
  expect(paths).toContain('D:\\Finance\\Payroll\\salaries.csv');
});

test('a false positive snoozes a folder until it is expired', async () => {
  const demo = await openConsole();
  const resolve = 'anomaly resolve finance-share --yes';
  for (const flags of [
    '--snooze D:\\Finance',
    '--false-positive other',
    '--false-positive os-update --snooze /x',
  ])
    expect((await demo.rsctl(`${resolve} ${flags}`)).code).toBe(2);
  expect(demo.mutations()).toEqual([]);
  await demo.json(`${resolve} --false-positive os-update --snooze D:\\Finance`);
  expect(await demo.json('anomaly list')).toMatchObject([{ name: 'fileserver-01' }]);
  expect(await demo.json('snooze list --name Finance')).toMatchObject([{ status: 'ACTIVE' }]);
  await demo.json('snooze expire D:\\Finance');
  expect(await demo.json('snooze list --status active')).toMatchObject([{ name: '/var/log' }]);
});

test('quarantines a file and releases it', async () => {
  const demo = await openConsole();
  await demo.json('quarantine add latest --workload app-01 --path /etc/hosts --yes');
  const held = await demo.json('quarantine list --workload app-01');
  expect(held).toMatchObject([{ paths: ['/etc/hosts'], isQuarantined: true }]);
  await demo.json(`quarantine release ${held[0].id} --yes`);
  expect(await demo.json('quarantine list --workload app-01')).toEqual([]);
});

test.each([
  ['anomaly resolve fileserver-01 --yes', 'resolveAnomaly', null],
  ['snooze expire /var/log', 'expireSnoozedDirectories', { directoriesExpired: [] }],
  [
    'quarantine add latest --workload app-01 --path /etc/hosts --yes',
    'batchQuarantineSnapshot',
    { isBatchQuarantineSuccessful: false },
  ],
  [
    'quarantine release latest --workload fileserver-01 --yes',
    'batchReleaseFromQuarantineSnapshot',
    { isBatchReleaseFromQuarantineSuccessful: true },
  ],
])('%s is not done where nothing changed', async (line, root, value) => {
  const demo = await openConsole();
  demo.answer(root, reply({ data: { [root]: value } }));
  expect((await demo.rsctl(line)).code).not.toBe(0);
  expect(demo.requests.some((request) => request.root === root)).toBe(true);
});
