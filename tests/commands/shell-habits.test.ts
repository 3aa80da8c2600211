import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from '#tests/support/cli';
import { graphqlError, openConsole } from '#tests/support/console';

test('--jq filters a list, a record and a stream', async () => {
  const { rsctl } = await openConsole();
  const jq = async (line, filter) => (await rsctl([...line.split(' '), '--jq', filter])).stdout;
  expect(await jq('cluster list', 'map(select(.status == "Disconnected") | {name})')).toBe(
    '[{"name":"edge-austin"}]\n',
  );
  expect(await jq('cluster get tokyo-01', '.name, "\\u001b[2J"')).toBe('tokyo-01\n\\u001b[2J\n');
  expect(await jq('cluster list -o ndjson --limit 2', '.name')).toBe('edge-austin\nfrankfurt-01\n');
  expect(await jq('cluster list', 'empty')).toBe('');
  expect(await jq('config get theme', '.name')).toBe('theme\n');
});

test('a wrong filter stops a change; one that fails later does not hide it', async () => {
  const { rsctl, mutations } = await openConsole();
  expect(await rsctl('workload backup app-01 --jq .[')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--jq: syntax'),
  });
  expect(mutations()).toEqual([]);
  expect((await rsctl('workload backup app-01 --jq .name')).stderr).toMatch(
    /"status": "started"[^]*The command itself ran/,
  );
});

test('--jq keeps the exit code, and prints nothing of a list that broke off', async () => {
  const demo = await openConsole({ workloads: 1100 });
  expect(await demo.rsctl('workload backup legacy-erp --wait --jq .[].status')).toMatchObject({
    code: 1,
    stdout: 'failed\n',
  });
  demo.answer('snappableConnection', graphqlError(500, 'Boom'), { skip: 1 });
  expect(await demo.rsctl('workload list --fields id --jq length')).toMatchObject({ code: 7, stdout: '' });
});

test('an alias takes words and flags, and cannot hide a command or run a shell', async () => {
  const { rsctl, json } = await openConsole();
  await rsctl(['alias', 'set', 'on', 'workload list --cluster $1 --name "web-01"']);
  expect(await json('--read-only on frankfurt-01 --fields cluster')).toEqual([{ cluster: 'frankfurt-01' }]);
  expect((await rsctl('on')).stderr).toContain('needs a word for $1');
  for (const [name, line] of [
    ['workloads', 'status'],
    ['x', 'status; rm y'],
    ['x', 'on tokyo-01'],
  ])
    expect((await rsctl(['alias', 'set', name, line])).code).toBe(2);
  await rsctl('alias delete on');
  expect(await json('alias list')).toEqual([]);
});

test('the pager gets what is longer than the screen, and only on a terminal', async () => {
  const { rsctl, folder } = await openConsole();
  const file = join(folder, 'paged');
  const env = { PAGER: `/bin/cat > ${file}` };
  expect((await rsctl('cluster list', { env, tty: true })).stdout).toContain('tokyo-01');
  expect((await rsctl('workload list --no-pager', { env, tty: true })).stdout).toContain('app-01');
  expect((await rsctl('workload list', { env })).stdout).toContain('app-01');
  expect(existsSync(file)).toBe(false);
  expect(await rsctl('workload list', { env, tty: true })).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('50 of'),
  });
  expect(readFileSync(file, 'utf8')).toContain('app-01');
  const missing = await rsctl('--help', { env: { PAGER: 'no-such-pager 2>/dev/null' }, tty: true });
  expect(missing).toMatchObject({
    stdout: expect.stringContaining('Usage:'),
    stderr: expect.stringContaining('could not be run'),
  });
});

test('leaving the pager early says nothing about the list', async () => {
  const { rsctl } = await openConsole();
  // More than a pipe holds, so that the write meets the closed end.
  const line = `workload list --all --fields ${Array(60).fill('id').join(',')}`;
  expect(await rsctl(line, { env: { PAGER: 'exit 0' }, tty: true })).toMatchObject({ code: 0, stderr: '' });
});

test.for([
  ['worklaod list', 'workload'],
  ['workload lsit', 'list'],
  ['workload list --complaince out', '--compliance'],
  ['workload list --type msql', 'mssql'],
  ['workload list --fields nmae', 'name'],
])('a typo in `%s` gets a suggestion', async ([line, word]) => {
  expect((await (await openConsole()).rsctl(line)).stderr).toMatch(
    new RegExp(`Did you mean (one of )?${word}`),
  );
});

test.for([
  [['work'], ['workload']],
  [['-o', 'json', 'workloads', 'ba'], ['backup']],
  [['workload', 'list', '--compl'], ['--compliance']],
  [['event', 'list', '--status', 'failure,su'], ['failure,success']],
  [['workload', 'list', '--compliance=o'], ['--compliance=out']],
  [['cluster', 'list', '--sort', 'run'], ['runwayDays']],
  [['check', '-o', 'pro'], ['prometheus']],
  [['workload', 'backup', '--from', ''], [':files']],
  [['workload', 'get', ''], []],
])('%j completes to %j', async ([words, expected]) => {
  const { stdout } = await runCli(['__complete', ...words], { folder: scratchFolder() });
  expect(stdout.match(/^[^\t\n]+/gm) ?? []).toEqual(expected);
});
