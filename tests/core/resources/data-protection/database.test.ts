import { describe, expect, test } from 'vitest';
import { iso } from '#core/base/clock';
import { openConsole, reply } from '#tests/support/console';

async function open() {
  const demo = await openConsole();
  const words = (line) => line.split(' ');
  return {
    ...demo,
    plan: async (line) => (await demo.json([...words(line), '--dry-run']))[0],
    done: (line) => demo.json([...words(line), '--yes', '--wait']),
    sent: () => demo.mutations().at(-1).variables.input,
    async refusal(line) {
      const before = demo.mutations().length;
      const { code, stderr } = await demo.rsctl([...words(line), '--yes']);
      expect([code === 0, demo.mutations().length]).toEqual([false, before]);
      return stderr;
    },
    ranges: (value) =>
      demo.answer('mssqlRecoverableRanges', reply({ data: { mssqlRecoverableRanges: value } })),
  };
}

const pointOf = (planned) => planned.variables.input.config.recoveryPoint;

describe('--at latest', () => {
  test('is the end of the newest range, which a log backup moves on', async () => {
    const demo = await open();
    const [before] = await demo.json('database ranges SalesDB');
    await demo.done('workload backup SalesDB ORCLPROD --log');
    const [after] = await demo.json('database ranges SalesDB');
    expect(Date.parse(after.endedAt)).toBeGreaterThan(Date.parse(before.endedAt));
    expect(pointOf(await demo.plan('workload restore SalesDB --at latest'))).toEqual({ date: after.endedAt });
    const [{ endedAt }] = await demo.json('database ranges ORCLPROD');
    expect(pointOf(await demo.plan('workload restore ORCLPROD --at LATEST'))).toEqual({
      timestampMs: Date.parse(endedAt),
    });
  });

  test('is the newest snapshot where there are no logs, or only older ones', async () => {
    const demo = await open();
    const same = async (name) =>
      expect((await demo.plan(`workload restore ${name} --at latest`)).variables).toEqual(
        (await demo.plan(`workload restore ${name} --snapshot latest`)).variables,
      );
    await same('app-01');
    demo.ranges({ data: [{ beginTime: iso(1000), endTime: iso(2000), status: 'OK' }] });
    await same('SalesDB');
  });

  test('is refused beside --snapshot, and where ranges are missing', async () => {
    const demo = await open();
    expect(await demo.refusal('workload restore SalesDB --at latest --snapshot latest')).toContain(
      'together',
    );
    demo.ranges({ data: [] });
    expect(await demo.refusal('workload restore SalesDB --at latest')).toContain('--snapshot latest');
    const other = await open();
    other.ranges({ data: [], hasMore: true });
    expect(await other.refusal('workload restore SalesDB --at latest')).toContain('all the logs');
  });
});

test('only a mount leaves out the instances that cannot mount', async () => {
  const demo = await open();
  const names = async (verb) =>
    (await demo.json(`destination list SalesDB --for ${verb}`)).map(({ name }) => name);
  expect(await names('export')).toContain('sql-02\\MSSQLSERVER');
  expect(await names('mount')).toEqual(['sql-01\\MSSQLSERVER', 'sql-02\\REPORTING']);
});

test('a nightly copy overwrites itself, and never the original', async () => {
  const demo = await open();
  const copy = 'workload export SalesDB --at latest --name SalesDB --path D:/Data --overwrite';
  const nightly = `${copy} --instance sql-02\\REPORTING`;
  expect(await demo.refusal(copy)).toContain('would replace the original');
  expect(await demo.plan(nightly)).toMatchObject({ risk: 'destructive' });
  await demo.done(nightly);
  await demo.done(`${nightly} --location sql-01\\MSSQLSERVER`);
  expect(demo.mutations()).toHaveLength(2);
});

test.for([
  ['workload export SalesDB --at latest --name X --move Nope=D:/x', 'SalesDB_archive'],
  ['workload export SalesDB --at latest --name X --move SalesDB', 'not LOGICAL=PATH'],
  ['workload export SalesDB --at latest --name X --move SalesDB=x.mdf', 'names no folder'],
  ['workload export SalesDB --at latest --name X --move SalesDB=D:/x', 'SalesDB_archive has no place'],
  ['workload export SalesDB --at latest --name X --move SalesDB=D:/x --move salesdb=D:/y', 'twice'],
  ['workload restore ORCLPROD --at latest --path /u02', 'goes with --tablespace'],
  ['workload restore ORCLPROD --at latest --tablespace USERS', '--path is required'],
  ['workload restore ORCLPROD --at latest --tablespace USERS --item HRPDB', 'together'],
  ['workload backup app-01 --log', 'no log backup'],
  ['workload backup SalesDB --log --sla Gold', 'together'],
  ['database set-log-settings app-01 --frequency 5m', 'no log settings'],
  ['database set-log-settings SalesDB --frequency 90s', 'whole minutes'],
  ['database set-log-settings SalesDB --retention 7', 'whole hours'],
  ['database set-log-settings ORCLPROD --frequency 0', 'a minute or more'],
  ['log-shipping create SalesDB --instance sql-01\\MSSQLSERVER --path D:/DR', 'the primary itself'],
])('%s is refused', async ([line, reason]) => {
  expect(await (await open()).refusal(line)).toContain(reason);
});

