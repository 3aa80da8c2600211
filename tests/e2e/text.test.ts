import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { CONTROLS } from '#core/base/text';
import { reply } from '#tests/support/console';
import { builtConsole, together } from './support';

const NAME = '=cmd()\t\u001b[2J\u001b]52;c;eA==\u0007a\r\nb\u009b1m\u202e';

const controlsIn = (text) => [...new Set(text.match(CONTROLS))].filter((control) => control !== '\n');

test('a name with escapes, tabs, line breaks and a formula stays text everywhere', async () => {
  const demo = await builtConsole();
  [...demo.world.clusters.values()].find(({ name }) => name === 'tokyo-01').name = NAME;
  const list = async (format) => (await demo.run(`cluster list --fields name,status -o ${format}`)).stdout;
  const [table, tsv, csv, json, yaml] = await Promise.all(['table', 'tsv', 'csv', 'json', 'yaml'].map(list));
  expect(table.trimEnd().split('\n')).toHaveLength(5);
  expect(
    tsv
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t').length),
  ).toEqual(Array(5).fill(2));
  expect(tsv).toContain("\n'=cmd()\\t\\u001b");
  expect(parse(csv).map(([name]) => name)).toContainEqual(
    expect.stringMatching(/^'=cmd\(\)\t\\u001b.*\r\nb/),
  );
  for (const rows of [JSON.parse(json), parseYaml(yaml)])
    expect(rows.map(({ name }) => name)).toContain(NAME);
  for (const text of [table, json, yaml]) expect(controlsIn(text)).toEqual([]);

  await together(
    {
      ui: 'ui clusters --snapshot',
      dashboard: 'ui --snapshot',
      status: 'status -o table',
      error: 'cluster get cmd --debug',
    },
    async (line, name) => {
      const { stdout, stderr } = await demo.run(line);
      expect([controlsIn(stdout + stderr), (stdout + stderr).includes('=cmd()')], name).toEqual([[], true]);
    },
  );
});

test('no secret shows in debug output, errors, results or stored history, even where the server echoes it', async () => {
  const demo = await builtConsole();
  const token = (await demo.run('auth token')).stdout.trim();
  const echo = `You sent ${token} and ${demo.env.RSC_CLIENT_SECRET}`;
  const runs = [
    await demo
      .run(`open ${demo.origin}/clusters?access_token=${token}`, { BROWSER: 'none', SSH_TTY: '1' })
      .then(({ stderr }) => ({ stderr })),
  ];
  demo.answer(
    'vSphereVMAsyncRequestStatus',
    reply({ data: { vSphereVMAsyncRequestStatus: { status: 'FAILED', error: { message: echo } } } }),
  );
  demo.answer('clusterConnection', reply({ errors: [{ message: echo }] }));
  demo.answer('slaDomains', reply(echo, 400));
  for (const line of [
    'workload backup app-01 --wait',
    'cluster list',
    'sla list -o json',
    'check --only clusters',
    'api graphql {clusterConnection{count}}',
    'ui clusters --snapshot',
  ]) {
    const run = await demo.run(`${line} --debug`);
    expect(run.stdout + run.stderr, line).toContain('You sent [masked] and [masked]');
    runs.push(run);
  }
  const folder = demo.env.RSCTL_CONFIG_DIR;
  const stored = readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith('tokens') && statSync(join(folder, name)).isFile())
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(stored.join()).toContain('/clusters');
  for (const secret of [token, demo.env.RSC_CLIENT_SECRET])
    expect(JSON.stringify([runs, stored])).not.toContain(secret);
});
