import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { NO_ENV } from './auth/support';

async function twoAccounts() {
  const [east, west] = [await openConsole(), await openConsole({ workloads: 200 })];
  for (const [name, { env }] of Object.entries({ east, west }))
    await east.rsctl(`auth login --method existing --profile ${name}`, { env });
  return { east, west, rsctl: (line, more) => east.rsctl(line, { env: NO_ENV, ...more }) };
}

const profilesIn = ({ stdout }) => JSON.parse(stdout).map(({ profile }) => profile);

test('both accounts are asked at once, and their rows say whose they are', async () => {
  const { east, west, rsctl } = await twoAccounts();
  const westAsked = new Promise((resolve) => west.answer('clusterConnection', () => (resolve(), false)));
  east.answer('clusterConnection', () => westAsked.then(() => false));
  expect(profilesIn(await rsctl('cluster list --all-profiles -o json --limit 2'))).toEqual([
    'east',
    'east',
    'west',
    'west',
  ]);
  const { stdout } = await rsctl('cluster list --profile west,east --sort name:desc --fields profile,name');
  expect(stdout).toMatch(/^profile\tname\nwest\ttokyo-01\neast\ttokyo-01\n/);
});

test("one account's failure hides no rows of the other", async () => {
  const { east, west, rsctl } = await twoAccounts();
  east.answer('clusterConnection', reply('', 503));
  const result = await rsctl('cluster list --all-profiles -o json');
  expect([result.code, profilesIn(result)]).toEqual([7, Array(4).fill('west')]);
  expect(JSON.parse(result.stderr).error.details).toEqual([expect.stringMatching(/^east: /)]);
  const check = await rsctl('check --all-profiles --only clusters -o ndjson --fields profile,status');
  expect([check.code, check.stdout]).toEqual([
    2,
    '{"profile":"east","status":"unknown"}\n{"profile":"west","status":"critical"}\n',
  ]);
  west.answer('clusterConnection', graphqlError(500, 'Boom'));
  expect((await rsctl('cluster list --all-profiles')).code).toBe(6);
});

test('a change never goes to several accounts, and a wrong name stops a list', async () => {
  const { east, west, rsctl } = await twoAccounts();
  for (const line of [
    'workload backup app-01 --all-profiles',
    'workload backup app-01 --profile east,west',
    'cluster list --profile east,wset',
    'auth logout --all-profiles',
    'profile remove east --yes --all-profiles',
  ])
    expect(await rsctl(line), line).toMatchObject({ code: 2, stdout: '' });
  expect([...east.mutations(), ...west.mutations()]).toEqual([]);
});

test('a hung account hides no findings, at the deadline or at a signal', async () => {
  const { east, west, rsctl } = await twoAccounts();
  east.answer('clusterConnection', () => {});
  const line = 'check --all-profiles --only clusters --fields profile,status -o csv --no-header';
  const stdout = expect.stringMatching(/^east,unknown\s+west,critical\s+$/);
  expect(await rsctl(`${line} --deadline 2s`)).toMatchObject({ code: 2, stdout });

  const stop = new AbortController();
  west.answer('clusterConnection', () => (setTimeout(() => stop.abort(), 1000), false));
  expect(await rsctl(line, { signal: stop.signal })).toMatchObject({ code: 130, stdout });
});

test('a hung account holds back no rows of the next, nor a hung part the rest of the status', async () => {
  const { east, rsctl } = await twoAccounts();
  east.answer('clusterConnection', () => {});
  const stop = new AbortController();
  const onStdout = (text) => text.includes('west') && stop.abort();
  const [list, status] = await Promise.all([
    rsctl('cluster list --all-profiles', { signal: stop.signal, onStdout }),
    rsctl('status --profile east --deadline 3s -o json'),
  ]);
  expect([list.code, list.stdout.match(/^west/gm).length]).toEqual([130, 4]);
  expect([status.code, JSON.parse(status.stdout)]).toMatchObject([
    7,
    { compliance: { total: expect.any(Number) }, errors: { clusters: expect.stringContaining('deadline') } },
  ]);
});