test('parts of an Oracle database are restored by name, and a dropped one only warns', async () => {
  const demo = await open();
  for (const flags of ['--item HRPDB', '--tablespace USERS --path /u02'])
    await demo.done(`workload restore ORCLPROD --at latest ${flags}`);
  await demo.done('workload validate ORCLPROD --at latest --host ora-test-01');
  const events = JSON.stringify(await demo.json('event list --workload ORCLPROD'));
  for (const text of ['restore of HRPDB', 'restore of USERS', 'validation']) expect(events).toContain(text);
  const { warnings } = await demo.plan('workload restore ORCLPROD --at latest --item GONE');
  expect(warnings.join()).toMatch(/no GONE now.*Only the API's schema/);
});

test.for(['SalesDB', 'ORCLPROD', 'ORCL_DG'])('the log settings of %s are set and read back', async (name) => {
  const demo = await open();
  const { frequencySeconds } = await demo.json(`database log-settings ${name}`);
  expect((await demo.plan(`database set-log-settings ${name} --retention 1h`)).warnings.join()).toContain(
    'will expire',
  );
  expect(await demo.json(`database set-log-settings ${name} --retention 14d --yes`)).toMatchObject([
    { status: 'done' },
  ]);
  expect(await demo.json(`database log-settings ${name}`)).toMatchObject({
    frequencySeconds,
    retentionSeconds: 14 * 86_400,
  });
});

test("a database that leaves its SLA's log settings keeps the one that is not given", async () => {
  const demo = await open();
  await demo.json('database set-log-settings SalesDB --follow-sla --yes');
  expect(await demo.json('database log-settings SalesDB')).toMatchObject({
    followsSla: true,
    frequencySeconds: 900,
  });
  await demo.json('database set-log-settings SalesDB --frequency 5m --yes');
  expect(demo.sent().dbsUpdateProperties[0].updateProperties).toEqual({
    mssqlSlaRelatedProperties: {
      hasLogConfigFromSla: false,
      logBackupFrequencyInSeconds: 300,
      logRetentionHours: 168,
    },
  });
});

test('a secondary is made, changed and removed', async () => {
  const demo = await open();
  const listed = () => demo.json('log-shipping list --workload SalesDB');
  await demo.done(
    'log-shipping create SalesDB --instance sql-02\\REPORTING --path D:/DR --log-path L:/DR --auto-reseed',
  );
  expect(demo.sent().config).toMatchObject({
    makeupReseedLimit: 1,
    mssqlLogShippingCreateConfig: {
      targetDatabaseName: 'SalesDB',
      targetDataFilePath: 'D:/DR',
      targetLogFilePath: 'L:/DR',
    },
  });
  expect(await listed()).toMatchObject([
    { name: 'SalesDB', state: 'RESTORING', location: 'sql-02\\REPORTING' },
  ]);
  await demo.done('log-shipping edit SalesDB --state standby --disconnect-users');
  expect(await listed()).toMatchObject([{ state: 'STANDBY' }]);
  expect(await demo.plan('log-shipping delete SalesDB --drop-database')).toMatchObject({
    risk: 'destructive',
  });
  await demo.done('log-shipping delete SalesDB');
  expect([demo.sent().deleteSecondaryDatabase, await listed()]).toEqual([false, []]);
});

test('an Oracle database follows an SLA domain only if that backs up logs', async () => {
  const demo = await open();
  const follow = 'database set-log-settings ORCLPROD --follow-sla';
  expect(await demo.refusal(follow)).toContain('no SLA domain with log backups');
  await demo.json('sla assign Gold ORCLPROD --yes');
  expect(await demo.json(`${follow} --yes`)).toMatchObject([{ status: 'done' }]);
  expect(demo.sent().bulkUpdateProperties.oracleUpdate).toEqual({
    oracleUpdateCommon: { hasLogConfigFromSla: true },
  });
});
