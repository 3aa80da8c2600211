import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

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
  [['managed-volume', 'run', 'pg-dumps', '-o', 'json', '--', './no-such-dump'], 'could not be started'],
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
