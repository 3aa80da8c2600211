import { expect, test } from 'vitest';
import { iso, MINUTE } from '#core/base/clock';
import { snapshotsOf, stableUuid, workloadNamed } from '#demo/kit';
import { openConsole, reply } from '#tests/support/console';

async function open(name) {
  const demo = await openConsole();
  const workload = workloadNamed(demo.world, name);
  const snapshots = snapshotsOf(demo.world, workload);
  return {
    ...demo,
    workload,
    snapshots,
    moment: iso(snapshots[1].takenAt + 10 * MINUTE),
    roots: () => demo.mutations().map(({ root }) => root),
    async done(line) {
      const { code, stderr } = await demo.rsctl(`${line} --yes --wait`);
      expect(code, stderr).toBe(0);
    },
  };
}

const HOST = '--host linux-02.acme.example';
const HANA_COPY = 'workload export HANA_PRD --instance HANA_QAS --overwrite';

test.for([
  ['pg-orders', ''],
  ['mysql-shop', ''],
  ['HANA_PRD', ''],
  ['DB2CLAIMS', ''],
  ['mongo-catalog', '--item reviews'],
  ['mongo-sessions', ''],
  ['mongo-ops-prod', '--path /oplogs'],
  ['clickstream', '--path /stage'],
])('%s is restored to a snapshot, and to the very moment, but not past its logs', async ([name, flags]) => {
  const { done, moment, snapshots, world, rsctl, roots } = await open(name);
  const restore = `workload restore ${name} ${flags}`.trim();
  await done(`${restore} --snapshot latest`);
  await done(`${restore} --at ${moment}`);
  const events = JSON.stringify([...world.events.values()].map(({ steps }) => steps));
  for (const time of [iso(snapshots[0].takenAt), moment])
    expect(events).toContain(`restore of ${name} to ${time}`);
  expect((await rsctl(`${restore} --at latest --dry-run`)).code).toBe(0);
  const early = await rsctl(`${restore} --at ${iso(snapshots[15].takenAt + MINUTE)} --yes`);
  expect([early.code, early.stderr, roots().length]).toEqual([2, expect.stringContaining('covers'), 2]);
});

test.for([
  ['pg-orders', HOST, 'pg-orders-restore'],
  ['mysql-shop', '--instance mysql-staging', 'mysql-staging'],
  ['HANA_PRD', '--instance HANA_QAS', 'HANA_QAS'],
  ['mongo-ops-prod', '--instance mongo-ops-test', 'mongo-ops-test'],
  ['clickstream', '--name clicks2 --path /stage', 'clicks2'],
])('an export of %s needs --overwrite, and leaves a copy', async ([name, flags, copy]) => {
  const { done, rsctl, json, roots } = await open(name);
  const line = `workload export ${name} --snapshot latest ${flags}`;
  const refused = await rsctl(`${line} --yes`);
  expect([refused.code, refused.stderr, roots()]).toEqual([
    2,
    expect.stringContaining('Add --overwrite'),
    [],
  ]);
  await done(`${line} --overwrite`);
  expect(await json(`workload get ${copy}`)).toMatchObject({ name: copy });
});

test.for([
  ['mysql-shop', '--instance mysql-shop'],
  ['HANA_PRD', '--instance HANA_PRD'],
  ['mongo-catalog', '--instance mongo-rs0'],
  ['clickstream', '--path /stage'],
])('an export of %s never lands on the original', async ([name, flags]) => {
  const { rsctl, roots } = await open(name);
  const { code, stderr } = await rsctl(
    `workload export ${name} --snapshot latest ${flags} --overwrite --yes`,
  );
  expect([code, stderr, roots()]).toEqual([2, expect.stringContaining('itself'), []]);
});

test.for(['pg-orders', 'mysql-shop'])(
  '%s is mounted at a snapshot and at a moment, and unmounted',
  async (name) => {
    const { done, json, moment, snapshots } = await open(name);
    const mounts = async () => (await json('live-mount list')).filter((mount) => mount.name === name);
    await done(`workload mount ${name} ${HOST} --snapshot latest`);
    await done(`workload mount ${name} ${HOST} --at ${moment}`);
    const both = await mounts();
    expect(both.map(({ recoveryPointAt }) => Date.parse(recoveryPointAt)).sort()).toEqual([
      Date.parse(moment),
      snapshots[0].takenAt,
    ]);
    await done(`live-mount unmount ${both[0].id}`);
    expect(await mounts()).toMatchObject([{ id: both[1].id }]);
  },
);

