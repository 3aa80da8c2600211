import { describe, expect, test } from 'vitest';
import { assertRecoverable, selectSnapshot } from '#core/workloads/snapshots/select';
import { snapshotsOf } from '#demo/kit';
import { openConsole, reply } from '#tests/support/console';

const answerWith = (root, value) => reply({ data: { [root]: value } });

describe('choosing a snapshot', () => {
  test('latest and --at, with a time outside UTC, on a database listed under its dagId', async () => {
    const { json } = await openConsole();
    const [newest, second, third] = await json('snapshot list SalesDB');
    expect((await json('snapshot get latest --workload SalesDB')).id).toBe(newest.id);
    const inTokyo = (time) => `${new Date(time + 9 * 36e5).toISOString().slice(0, 19)}+09:00`;
    const time = Date.parse(second.takenAt);
    expect((await json(`snapshot get --workload SalesDB --at ${inTokyo(time)}`)).id).toBe(second.id);
    expect((await json(`snapshot get --workload SalesDB --at ${inTokyo(time - 1000)}`)).id).toBe(third.id);
    expect((await json(`snapshot get ${third.id} --workload SalesDB`)).id).toBe(third.id);
  });

  test('a selector that is incomplete, contradictory or ambiguous changes nothing', async () => {
    const { rsctl, json, mutations } = await openConsole();
    const { id } = await json('snapshot get latest --workload app-01');
    const codes = {
      latest: 2,
      '--workload app-01': 2,
      '--at 1d': 2,
      [`${id} --workload app-01 --at 1d`]: 2,
      [`${id} --workload SalesDB`]: 2,
      [`${id} --cluster tokyo-01`]: 2,
      'latest --workload web-01': 3,
      '--workload app-01 --at 2001-01-01': 3,
      nonsense: 3,
    };
    for (const [words, code] of Object.entries(codes))
      expect((await rsctl(`legal-hold place ${words}`)).code, words).toBe(code);
    expect(mutations()).toEqual([]);
  });

  test('a bad newest snapshot is refused, not skipped', async () => {
    const rows = [
      { id: 'new', date: '2026-01-02T00:00:00Z', isCorrupted: true },
      { id: 'old', date: '2026-01-01T00:00:00Z' },
    ];
    const session = { display: { exactTime: String }, api: { with: () => ({ pages: () => [{ rows }] }) } };
    await expect(selectSnapshot(session, { id: 'vm', name: 'vm' }, {}, 'latest')).rejects.toThrow(
      'corrupted',
    );
    expect(() => assertRecoverable({ isQuarantined: true }, false)).toThrow('quarantined');
    expect(assertRecoverable({ isQuarantined: true }, true)).toHaveLength(1);
  });
});

test('filters by flag', async () => {
  const { json } = await openConsole();
  const all = await json('snapshot list fileserver-01');
  expect(await json('snapshot list fileserver-01 --quarantined')).toEqual(all.slice(0, 1));
  expect(await json('snapshot list fileserver-01 --no-anomalous')).toEqual(all.slice(2));
  expect(await json('snapshot list SalesDB --legal-hold')).toHaveLength(2);
});

describe('calendar', () => {
  test("counts by the user's own days, with what was missed", async () => {
    const { json, rsctl } = await openConsole();
    const env = { TZ: 'Asia/Tokyo' };
    const dates = (await json('snapshot list billing-01')).map(({ takenAt }) =>
      new Date(Date.parse(takenAt) + 9 * 36e5).toISOString().slice(0, 10),
    );
    const days = await json('snapshot calendar billing-01', { env });
    for (const day of days) expect(day.snapshots).toBe(dates.filter((date) => date === day.date).length);
    expect(days.reduce((total, day) => total + day.missed, 0)).toBe(3);
    expect((await rsctl('snapshot calendar billing-01 -o table')).stdout).toMatch(/●6 +·!.*! Missing/s);
    expect((await json('snapshot calendar api-prod'))[0].missed).toBeNull();
  });

  test('puts each date under its weekday', async () => {
    const { rsctl } = await openConsole();
    const { stdout } = await rsctl('snapshot calendar app-01 --month 2024-02 -o table');
    expect(stdout).toMatch(/^ {30}1 +2 +3 +4$/m);
    expect(stdout).toMatch(/^26 +27 +28 +29$/m);
    expect((await rsctl('snapshot calendar app-01 --month 2024-13')).code).toBe(2);
  });
});

