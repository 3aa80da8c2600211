import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const WELL = 'check --cluster tokyo-01 --only clusters,capacity,runway';

async function statesOf(demo, flags = '') {
  const { code, stdout } = await demo.rsctl(`check ${flags} -o json`);
  return {
    code,
    ...Object.fromEntries(JSON.parse(stdout).checks.map(({ check, status }) => [check, status])),
  };
}

test('the demo is critical, with the figures that the lists give', async () => {
  const demo = await openConsole();
  const { code, stdout } = await demo.rsctl('check');
  const count = async (line) => (await demo.json(line)).length;
  const [head] = stdout.split('\n');
  expect([code, head]).toEqual([2, expect.stringMatching(/^RSCTL CRITICAL - [^|]+ \| \S+=\d/)]);
  expect(head).toContain(
    `out_of_compliance=${await count('workload list --compliance out --state active')} `,
  );
  expect(head).toContain(`open_anomalies=${await count('anomaly list')} `);
  expect(head).toContain(`old_live_mounts=${await count('live-mount list --older-than 7d')}`);
  const all = await demo.json('workload list --state active --protection protected');
  const late = all.filter(({ lastBackupAt }) => demo.clock.now() - Date.parse(lastBackupAt) >= 2 * 864e5);
  expect(head).toContain(`without_recent_backup=${late.length} `);
  expect(stdout).toMatch(/edge-austin: disconnected[^]*nas-projects: backup running for/);
});

test('thresholds come from a file, and flags win', async () => {
  const demo = await openConsole();
  writeFileSync(
    join(demo.folder, 'check.yaml'),
    'cluster: [tokyo-01]\nonly: capacity\ncapacity: {warning: 30%}\ncapacity-critical: 40',
  );
  expect(await statesOf(demo, '--config check.yaml')).toEqual({ code: 2, capacity: 'critical' });
  expect(await statesOf(demo, '--config check.yaml --capacity-critical off')).toEqual({
    code: 1,
    capacity: 'warning',
  });
});

test('--quiet prints nothing at all when all is well', async () => {
  const demo = await openConsole();
  expect(await demo.rsctl(`${WELL} --quiet`)).toMatchObject({ code: 0, stdout: '', stderr: '' });
  expect((await demo.rsctl(`${WELL} --quiet --runway-warning 2y`)).stdout).toMatch(
    /^RSCTL WARNING[^]*\nWARNING +runway[^O]*$/,
  );
});

test.for([
  ['--bogus', /Unknown option/],
  ['--backup-age-warning 24', /not a duration/],
  ['--cluster nowhere', /No cluster matches/],
  ['--only clusters --skip clusters', /nothing to check/],
  ['--config none.yaml', /no such file/],
])('a mistake is unknown, not critical: %s', async ([flags, reason]) => {
  const { code, stdout } = await (await openConsole()).rsctl(`check ${flags}`);
  expect([code, stdout]).toEqual([3, expect.stringMatching(/^RSCTL UNKNOWN - /)]);
  expect(stdout).toMatch(reason);
});

test('what could not be checked is unknown, and hides nothing else', async () => {
  const operator = await openConsole({ persona: PERSONAS.operator });
  expect(await statesOf(operator, '--only anomalies')).toEqual({ code: 3, anomalies: 'unknown' });
  const demo = await openConsole({ unlicensed: ['radar'] });
  demo.answer('activitySeriesConnection', graphqlError(500, 'Boom'));
  expect(await statesOf(demo)).toMatchObject({
    code: 2,
    clusters: 'critical',
    'failed-jobs': 'unknown',
    anomalies: 'unknown',
  });
  expect(await statesOf(demo, '--cluster edge-austin --only capacity')).toEqual({
    code: 3,
    capacity: 'unknown',
  });
});

test('a scope in which nothing is protected is not ok', async () => {
  expect(await statesOf(await openConsole(), '--sla Archive-2019 --only backup-age')).toEqual({
    code: 3,
    'backup-age': 'unknown',
  });
});

test('a workload that was never backed up is found wherever the console sorts it', async () => {
  const demo = await openConsole();
  const page = (nodes, hasNextPage) =>
    reply({ data: { snappableConnection: { nodes, pageInfo: { hasNextPage, endCursor: 'x' } } } });
  const fresh = {
    fid: 'a',
    name: 'fresh',
    lastSnapshot: new Date(demo.clock.now()).toISOString(),
    totalSnapshots: 4,
  };
  const never = { fid: 'b', name: 'never', protectedOn: '2026-01-01T00:00:00Z', totalSnapshots: 0 };
  demo.answer('snappableConnection', (response, { variables }) =>
    page(variables.sortBy === 'LastSnapshot' ? [fresh] : [never, fresh], true)(response),
  );
  expect((await demo.rsctl('check --only backup-age')).stdout).toMatch(
    /^RSCTL CRITICAL[^]*never: never backed up/,
  );
});

test('the Prometheus file is replaced whole, and says unknown once the sign-in fails', async () => {
  const demo = await openConsole();
  const read = () => readFileSync(join(demo.folder, 'out/rsctl.prom'), 'utf8');
  await demo.rsctl(`${WELL} --prometheus out/rsctl.prom`);
  expect(read()).toMatch(
    /^rsctl_check_status\{check="capacity"\} 0$[^]*^rsctl_cluster_used_percent\{cluster="tokyo-01",.*\} 40/m,
  );
  const { code } = await demo.rsctl(`${WELL} --prometheus out/rsctl.prom`, {
    env: { RSC_CLIENT_SECRET: 'wrong-secret' },
  });
  expect([code, read().includes('used_percent')]).toEqual([3, false]);
  expect(read()).toContain('rsctl_check_status{check="capacity"} 3');
  expect(readdirSync(join(demo.folder, 'out'))).toEqual(['rsctl.prom']);
  expect((await demo.rsctl(`${WELL} --prometheus out/rsctl.prom/under-a-file`)).code).toBe(3);
});

test('a name stays text in every format', async () => {
  const demo = await openConsole();
  [...demo.world.clusters.values()].find(({ name }) => name === 'frankfurt-01').name = 'a|<b>"\n\\';
  const print = async (flags) => (await demo.rsctl(`check --only capacity ${flags}`)).stdout;
  expect((await print('')).match(/\|/g)).toHaveLength(1);
  expect(await print('-o prometheus')).toContain('cluster="a|<b>\\" \\\\"');
  expect(await print('-o junit')).toMatch(/tests="1" failures="1" errors="0"[^]*a\|&#60;b&#62;&#34; /);
});

test('no check is ok where it sees nothing', async () => {
  const demo = await openConsole();
  const none = { nodes: [], count: 0, pageInfo: { hasNextPage: false } };
  for (const root of ['clusterConnection', 'snappableConnection', 'activitySeriesConnection'])
    demo.answer(root, reply({ data: { [root]: none } }));
  const { code, ...states } = await statesOf(
    demo,
    '--anomalies-critical off --mount-age-warning off --mount-age-critical off',
  );
  expect([code, Object.values(states)]).toEqual([3, Array(9).fill('unknown')]);
});

test('compliance is unknown in a scope with no workload', async () => {
  const flags = '--only compliance --cluster tokyo-01 --type mailbox';
  expect(await statesOf(await openConsole(), flags)).toEqual({ code: 3, compliance: 'unknown' });
});
