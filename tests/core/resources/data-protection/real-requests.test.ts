import { expect, test } from 'vitest';
import { iso } from '#core/base/clock';
import { snapshotsOf, workloadNamed } from '#demo/kit';
import { BACKUP_END_LEAD } from '#demo/rooms/workloads/mssql';
import { graphqlError, openConsole } from '#tests/support/console';

const SECOND_CALL = 'assignMssqlSlaDomainPropertiesAsync';
const rootsOf = (demo) => demo.mutations().map(({ root }) => root);

test("a SQL Server database follows its SLA's log settings by a second call, made once", async () => {
  const demo = await openConsole();
  await demo.json('sla assign Silver SalesDB --yes');
  expect(await demo.json('sla assign Gold SalesDB --yes')).toMatchObject([{ status: 'done' }]);
  expect(await demo.json('sla assign Gold SalesDB --yes')).toMatchObject([{ status: 'unchanged' }]);
  expect(rootsOf(demo)).toEqual(['assignSla', 'assignSla', SECOND_CALL]);
  expect(
    demo.mutations()[2].variables.input.updateInfo.mssqlSlaPatchProperties.mssqlSlaRelatedProperties,
  ).toEqual({
    hasLogConfigFromSla: true,
    hostLogRetention: -1,
  });
});

test('a repeated assignment leaves the log settings that a database was given since', async () => {
  const demo = await openConsole();
  await demo.json('sla assign Silver SalesDB --yes');
  await demo.json('sla assign Gold SalesDB --yes');
  await demo.json('database set-log-settings SalesDB --frequency 5m --yes');
  const before = rootsOf(demo);
  expect(await demo.json('sla assign Gold SalesDB --yes')).toMatchObject([
    { status: 'unchanged', message: expect.stringContaining('--follow-sla') },
  ]);
  expect(rootsOf(demo)).toEqual(before);
});

test('a list of bare names warns where they would be read back as other objects', async () => {
  const { rsctl } = await openConsole();
  const warned = async (flags) =>
    (await rsctl(`workload list ${flags}`)).stderr.includes('Add id to --fields');
  expect(await warned('--state replica --fields name')).toBe(true);
  expect(await warned('--type vsphere --fields name')).toBe(true);
  expect(await warned('--fields name')).toBe(true);
  expect(await warned('--state replica --fields id,name')).toBe(false);
  expect(await warned('--state active --fields name')).toBe(false);
});

test('a second call that fails leaves the assignment partial, and can be left out', async () => {
  const demo = await openConsole();
  await demo.json('sla assign Silver SalesDB --yes');
  demo.answer(SECOND_CALL, graphqlError(400, 'No log backups here'));
  const { code, stdout, stderr } = await demo.rsctl('sla assign Gold SalesDB --yes');
  expect([code, stdout + stderr]).toEqual([
    7,
    expect.stringMatching(/Done so far: Assign Gold.*No log backups here/),
  ]);
  expect(await demo.json('sla assign Gold SalesDB --keep-log-settings')).toMatchObject([
    { status: 'unchanged' },
  ]);
});

test('a SQL Server snapshot is recovered to the end of its backup, and its quarantine holds from then', async () => {
  const demo = await openConsole();
  const snapshot = snapshotsOf(demo.world, workloadNamed(demo.world, 'SalesDB'))[1];
  const end = snapshot.takenAt - BACKUP_END_LEAD;
  for (const point of [`--snapshot ${snapshot.id}`, `--at ${iso(snapshot.takenAt)}`, `--at ${iso(end)}`]) {
    await demo.json(`workload restore SalesDB ${point} --yes`);
    expect(demo.mutations().at(-1).variables.input.config.recoveryPoint).toEqual({ date: iso(end) });
  }
  snapshot.isQuarantined = true;
  for (const at of [end, end + 5000])
    expect((await demo.rsctl(`workload restore SalesDB --at ${iso(at)} --yes`)).stderr).toContain(
      'is quarantined',
    );
});

test('the instances for a mount are those that can mount that point', async () => {
  const demo = await openConsole();
  const copy = (verb) =>
    demo.rsctl([
      'workload',
      verb,
      'SalesDB',
      '--snapshot',
      'latest',
      '--name',
      'Copy',
      '--instance',
      'sql-02\\MSSQLSERVER',
      '--dry-run',
    ]);
  expect([(await copy('export')).code, (await copy('mount')).code]).toEqual([0, 3]);
  const [newest] = snapshotsOf(demo.world, workloadNamed(demo.world, 'SalesDB'));
  const asked = demo.requests.findLast(({ root }) => root === 'mssqlCompatibleInstances');
  expect(asked.variables.input.recoveryTime).toBe(iso(newest.takenAt - BACKUP_END_LEAD));
});

test('a managed volume that is always mounted is not sent an on-demand backup', async () => {
  const demo = await openConsole();
  workloadNamed(demo.world, 'rman-dumps').isAlwaysMounted = true;
  expect(await demo.rsctl('workload backup rman-dumps')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('always mounted'),
  });
  expect(demo.mutations()).toEqual([]);
});

test('a ghost does not make a name ambiguous', async () => {
  const demo = await openConsole();
  const { id } = workloadNamed(demo.world, 'crm-01');
  for (const noun of ['workload', 'hierarchy'])
    expect(await demo.json(`${noun} get crm-01`)).toMatchObject({ id });
});

test('a tag rule gets its SLA by an assignment', async () => {
  const demo = await openConsole();
  const [{ id }] = await demo.json(
    'tag-rule create web --type ec2 --tag tier=web --sla Silver --all-accounts --yes',
  );
  expect(rootsOf(demo)).toEqual(['createCloudNativeTagRule', 'assignSla']);
  expect(demo.mutations()[0].variables.input).not.toHaveProperty('slaId');
  expect(await demo.json(`tag-rule get ${id}`)).toMatchObject({ sla: 'Silver' });
});

test.for([
  ['workload export ORCLPROD --snapshot latest --name COPY --host ora-rac', 'A RAC database goes to a RAC'],
  ['sla assign Bronze mysql-shop --apply-to-existing', 'log frequency or retention for MySQL'],
])('%s warns of what the console demands', async ([line, warning]) => {
  const demo = await openConsole();
  const [{ warnings }] = await demo.json(`${line} --dry-run`);
  expect(warnings.join()).toContain(warning);
});

test('a resume makes the second call that failed, and does not assign again', async () => {
  const demo = await openConsole();
  await demo.json('sla assign Silver SalesDB --yes');
  demo.answer(SECOND_CALL, graphqlError(400, 'Busy'), { times: 1 });
  expect((await demo.rsctl('sla assign Gold SalesDB --yes')).code).toBe(7);
  const before = rootsOf(demo);
  expect(await demo.json('journal resume last --retry-failed --yes')).toMatchObject([{ status: 'done' }]);
  expect(rootsOf(demo)).toEqual([...before, SECOND_CALL]);
  expect(demo.mutations().at(-1).variables.input.updateInfo.mssqlSlaPatchProperties).toMatchObject({
    configuredSlaDomainId: (await demo.json('sla get Gold')).id,
    mssqlSlaRelatedProperties: { hasLogConfigFromSla: true },
  });
});
