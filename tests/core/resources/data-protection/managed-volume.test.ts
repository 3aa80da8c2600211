import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshotsOf, workloadNamed } from '#demo/kit';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const node = (script, flags = [], ...args) => [
  'managed-volume',
  'run',
  'pg-dumps',
  ...flags,
  '--',
  process.execPath,
  '-e',
  script,
  '--',
  ...args,
];
const stateOf = async (demo) => (await demo.json('managed-volume get pg-dumps')).state;
const countOf = async (demo) => (await demo.json('snapshot list pg-dumps')).length;
const FOREVER = 'console.log("dumping"); setInterval(() => {}, 1000)';

test('lists both kinds, and opens and closes the always-mounted one', async () => {
  const demo = await openConsole();
  const names = (await demo.json('managed-volume list')).map(({ name }) => name);
  expect(names).toEqual(['pg-dumps', 'etl-dumps', 'rman-dumps']);
  const before = await countOf(demo);
  await demo.json('managed-volume begin pg-dumps --wait');
  expect(await stateOf(demo)).toBe('SNAPSHOTTING');
  expect(await demo.rsctl(node(''))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('open already'),
  });
  await demo.json('managed-volume end pg-dumps --sla Bronze --wait');
  expect([await stateOf(demo), await countOf(demo)]).toEqual(['EXPORTED', before + 1]);
  expect((await demo.rsctl('managed-volume end pg-dumps')).code).not.toBe(0);
  expect((await demo.rsctl('managed-volume begin rman-dumps')).stderr).toContain('Use workload backup');
});

test('the program gets its arguments as typed and the channels, but no secret', async () => {
  const demo = await openConsole();
  const before = await countOf(demo);
  const args = ['$HOME; x', '', '--sort', '-o', '--dry-run', '--help', '-o'];
  const script = 'console.log(JSON.stringify([process.argv.slice(1), process.env]))';
  const { code, stdout } = await demo.rsctl(node(script, [], ...args), { env: { PGUSER: 'backup' } });
  const [given, env] = JSON.parse(stdout.split('\n')[0]);
  expect([code, given]).toEqual([0, args]);
  expect(env).toMatchObject({
    PGUSER: 'backup',
    RSCTL_CHANNEL_COUNT: '2',
    RSCTL_CHANNEL_1_ADDRESS: '10.1.0.22',
  });
  expect(env.RSCTL_CHANNEL_0_PATH).toMatch(/_channel0$/);
  expect(Object.keys(demo.env).join()).toMatch(/SECRET|TOKEN/);
  expect(Object.keys(env).join()).not.toMatch(/SECRET|TOKEN/);
  expect([await stateOf(demo), await countOf(demo)]).toEqual(['EXPORTED', before + 1]);
});

test.for([
  [node('console.log("half"); process.exit(3)', ['-o', 'json']), 'exited with 3'],
  [node(FOREVER, ['-o', 'json', '--run-timeout', '1s']), 'was stopped after 1s'],
  [['managed-volume', 'run', 'pg-dumps', '-o', 'json', '--', './'], 'could not be started'],
])('a failed dump closes the volume, and is no good backup: %#', async ([argv, why]) => {
  const demo = await openConsole();
  const { code, stdout, stderr } = await demo.rsctl(argv);
  expect(JSON.parse(stdout)).toMatchObject([{ status: 'failed', isGoodBackup: false }]);
  expect([code, stdout, stderr]).toEqual([
    1,
    expect.stringContaining(why),
    expect.stringContaining('half a dump'),
  ]);
  expect(stderr).not.toContain('pg-dumps: succeeded');
  expect(await stateOf(demo)).toBe('EXPORTED');
});

test('after a signal the volume is closed, even with a token that has to be renewed', async () => {
  const demo = await openConsole();
  const stop = new AbortController();
  demo.answer('endManagedVolumeSnapshot', reply({ message: 'Expired' }, 401), { times: 1 });
  const onStdout = () => stop.abort();
  const { code } = await demo.rsctl(node(FOREVER), { signal: stop.signal, onStdout });
  expect([code, await stateOf(demo)]).toEqual([130, 'EXPORTED']);
  expect(demo.requests.filter(({ root }) => root === 'endManagedVolumeSnapshot')).toHaveLength(2);
});

test('one who may not read jobs is told by the volume itself', async () => {
  const demo = await openConsole();
  demo.answer(
    'jobInfo',
    reply({ errors: [{ message: 'No', path: ['jobInfo'], extensions: { code: 403 } }] }),
  );
  expect([(await demo.rsctl(node(''))).code, await stateOf(demo)]).toEqual([0, 'EXPORTED']);
});

test.for(['--dry-run', '--read-only'])('%s runs nothing', async (flag) => {
  const demo = await openConsole();
  const { code } = await demo.rsctl(node('fs.writeFileSync("ran", "")', [flag]));
  expect([code === 0, existsSync(join(demo.folder, 'ran')), demo.mutations()]).toEqual([
    flag === '--dry-run',
    false,
    [],
  ]);
});

const verdictsOf = async (demo) =>
  (await demo.json('snapshot list pg-dumps')).slice(0, 3).map(({ verdict }) => verdict);

test("a failed dump's snapshot is marked, and is recovered from only by its id", async () => {
  const demo = await openConsole();
  await demo.rsctl(node('process.exit(3)'));
  const [half, good] = await demo.json('snapshot list pg-dumps');
  expect(half).toMatchObject({ verdict: 'failedDump', flags: expect.arrayContaining(['failedDump']) });
  const mount = (point) => demo.rsctl(`workload mount pg-dumps ${point} --dry-run -o json`);
  for (const point of ['--snapshot latest', '--at latest', `--at ${half.takenAt}`])
    expect(await mount(point)).toMatchObject({ code: 2, stderr: expect.stringContaining('half a dump') });
  expect(JSON.parse((await mount('--snapshot clean')).stdout)[0].variables.input.id).toBe(good.id);
  expect(JSON.parse((await mount(`--snapshot ${half.id}`)).stdout)[0].warnings.join()).toContain(
    'half a dump',
  );

  expect((await demo.rsctl(node(''))).code).toBe(0);
  expect(await verdictsOf(demo)).toEqual(['clean', 'failedDump', 'clean']);
  expect((await mount('--snapshot latest')).code).toBe(0);
});

test('a failed dump that is closed by hand is marked too, and no later snapshot is', async () => {
  const demo = await openConsole();
  demo.answer('endManagedVolumeSnapshot', graphqlError(400, 'Busy'), { times: 1 });
  await demo.rsctl(node('process.exit(3)'));
  for (const verb of ['end', 'begin', 'end']) await demo.json(`managed-volume ${verb} pg-dumps --wait`);
  expect(await verdictsOf(demo)).toEqual(['clean', 'failedDump', 'clean']);
});

test('once the snapshot of a failed dump is gone, the next does not take its mark', async () => {
  const demo = await openConsole();
  await demo.rsctl(node('process.exit(3)'));
  for (const verb of ['begin', 'end']) await demo.json(`managed-volume ${verb} pg-dumps --wait`);
  snapshotsOf(demo.world, workloadNamed(demo.world, 'pg-dumps')).splice(1, 1);
  expect(await verdictsOf(demo)).toEqual(['clean', 'clean', 'clean']);
});
