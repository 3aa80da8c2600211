import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOUR, iso, MINUTE } from '#core/base/clock';
import { addWorkload, createRandom, snapshotsOf, stableUuid, workloadNamed } from '#demo/kit';
import { BACKUP_END_LEAD } from '#demo/rooms/workloads/mssql';
import { openConsole, reply } from '#tests/support/console';

async function open(name) {
  const demo = await openConsole();
  const workload = workloadNamed(demo.world, name);
  const snapshots = snapshotsOf(demo.world, workload);
  return {
    ...demo,
    workload,
    snapshots,
    /** A moment between the two newest snapshots. */
    moment: snapshots[1].takenAt + 10 * MINUTE,
    run: (verb, ...flags) => demo.rsctl(['workload', verb, name, ...flags]),
    async done(verb, ...flags) {
      const { code, stderr } = await demo.rsctl(['workload', verb, name, ...flags, '--yes', '--wait']);
      expect(code, stderr).toBe(0);
      return last(demo);
    },
    options(content) {
      const path = join(demo.folder, 'options.json');
      writeFileSync(path, JSON.stringify(content));
      return ['--input', path];
    },
  };
}

const last = (demo) => {
  const { document, variables } = demo.mutations().at(-1);
  return { root: /\{ (\w+)/.exec(document)[1], input: variables.input };
};

const LATEST = ['--snapshot', 'latest'];
const inTokyo = (time) => `${iso(time + 9 * HOUR).slice(0, 19)}+09:00`;

async function unmount(demo, name) {
  const mount = (await demo.json('live-mount list')).filter((row) => row.name === name);
  expect(mount).toHaveLength(1);
  await demo.json(['live-mount', 'unmount', mount[0].id, '--yes', '--wait']);
  expect((await demo.json('live-mount list')).map((row) => row.name)).not.toContain(name);
  expect(last(demo).input.id).toBe(mount[0].id);
  return last(demo).root;
}

describe('SQL Server', () => {
  test('restores to a moment given outside UTC, by the id and not the dagId', async () => {
    const demo = await open('SalesDB');
    expect(await demo.done('restore', '--at', inTokyo(demo.moment))).toEqual({
      root: 'restoreMssqlDatabase',
      input: {
        id: demo.workload.id,
        config: { recoveryPoint: { date: iso(demo.moment) }, finishRecovery: true },
      },
    });
    const listed = demo.requests.find(({ root }) => root === 'snapshotOfASnappableConnection');
    expect(listed.variables.workloadId).not.toBe(demo.workload.id);
  });

  test('shows what is replaced, where and by what', async () => {
    const demo = await open('SalesDB');
    const { stdout } = await demo.run('restore', '--at', iso(demo.moment), '--dry-run', '-o', 'json');
    expect(stdout).toContain(`SalesDB on sql-01\\\\MSSQLSERVER`);
    expect(stdout).toContain(iso(demo.moment).slice(0, 19).replace('T', ' '));
    expect(stdout).toContain(demo.snapshots[1].id);
    expect(demo.mutations()).toEqual([]);
  });

  test('names the nearest points to a moment that no log covers, and they work', async () => {
    const demo = await open('SalesDB');
    const [before, after] = [demo.moment - MINUTE + 250, demo.moment + MINUTE + 750];
    const range = (begin, end) => ({ beginTime: iso(begin), endTime: iso(end), status: 'OK' });
    const data = [range(before - HOUR, before), range(after, after + HOUR)];
    demo.answer('mssqlRecoverableRanges', reply({ data: { mssqlRecoverableRanges: { data } } }));
    const { code, stderr } = await demo.run('restore', '--at', iso(demo.moment), '--yes');
    expect([code, demo.mutations()]).toEqual([2, []]);
    for (const time of [before, after]) {
      expect(stderr).toContain(`--at ${iso(time)}`);
      const { input } = await demo.done('restore', '--at', iso(time));
      expect(input.config.recoveryPoint.date).toBe(iso(time));
    }
  });

  test('beyond the logs, the nearest points are the snapshots on either side', async () => {
    const demo = await open('SalesDB');
    const [later, earlier] = demo.snapshots.slice(-2).map(({ takenAt }) => takenAt);
    const { stderr } = await demo.run('restore', '--at', iso(earlier + HOUR), '--yes');
    expect(stderr.match(/(?<=--at )[^)]+/g)).toEqual([iso(earlier), iso(later)]);
  });

  test("a snapshot's own time needs no logs", async () => {
    const demo = await open('SalesDB');
    const old = demo.snapshots.at(-1);
    old.takenAt += 400;
    const { input } = await demo.done('restore', '--at', iso(old.takenAt - 400));
    expect(input.config.recoveryPoint).toEqual({ date: iso(old.takenAt - BACKUP_END_LEAD) });
  });

  test('refuses a moment that rests on a quarantined or corrupted snapshot', async () => {
    const demo = await open('SalesDB');
    const at = ['--at', iso(demo.moment)];
    demo.snapshots[1].isQuarantined = true;
    expect((await demo.run('restore', ...at, '--yes')).stderr).toContain('--allow-quarantined');
    expect(demo.mutations()).toEqual([]);
    await demo.done('restore', ...at, '--allow-quarantined');
    demo.snapshots[1].isCorrupted = true;
    expect((await demo.run('restore', ...at, '--yes', '--allow-quarantined')).stderr).toContain('corrupted');
    expect(demo.mutations()).toHaveLength(1);
  });

  test('exports to an instance by name, and overwrites only when told to', async () => {
    const demo = await open('SalesDB');
    const flags = [...LATEST, '--name', 'SalesCopy', '--instance', 'sql-02\\reporting', '--path', 'D:\\Data'];
    const { root, input } = await demo.done('export', ...flags);
    expect([root, input.id]).toEqual(['exportMssqlDatabase', demo.workload.id]);
    expect(input.config).toMatchObject({ allowOverwrite: false, targetLogFilePath: 'D:\\Data' });
    expect(workloadNamed(demo.world, 'SalesCopy').location).toBe('sql-02\\REPORTING');
    const plan = await demo.run(
      'export',
      ...flags,
      ...demo.options({ allowOverwrite: true }),
      '--dry-run',
      '-o',
      'json',
    );
    expect(plan.stdout).toContain('destructive');
  });

  test.for(['--dry-run', '--yes'])('refuses a misspelt key of --input under %s', async (flag) => {
    const demo = await open('SalesDB');
    const flags = [...LATEST, '--name', 'SalesCopy', '--path', 'D:\\Data', flag];
    const { code, stderr } = await demo.run('export', ...flags, ...demo.options({ alowOverwrite: true }));
    expect(code).toBe(2);
    expect(stderr).toContain('no key "alowOverwrite" in input.config');
    expect(stderr).toMatch(/Did you mean "?allowOverwrite/);
    expect(demo.mutations()).toEqual([]);
  });

  test('mounts and unmounts', async () => {
    const demo = await open('SalesDB');
    const { root, input } = await demo.done('mount', '--at', iso(demo.moment), '--name', 'SalesLook');
    expect([root, input.id]).toEqual(['createMssqlLiveMount', demo.workload.id]);
    expect(await unmount(demo, 'SalesLook')).toBe('deleteMssqlLiveMount');
  });
});

describe('Oracle', () => {
  test('restores to a moment or to a snapshot', async () => {
    const demo = await open('ORCLPROD');
    expect(await demo.done('restore', '--at', inTokyo(demo.moment))).toEqual({
      root: 'instantRecoverOracleSnapshot',
      input: { id: demo.workload.id, config: { recoveryPoint: { timestampMs: demo.moment } } },
    });
    const { input } = await demo.done('restore', ...LATEST);
    expect(input.config.recoveryPoint).toEqual({ snapshotId: demo.snapshots[0].id });
  });

  test('exports to a RAC, and treats its own host and name as an overwrite', async () => {
    const demo = await open('ORCLPROD');
    const { root, input } = await demo.done('export', ...LATEST, '--host', 'ora-rac', '--name', 'CLONE');
    expect([root, input.request.id]).toEqual(['exportOracleDatabase', demo.workload.id]);
    expect(workloadNamed(demo.world, 'CLONE').location).toBe('ora-rac');
    const planFor = async (host) =>
      (await demo.run('export', ...LATEST, '--host', host, '--dry-run', '-o', 'json')).stdout;
    expect(await planFor(demo.workload.location)).toContain('destructive');
    expect(await planFor('ora-rac')).not.toContain('destructive');
  });

  test('--input cannot move the point', async () => {
    const demo = await open('ORCLPROD');
    const options = demo.options({ shouldRecoverToLatestFromRedo: true });
    expect((await demo.run('restore', ...LATEST, ...options, '--yes')).code).toBe(2);
    expect(demo.mutations()).toEqual([]);
  });

  test.each(['ORCLPROD', 'ORCL_DG'])('mounts and unmounts %s', async (name) => {
    const demo = await open(name);
    const { root, input } = await demo.done('mount', ...LATEST, '--host', 'ora-test-01', '--name', 'LOOK');
    const { id } = demo.workload;
    const named = name === 'ORCL_DG' ? stableUuid(id, 'PRIMARY') : id;
    expect([root, input.request.id]).toEqual(['mountOracleDatabase', named]);
    expect(await unmount(demo, 'LOOK')).toBe('deleteOracleMount');
  });

  test('a Data Guard group is backed up and restored through its primary, which the review names', async () => {
    const demo = await open('ORCL_DG');
    const primary = stableUuid(demo.workload.id, 'PRIMARY');
    for (const line of ['workload backup ORCL_DG', 'workload backup ORCL_DG --log']) {
      const { code, stderr } = await demo.rsctl(`${line} --wait`);
      expect([code, last(demo).input.id], stderr).toEqual([0, primary]);
    }
    expect((await demo.run('restore', ...LATEST)).stderr).toContain(`ORCL_DG_MAIN, the primary (${primary})`);
  });

  test.for([
    ['no', ['PHYSICAL_STANDBY', '']],
    ['more than one', ['PRIMARY', 'Primary']],
  ])('a Data Guard group with %s primary is refused, with its members', async ([count, roles]) => {
    const demo = await open('ORCL_DG');
    const nodes = roles.map((dbRole, at) => ({
      id: `id-${at}`,
      dbUniqueName: `DG${at}`,
      dbRole,
      isRelic: false,
    }));
    const descendantConnection = { nodes, count: 2, pageInfo: { hasNextPage: false } };
    demo.answer('oracleDataGuardGroup', (response, { body }) =>
      body.includes('descendantConnection')
        ? reply({ data: { oracleDataGuardGroup: { descendantConnection } } })(response)
        : false,
    );
    for (const flags of [['backup'], ['backup', '--log'], ['restore', ...LATEST]]) {
      const { code, stderr } = await demo.run(...flags, '--yes');
      expect([code, stderr]).toEqual([2, expect.stringMatching(`has ${count} primary[^]*id-0.*id-1`)]);
    }
    expect(demo.mutations()).toEqual([]);
  });

  test("a Data Guard member that is the target is sent as it is, with its group's snapshot", async () => {
    const demo = await open('ORCL_DG');
    const id = stableUuid(demo.workload.id, 'PHYSICAL_STANDBY');
    const spec = {
      id,
      name: 'ORCL_DG_DR',
      objectType: 'OracleDatabase',
      cluster: demo.workload.cluster.name,
    };
    addWorkload(demo.world, spec, createRandom(1, id));
    await demo.json(`workload restore ${id} --snapshot latest --yes`);
    const recoveryPoint = { snapshotId: demo.snapshots[0].id };
    expect(last(demo).input).toMatchObject({ id, config: { recoveryPoint } });
    await demo.json(`workload backup ${id}`);
    expect(last(demo).input.id).toBe(id);
  });
});

test("Exchange mounts by the snapshot's id, for the chosen server alone", async () => {
  const demo = await open('MailboxDB01');
  expect(await demo.done('mount', ...LATEST, '--host', 'exch-dr-01')).toEqual({
    root: 'createExchangeMount',
    input: {
      id: demo.snapshots[0].id,
      clusterUuid: demo.workload.cluster.id,
      config: { smbValidIps: ['10.1.40.12'] },
    },
  });
  expect(await unmount(demo, 'MailboxDB01')).toBe('deleteExchangeSnapshotMount');
});

describe('cloud instances', () => {
  test.each([
    ['api-prod', 'startRestoreAwsNativeEc2InstanceSnapshotJob', 'shouldPowerOn'],
    ['az-portal-01', 'startRestoreAzureNativeVirtualMachineJob', 'shouldPowerOn'],
    ['gce-ml-01', 'gcpNativeRestoreGceInstance', 'shouldStartRestoredInstance'],
  ])('restores %s', async (name, root, power) => {
    const demo = await open(name);
    expect(await demo.done('restore', '--at', inTokyo(demo.moment), '--no-power-on')).toMatchObject({
      root,
      input: { snapshotId: demo.snapshots[1].id, [power]: false },
    });
  });

  test.each([
    ['api-prod', 'startEc2InstanceSnapshotExportJob', { subnetId: 'subnet-1', securityGroupIds: ['sg-1'] }],
    ['az-portal-01', 'startExportAzureNativeVirtualMachineJob', { subnetNativeId: '/subnets/a' }],
    ['gce-ml-01', 'gcpNativeExportGceInstance', {}],
  ])('exports %s, naming what it cannot default', async (name, root, options) => {
    const demo = await open(name);
    const flags = [...LATEST, '--name', 'copy-01'];
    const bare = await demo.run('export', ...flags, '--dry-run');
    expect(/needs (.*), which/.exec(bare.stderr)?.[1].split(' and ') ?? []).toEqual(Object.keys(options));
    expect(await demo.done('export', ...flags, ...demo.options(options))).toMatchObject({
      root,
      input: { snapshotId: demo.snapshots[0].id, ...options },
    });
    expect(workloadNamed(demo.world, 'copy-01').objectType).toBe(demo.workload.objectType);
  });

  test('an empty job id is a refusal with a reason, and unknown without', async () => {
    const demo = await open('api-stopped');
    const restore = () => demo.run('restore', ...LATEST, '--yes');
    expect((await restore()).code).toBe(1);
    const root = 'startRestoreAwsNativeEc2InstanceSnapshotJob';
    demo.answer(root, reply({ data: { [root]: { jobId: '', error: '' } } }));
    const { code, stdout, stderr } = await restore();
    expect([code, stdout + stderr]).toEqual([6, expect.stringContaining('no job')]);
  });
});
