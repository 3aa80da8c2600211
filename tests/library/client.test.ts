import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';
import { openClient } from '#tests/support/library';

const RESTORE = { targets: ['crm-01'], inputs: { snapshot: 'latest' }, yes: true };

test.for([
  [{ inputs: { snapshot: 'latest', dryRun: true } }, 'There is no input "dryRun".'],
  [{ dryrun: true }, 'There is no option "dryrun".'],
  [{ yes: 'false' }, 'The option "yes" takes true or false.'],
  [{ targets: 'crm-01' }, 'The option "targets" takes a list of texts'],
  [{ inputs: { snapshot: 'latest', powerOn: 'no' } }, '"no" is neither true nor false.'],
  [{ yes: false }, 'This change is destructive.'],
])('a restore with %j is refused', async ([options, message]) => {
  const demo = await openConsole();
  const client = await openClient(demo);
  await expect(client.act('workload', 'restore', { ...RESTORE, ...options })).rejects.toThrow(message);
  expect(demo.mutations()).toEqual([]);
});

test('an unknown filter or option of a read is refused, not passed over', async () => {
  const client = await openClient(await openConsole());
  await expect(client.list('workload', { filters: { complaince: 'out' } }).next()).rejects.toMatchObject({
    message: 'There is no filter "complaince".',
    hint: expect.stringContaining('compliance'),
  });
  await expect(client.list('workload', { compliance: 'out' }).next()).rejects.toThrow(
    'no option "compliance"',
  );
  await expect(client.get('workload', 'app-01', { clustr: 'x' })).rejects.toThrow('no filter "clustr"');
  await expect(openClient(await openConsole(), { readonly: true })).rejects.toThrow('no option "readonly"');
});

test('a dry run gives the request that the command line shows, and sends nothing', async () => {
  const demo = await openConsole();
  const [planned] = await (await openClient(demo)).act('workload', 'restore', { ...RESTORE, dryRun: true });
  const [shown] = await demo.json('workload restore crm-01 --snapshot latest --dry-run');
  expect(planned).toMatchObject({
    status: 'planned',
    data: { risk: 'destructive', variables: shown.variables },
  });
  expect(demo.mutations()).toEqual([]);
});

test('RSCTL_READ_ONLY holds, whatever the program says', async () => {
  const demo = await openConsole();
  const client = await openClient(demo, { env: { RSCTL_READ_ONLY: '1' }, readOnly: false });
  await expect(client.act('workload', 'restore', RESTORE)).rejects.toMatchObject({ kind: 'forbidden' });
  expect(demo.mutations()).toEqual([]);
});

test('RSCTL_DEMO keeps a program off the console that it would sign in to', async () => {
  const real = await openConsole();
  const client = await openClient(real, { env: { RSCTL_DEMO: '1' }, credentials: real.credentials });
  expect(await client.act('workload', 'restore', { ...RESTORE, wait: true })).toMatchObject([
    { status: 'succeeded' },
  ]);
  expect(real.requests).toEqual([]);
});

test('an input that needs the wait is refused without it', async () => {
  const client = await openClient(await openConsole());
  const options = { targets: ['11'], inputs: { dir: '.' } };
  await expect(client.act('report', 'export', options)).rejects.toThrow('does nothing without');
});

test('dates, numbers, records and objects are values', async () => {
  const demo = await openConsole();
  const client = await openClient(demo);
  const app = await client.get('workload', 'app-01');
  const since = new Date(demo.clock.now() - 36e5 * 48);
  expect(await client.read('event', 'list', { filters: { workload: app, since } })).toEqual(
    await demo.json('event list --workload app-01 --since 48h'),
  );
  const inputs = { at: since, input: { shouldRecoverTags: true } };
  const { steps } = await client.plan('workload', 'mount', { targets: [app], inputs });
  expect(steps[0].data.variables.input.config.shouldRecoverTags).toBe(true);
  await expect(client.read('workload', 'list', { filters: { sla: [] } })).rejects.toThrow('empty list');
});

test('a plan runs once, with events, and a signal stops what is not yet sent', async () => {
  const demo = await openConsole();
  const client = await openClient(demo);
  const plan = await client.plan('workload', 'backup', { targets: ['app-01', 'crm-01'] });
  const interruption = new AbortController();
  let results;
  for await (const event of client.run(plan, { batch: 1, signal: interruption.signal })) {
    if (event.type === 'answered') interruption.abort();
    results = event.results;
  }
  expect(results.map(({ status }) => status)).toEqual(['pending', 'skipped']);
  await expect(client.run(plan).next()).rejects.toThrow('has been run');
  expect(demo.mutations()).toHaveLength(1);
});

test('hints speak of options', async () => {
  const client = await openClient(await openConsole());
  const error = await client.get('workload', 'web-01').catch((thrown) => thrown);
  expect(error.hint).toMatch(/narrow it with `cluster`/);
});

test('status, check and a summary are those of the command line', async () => {
  const demo = await openConsole();
  const client = await openClient(demo);
  expect(await client.status()).toEqual(await demo.json('status'));
  expect(await client.read('ip-allowlist', 'status')).toEqual(await demo.json('ip-allowlist status'));
  expect(
    await client.check({ only: 'capacity', capacityWarning: 100, capacityCritical: 'off' }),
  ).not.toMatchObject([{ status: 'critical' }]);
  expect(await client.check({ only: 'capacity', capacityCritical: 1 })).toMatchObject([
    { status: 'critical' },
  ]);
});

test('a tail that is left goes on from the record that was not finished', async () => {
  const demo = await openConsole();
  const client = await openClient(demo);
  const keysOf = async (options, most = Infinity) => {
    const keys = [];
    for await (const { key } of client.tail('audit', options)) if (keys.push(key) === most) break;
    return keys;
  };
  const all = await keysOf({ once: true });
  expect(await keysOf({ checkpoint: 'position' }, 3)).toEqual(all.slice(0, 3));
  expect(await keysOf({ checkpoint: 'position', once: true })).toEqual(all.slice(2));
});
