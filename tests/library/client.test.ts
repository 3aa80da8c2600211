import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';
import { openClient } from '#tests/support/library';

const RESTORE = { targets: ['crm-01'], inputs: { snapshot: 'latest' }, yes: true };

test.for([
  [{ inputs: { snapshot: 'latest', dryRun: true } }, 'There is no input "dryRun".'],
  [{ dryrun: true }, 'There is no option "dryrun".'],
  [{ yes: 'false' }, 'The option "yes" takes true or false.'],
  [{ targets: 'crm-01' }, 'The option "targets" takes a list of texts.'],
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
  const options = { targets: ['Protection Tasks Details'], inputs: { dir: '.' } };
  await expect(client.act('report', 'export', options)).rejects.toThrow('does nothing without');
});
