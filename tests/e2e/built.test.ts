import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runBuilt, startBuilt } from '#tests/support/built';
import { scratchFolder } from '#tests/support/cli';
import { openConsole } from '#tests/support/console';
import { ROOT } from '#tests/support/schema';

test('--demo keeps a backup between runs, until it is reset', async () => {
  const env = { RSCTL_CONFIG_DIR: scratchFolder(), RSCTL_DEMO: '1', RSCTL_NOW: '2026-03-10T12:00Z' };
  const snapshots = async () => (await runBuilt('snapshot list billing-01', env)).stdout.split('\n');
  const before = await snapshots();
  expect(await runBuilt('workload backup billing-01 --wait', env)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('DEMO'),
  });
  expect(await snapshots()).toHaveLength(before.length + 1);
  await runBuilt('demo reset', env);
  expect(await snapshots()).toEqual(before);
});

test('with no credentials it says so, and never falls back on the demo', async () => {
  const { code, stdout, stderr } = await runBuilt('status', {
    RSCTL_CONFIG_DIR: scratchFolder(),
    HOME: scratchFolder(),
  });
  expect([code, stdout]).toEqual([4, '']);
  expect(stderr).toMatch(/not signed in/i);
});

test('demo serve writes a private credentials file that another process can use', async () => {
  const env = { RSCTL_CONFIG_DIR: scratchFolder() };
  const server = startBuilt('demo serve --workloads 400 -o json', env);
  await vi.waitFor(() => expect(server.output.stdout).toContain('\n'), { timeout: 30_000 });
  const { credentialsFile } = JSON.parse(server.output.stdout);
  expect(statSync(credentialsFile).mode & 0o777).toBe(0o600);

  const { stdout } = await runBuilt('workload list -o json', {
    ...env,
    RSC_SERVICE_ACCOUNT_FILE: credentialsFile,
  });
  expect(JSON.parse(stdout)).toHaveLength(400);
  server.child.kill('SIGINT');
  expect((await server.ended).code).toBe(0);
});

test('the built library lists, acts and waits', async () => {
  const { env, clock, folder } = await openConsole();
  const { connect } = await import(join(ROOT, 'dist/lib/index.js'));
  const client = await connect({ host: { env, clock, home: folder } });
  const names = [];
  for await (const { name } of client.list('workload', { filters: { compliance: 'out' } })) names.push(name);
  expect(names).toContain('billing-01');
  expect(await client.act('workload', 'backup', { targets: ['billing-01'], wait: true })).toMatchObject([
    { status: 'succeeded' },
  ]);
  expect(await client.get('workload', 'billing-01')).toMatchObject({ compliance: 'IN_COMPLIANCE' });
  await client.close();
});
