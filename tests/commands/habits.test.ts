import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isCommandWord } from '#commands/names';
import { CATALOG } from '#core/catalog/resources';
import { NO_ENV } from '#tests/commands/auth/support';
import { builtConsole } from '#tests/e2e/support';
import { runCli } from '#tests/support/cli';
import { openConsole } from '#tests/support/console';

function writeProgram({ folder }, name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`);
  chmodSync(join(folder, name), 0o755);
  return join(folder, name);
}

test('the help fits 70 lines, names real commands, and its rooms hold every noun', async () => {
  const { stdout } = await runCli('--help');
  expect(stdout.split('\n').length).toBeLessThanOrEqual(70);
  const [everyday, rooms] = stdout.split(/Everyday commands:|Rooms, .*|Options:/).slice(1);
  expect(everyday.match(/(?<=^ {2})\S+/gm).filter((word) => !isCommandWord(word))).toEqual([]);
  const listed = [];
  for (const room of rooms.match(/\S+/g))
    listed.push(...(await runCli(`help ${room}`)).stdout.match(/(?<=^ {2})\S+/gm));
  expect(listed).toEqual(expect.arrayContaining([...CATALOG.map(({ name }) => name), 'auth']));
});

test.for([
  ['workload bakup app-01', /Did you mean.*backup.*Its verbs are: list, get/],
  ['vm list', /rsctl workload list --type vsphere,/],
  ['mssql list', /rsctl workload list --type mssql/],
  [
    '--profile eu mssql backup a --read-only',
    /rsctl --profile eu workload backup a --read-only --type mssql/,
  ],
  ['mssql --limit 2', /rsctl workload list --limit 2 --type mssql/],
  ['worklod list', /Did you mean.*workload/],
])('`%s` leads on', async ([line, hint]) => {
  expect(await runCli(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(hint) });
});

test('a list that was cut and has no total says that there are more', async () => {
  const { stderr } = await runCli('--demo workload list --late --limit 1');
  expect(stderr).toContain('1 shown, and there are more; --all');
});

test('rsctl-NAME on the path is a command, with the profile and read-only state', async () => {
  const demo = await builtConsole();
  writeProgram(demo, 'rsctl-hello', 'echo "$RSCTL_PROFILE $RSCTL_READ_ONLY $*"; exit 9');
  writeProgram(demo, 'rsctl-status', 'exit 9');
  const PATH = `${demo.folder}:${process.env.PATH}`;
  expect(await demo.run('--profile eu hello a --read-only', { PATH })).toMatchObject({
    code: 9,
    stdout: 'eu 1 a --read-only\n',
  });
  expect((await demo.run('status', { PATH })).code).not.toBe(9);
  expect((await demo.run('hello', { PATH: `.:${process.env.PATH}` })).code).toBe(2);
});

test('a profile takes its secret from a command, only when it needs a token, and never stores it', async () => {
  const demo = await openConsole();
  const { clientId, clientSecret } = demo.credentials;
  const vault = writeProgram(demo, 'vault', `echo x >> ${demo.folder}/calls; echo '${clientSecret}'`);
  const rsctl = (line) => demo.rsctl(line, { env: NO_ENV });
  const calls = () => readFileSync(join(demo.folder, 'calls'), 'utf8').length / 2;
  const login = await rsctl([
    'auth',
    'login',
    '--url',
    demo.origin,
    '--client-id',
    clientId,
    '--secret-command',
    `${vault} get`,
  ]);
  expect(login.code, login.stderr).toBe(0);
  expect(readFileSync(join(demo.folder, 'config/profiles.json'), 'utf8')).not.toContain(clientSecret);
  expect([(await rsctl('cluster list')).code, calls()]).toEqual([0, 1]);
  demo.clock.advance(864e5 * 2);
  expect([(await rsctl('cluster list')).code, calls()]).toEqual([0, 2]);
  demo.clock.advance(864e5 * 2);
  writeProgram(demo, 'vault', `echo '${clientSecret}' >&2; exit 1`);
  const locked = await rsctl('cluster list');
  expect([locked.code, locked.stderr.includes(clientSecret)]).toEqual([4, false]);
});

test('completion offers names, from the console or from those that were kept', async () => {
  const demo = await openConsole();
  const offered = async (...words) =>
    (await demo.rsctl(['__complete', ...words])).stdout.split('\n').filter(Boolean);
  expect(await offered('workload', 'backup', 'bill')).toEqual(['billing-01']);
  expect(await offered('workload', 'list', '--sla=Go')).toEqual(['--sla=Gold']);
  await offered('__names', 'cluster');
  const before = demo.requests.length;
  expect(await offered('workload', 'list', '--cluster', 'lon')).toEqual(['london-01']);
  expect(demo.requests).toHaveLength(before);
});

test.for([
  ['workload list --type vsphere', /inventory_hierarchy\/vsphere/, undefined],
  ['live-mount list --type mssql', /snappable_type=MSSQL_DATABASE/, undefined],
  ['job list --state failed', /job_monitoring\/.*failed/i, undefined],
  ['workload list --sla Bronze --compliance out', /sla.*[0-9a-f-]{36}/, '--compliance'],
])('`%s --web` carries its filters', async ([line, page, left]) => {
  const { stdout, stderr } = await (await openConsole()).rsctl(`${line} --web`);
  expect([stdout, /holds (\S+)\./.exec(stderr)?.[1]]).toEqual([expect.stringMatching(page), left]);
});

test('a verb that takes one target says how to give it several', async () => {
  const { code, stderr } = await runCli('workload restore app-01 crm-01 --snapshot clean');
  expect([code, stderr]).toEqual([2, expect.stringContaining('For several targets, use --from FILE.')]);
  expect((await runCli('workload list app-01 crm-01')).stderr).not.toContain('--from');
});

test('a result shows sizes in units, and lists without the marks of JSON', async () => {
  const { rsctl } = await openConsole();
  const shown = async (line) => (await rsctl(`${line} --no-color`, { tty: true })).stdout;
  expect(await shown('download save quarterly-audit.csv')).toMatch(/Size +[\d.]+ kB/);
  expect(await shown('threat-hunt start app-01 --name Sweep --pattern evil.exe --yes')).toMatch(
    /Hunt ids +[\da-f-]{36}\n/,
  );
});

test("a noun's help names the verb that may be left out", async () => {
  expect((await runCli('triage --help')).stdout).toContain('For its flags: rsctl triage list --help');
  expect((await runCli('workload --help')).stdout).not.toContain('Without a verb');
});

test("a hint's command keeps the profile that was named", async () => {
  const { rsctl } = await openConsole();
  await rsctl('auth login --method existing --profile eu');
  const line = 'workload restore app-01 --at 2001-01-01 --yes';
  expect((await rsctl(line)).stderr).toContain(': rsctl snapshot list');
  expect((await rsctl(`${line} --profile eu`)).stderr).toContain(': rsctl --profile eu snapshot list');
});