describe('retention', () => {
  test('forever, then shorter, which is destructive', async () => {
    const { rsctl, json, mutations } = await openConsole();
    const change = 'snapshot retention latest --workload app-01';
    expect((await rsctl(change)).code).toBe(2);
    await json(`${change} --forever --note why --yes`);
    const { id, isKeptForever, note } = await json('snapshot get latest --workload app-01');
    expect([isKeptForever, note]).toEqual([true, 'why']);
    expect((await rsctl(`${change} --forever`)).stdout).toContain('unchanged');
    expect((await rsctl(`${change} --sla Gold`)).stderr).toMatch(/destructive.*shortens/s);
    await json(`${change} --sla Gold --yes`);
    expect(mutations().at(-1).variables).toEqual({
      snapshotFids: [id],
      globalSlaAssignType: 'protectWithSlaId',
      globalSlaOptionalFid: (await json('sla get Gold')).id,
    });
  });

  test('a lock cannot be shortened, and a change that does not show is pending', async () => {
    const { rsctl, answer, mutations } = await openConsole();
    expect((await rsctl('snapshot retention latest --workload LedgerDB --sla Bronze --yes')).code).toBe(2);
    expect(mutations()).toEqual([]);
    answer('assignRetentionSLAToSnapshots', answerWith('assignRetentionSLAToSnapshots', { success: true }));
    expect((await rsctl('snapshot retention latest --workload app-01 --forever --yes')).code).toBe(8);
  });
});

describe('legal hold', () => {
  test.each(['SalesDB', 'api-prod'])('is placed on %s, listed and removed', async (name) => {
    const { rsctl, json, mutations } = await openConsole();
    const { id, workloadId } = await json(`snapshot get latest --workload ${name}`);
    await json(`legal-hold place latest --workload ${name} --note case-1`);
    const hold = expect.objectContaining({ id, workloadId, note: 'case-1', heldAt: expect.any(String) });
    expect(await json('legal-hold list')).toContainEqual(hold);
    expect(await json(`legal-hold list --workload ${name}`)).toContainEqual(hold);
    expect((await rsctl(`legal-hold remove ${id}`)).code).toBe(2);
    await json(`legal-hold remove ${id} --note closed --yes`);
    expect(mutations()[1].variables.input).toEqual({ snapshotIds: [id], userNote: 'closed' });
    expect(await json('legal-hold list')).toHaveLength(4);
  });

  test('an id left out of the reply is a failure', async () => {
    const { rsctl, json, answer } = await openConsole();
    const [a, b] = await json('snapshot list app-01');
    answer('createLegalHold', answerWith('createLegalHold', { snapshotIds: [] }), { times: 1 });
    expect((await rsctl(`legal-hold place ${a.id} ${b.id}`)).code).toBe(7);
  });

  test('a cluster that fails makes the list incomplete', async () => {
    const { rsctl, answer } = await openConsole();
    const failure = reply({ errors: [{ message: 'disconnected' }] });
    answer('snappablesWithLegalHoldSnapshotsSummary', (response, seen) =>
      seen.variables.input.clusterUuid ? false : failure(response, seen),
    );
    expect(await rsctl('legal-hold list')).toMatchObject({
      code: 7,
      stdout: expect.stringContaining('SalesDB'),
    });
  });
});

