import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addWorkload, createRandom } from '#demo/kit';
import { openConsole } from '#tests/support/console';

const MAILBOX = '"Priya Nair" --snapshot latest';

test.for([
  [`restore ${MAILBOX} --item event:AAMkEV01`, 'into Priya Nair'],
  [`export ${MAILBOX} --item contact:AAMkCT02 --to "Lena Vogt"`, 'into Lena Vogt'],
  ['export "Tom Okafor" --snapshot latest --to "Mei Tanaka"', 'into Mei Tanaka'],
  ['restore "Marketing Site" --snapshot latest --item Campaigns', 'into Marketing Site'],
  ['restore "Operations Team" --snapshot latest --channel General', 'into Operations Team'],
])('%s runs to its end', async ([line, message]) => {
  const demo = await openConsole();
  await demo.json(`workload ${line} --yes --wait`);
  expect(JSON.stringify(await demo.json('event list --type recovery'))).toContain(message);
});

test.for([
  [`restore ${MAILBOX} --item event:`, 'is not message:ID'],
  [`restore ${MAILBOX} --item event:a --item message:b`, 'recovered apart'],
  [`export ${MAILBOX} --pst --to "Lena Vogt"`, 'cannot go with --to'],
  [`export ${MAILBOX} --pst --item event:a`, 'only messages and folders'],
  ['restore "Operations Team" --snapshot latest', 'Choose from: General, Incidents'],
  ['restore "Marketing Site" --snapshot latest --item a --item b', 'one --item'],
])('%s is refused', async ([line, text]) => {
  const demo = await openConsole();
  expect(await demo.rsctl(`workload ${line} --yes`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(text),
  });
  expect(demo.mutations()).toEqual([]);
});

test('a PST file is saved', async () => {
  const demo = await openConsole();
  const [{ path }] = await demo.json(`workload export ${MAILBOX} --pst --yes --wait --dir evidence`);
  expect(path).toMatch(/evidence.Priya Nair-\w+\.pst$/);
  expect(readFileSync(path, 'utf8')).toContain('the mail of Priya Nair');
});

test('events, contacts and the parts of a site are found', async () => {
  const { json } = await openConsole();
  expect(await json('mailbox events "Priya Nair" --name board')).toMatchObject([{ id: 'AAMkEV01' }]);
  expect(await json('mailbox contacts "Priya Nair" --name silva')).toMatchObject([{ id: 'AAMkCT02' }]);
  expect(await json('sharepoint-site items "Marketing Site"')).toMatchObject([
    { name: 'Campaigns' },
    { name: 'Suppliers' },
  ]);
});

test.for(['O365SharePointDrive', 'O365SharePointList'])('%s is backed up', async (objectType) => {
  const { json, world } = await openConsole();
  const { id } = addWorkload(world, { name: 'Contracts', objectType });
  world.cache.clear();
  const before = await json(`snapshot list ${id}`);
  await json(`workload backup ${id} --wait`);
  expect(await json(`snapshot list ${id}`)).toHaveLength(before.length + 1);
});

test.for(['salesforce', 'jira', 'okta', 'google-drive', 'gmail', 'dynamics'])(
  '%s gives the link',
  async (type) => {
    const { json, rsctl } = await openConsole();
    const [{ id }] = await json(`workload list --type ${type}`);
    const { code, stderr } = await rsctl(`workload restore ${id} --snapshot latest --yes`);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/no public call.*Use the console: http/s)]);
  },
);

test.for([
  ['O365SharePointDrive', 'restore <site> --item <library>'],
  ['O365SharePointList', 'restore <site> --item <list>'],
  ['CLOUD_DIRECT_NAS_EXPORT', '--type ncd-share'],
])('%s points to the object that it comes back through', async ([objectType, way]) => {
  const { world, rsctl } = await openConsole();
  addWorkload(world, { name: 'part', objectType }, createRandom(world.seed, 'part'));
  const { code, stderr } = await rsctl('workload restore part --snapshot latest --yes');
  expect([code, stderr]).toEqual([2, expect.stringContaining('through another object')]);
  expect(stderr).toContain(way);
});