test('a HANA copy clears the log area, and resets its target even when the recovery fails', async () => {
  const { rsctl, answer, requests, moment, workload } = await open('HANA_PRD');
  answer(
    'recoverSapHanaDatabaseToPointInTime',
    reply({ data: { recoverSapHanaDatabaseToPointInTime: { id: 'x', status: 'FAILED' } } }),
  );
  expect((await rsctl(`${HANA_COPY} --at ${moment} --yes --wait`)).code).toBe(1);
  const calls = requests.filter(({ root }) => /^(un)?configure|^recover/.test(root ?? ''));
  expect(calls.map(({ root }) => root)).toEqual([
    'configureSapHanaRestore',
    'recoverSapHanaDatabaseToPointInTime',
    'unconfigureSapHanaRestore',
  ]);
  const [first, second, third] = calls.map(({ variables }) => variables.input);
  expect(second.config).toEqual({
    dbId: first.id,
    sourceDbConfig: { snappableId: workload.id },
    recoveryPoint: moment,
    shouldInitializeLogArea: true,
  });
  expect(third).toEqual({ id: first.id });
});

test('an incremental HANA backup is reached by its time', async () => {
  const { json, answer, snapshots } = await open('HANA_PRD');
  answer('snapshot', reply({ data: { snapshot: { isSapHanaIncrementalSnapshot: true } } }));
  const [{ variables }] = await json('workload restore HANA_PRD --snapshot latest --dry-run');
  expect(variables.input.config).toMatchObject({
    recoveryPoint: iso(snapshots[0].takenAt),
    shouldInitializeLogArea: false,
  });
});

test('a Db2 copy on another host lets that host in first, and is replaced only on request', async () => {
  const { done, rsctl, roots } = await open('DB2CLAIMS');
  const line = 'workload export DB2CLAIMS --snapshot latest --instance db2test --name test --path /db2';
  await done(line);
  expect(roots()).toEqual(['configureDb2Restore', 'recoverDb2DatabaseToEndOfBackup']);
  expect(await rsctl(`${line} --yes`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('replaces TEST'),
  });
});

test.for(['hana-bw', 'mongo-ops-prod'])('%s is backed up and restored as a whole', async (name) => {
  const { json, done, snapshots } = await open(name);
  const before = snapshots.length;
  await json(`workload backup ${name} --wait`);
  expect(await json(`snapshot list ${name}`)).toHaveLength(before + 1);
  await done(`workload restore ${name} --snapshot latest`);
});

test.for(['HANA_PRD', 'DB2CLAIMS'])(
  '%s reads an archived snapshot from its archive, and downloads it',
  async (name) => {
    const { json, done, snapshots } = await open(name);
    const [, old] = snapshots;
    const id = stableUuid('vault');
    old.copies = [{ kind: 'archive', id, name: 'vault', expiresAt: null }];
    const remote = async () =>
      (await json(`workload restore ${name} --snapshot ${old.id} --dry-run`))[0].variables.input.config
        .remoteLocationId;
    expect(await remote()).toBe(id);
    await done(`snapshot download ${old.id} --sla Gold`);
    expect(await remote()).toBeUndefined();
  },
);

test('Ops Manager, which takes the snapshot before a time, gets the chosen one and not its forerunner', async () => {
  const { done, snapshots, moment, world, mutations } = await open('mongo-ops-prod');
  await done(`workload restore mongo-ops-prod --snapshot ${snapshots[1].id}`);
  const events = JSON.stringify([...world.events.values()].map(({ steps }) => steps));
  expect(events).toContain(`restore of mongo-ops-prod to ${iso(snapshots[1].takenAt)}`);
  await done(`workload restore mongo-ops-prod --at ${moment} --path /oplogs`);
  expect(mutations().at(-1).variables.input.config).toMatchObject({
    restoreTime: moment,
    oplogDumpDirPath: '/oplogs',
  });
});

test("a Cassandra table's snapshots come from its own list, and none passes for clean", async () => {
  const { json, rsctl, done, snapshots, requests, roots } = await open('clickstream');
  const listed = await json('snapshot list clickstream');
  expect(listed.map(({ id }) => id)).toEqual(snapshots.map(({ id }) => id));
  expect(await json(`snapshot list clickstream --since ${iso(snapshots[1].takenAt)}`)).toHaveLength(2);
  expect((await rsctl('snapshot list clickstream --quarantined')).code).toBe(2);
  const clean = await rsctl('workload restore clickstream --snapshot clean --path /stage --yes');
  expect([clean.code, clean.stderr, roots()]).toEqual([2, expect.stringContaining('cannot tell'), []]);
  await done(`workload restore clickstream --snapshot ${listed[2].id} --path /stage`);
  const asked = requests.map(({ root }) => root);
  expect(asked).toContain('cassandraColumnFamily');
  expect(asked.filter((root) => root?.startsWith('snapshotOf'))).toEqual([]);
});

test("a Cassandra table's calendar counts its own snapshots, each day's as not checked", async () => {
  const { json, snapshots } = await open('clickstream');
  const month = iso(snapshots[0].takenAt).slice(0, 7);
  const days = (await json(`snapshot calendar clickstream --month ${month}`)).filter(
    (day) => day.snapshots > 0,
  );
  expect(days.flatMap((day) => Array(day.snapshots).fill(day.date))).toEqual(
    snapshots
      .map(({ takenAt }) => iso(takenAt).slice(0, 10))
      .filter((date) => date.startsWith(month))
      .sort(),
  );
  for (const { flags } of days) expect(flags).toContain('notChecked');
});