describe('delete', () => {
  test('removes just that snapshot', async () => {
    const { json } = await openConsole();
    const [first, ...rest] = await json('snapshot list old-intranet');
    await json(`snapshot delete ${first.id} --yes`);
    expect(await json('snapshot list old-intranet')).toEqual(rest);
  });

  test('managed, locked and held snapshots are refused before anything is sent', async () => {
    const { rsctl, json, mutations } = await openConsole();
    const [held] = await json('legal-hold list --workload SalesDB');
    const reasons = {
      'latest --workload app-01': 'manages',
      'latest --workload LedgerDB': 'locked',
      [held.id]: 'hold',
    };
    for (const [target, reason] of Object.entries(reasons))
      expect((await rsctl(`snapshot delete ${target} --yes`)).stderr).toContain(reason);
    expect(mutations()).toEqual([]);
  });

  test.each([
    [false, 1],
    [true, 8],
  ])('success: %s, with the snapshot still there, is not done', async (success, code) => {
    const { rsctl, answer } = await openConsole();
    answer('deleteUnmanagedSnapshots', answerWith('deleteUnmanagedSnapshots', { success }));
    expect((await rsctl('snapshot delete latest --workload old-intranet --yes')).code).toBe(code);
  });
});

describe('download', () => {
  test.each([
    ['VmwareVirtualMachine', 'vault', 'vmwareDownloadSnapshotFromLocation', true],
    ['K8S_PROTECTION_SET', 'vault', 'downloadK8sSnapshotFromLocation', true],
    ['OPENSTACK_VIRTUAL_MACHINE', 'vault', 'downloadOpenstackSnapshotFromLocation', true],
    ['HypervVirtualMachine', 'dr', 'downloadHypervSnapshotFromLocation', true],
    ['HypervVirtualMachine', 'vault', 'downloadHypervVirtualMachineSnapshot', false],
    ['NutanixVirtualMachine', 'dr', 'downloadNutanixVmFromLocation', true],
    ['NutanixVirtualMachine', 'vault', 'downloadNutanixSnapshot', false],
    ['LinuxFileset', 'dr', 'downloadFilesetSnapshotFromLocation', true],
    ['LinuxFileset', 'vault', 'downloadFilesetSnapshot', false],
    ['Mssql', 'vault', 'downloadFromArchiveV2', true],
    ['OracleDatabase', 'vault', 'downloadOracleSnapshotFromLocationV2', true],
    ['ExchangeDatabase', 'vault', 'downloadExchangeSnapshotV2', true],
    ['ACTIVE_DIRECTORY_DOMAIN_CONTROLLER', 'vault', 'downloadActiveDirectorySnapshotFromLocation', true],
  ])('%s from %s sends %s', async (type, location, root, takesSla) => {
    const { rsctl, json, world, mutations } = await openConsole();
    const workload = [...world.workloads.values()].find(
      (one) => one.objectType === type && one.history.count > 3,
    );
    const snapshot = snapshotsOf(world, workload)[2];
    snapshot.copies = [
      { kind: 'replica', id: 'dr-id', name: 'dr', expiresAt: null },
      { kind: 'archive', id: 'vault-id', name: 'vault', expiresAt: null },
    ];
    const line = `snapshot download ${snapshot.id} --location ${location} --wait`;
    expect((await rsctl(line)).stderr).toContain('kept forever');
    if (!takesSla) expect((await rsctl(`${line} --sla Gold`)).code).toBe(2);
    await json(`${line} ${takesSla ? '--sla Gold' : '--yes'}`);
    expect(mutations().map(({ document }) => document)).toEqual([expect.stringContaining(`{ ${root}(`)]);
    const { copies } = await json(`snapshot get ${snapshot.id}`);
    expect([copies[0].kind, copies[0].expiresAt !== null]).toEqual(['primary', takesSla]);
  });

  test('a local snapshot, an unknown place and an unsupported type send nothing', async () => {
    const { rsctl, mutations } = await openConsole();
    expect((await rsctl('snapshot download latest --workload app-01')).stdout).toContain('unchanged');
    expect(await rsctl('snapshot download --workload app-01 --at 15d --location moon')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('s3-archive-eu'),
    });
    expect((await rsctl('snapshot download latest --workload api-prod')).code).toBe(2);
    expect(mutations()).toEqual([]);
  });
});
