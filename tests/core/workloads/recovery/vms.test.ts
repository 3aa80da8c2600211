import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const lastInput = ({ requests }, root) => requests.findLast((seen) => seen.root === root).variables.input;

const FRANKFURT = 'web-01 --cluster frankfurt-01';
const HYPERV = 'web-01 --type hyperv';

test.for([
  [FRANKFURT, 'restore', '', 'vsphereVmInitiateInPlaceRecovery'],
  [FRANKFURT, 'export', '--host esx-fra-02 --datastore datastore1', 'vsphereVmExportSnapshotV3'],
  [FRANKFURT, 'mount', '', 'vsphereVmInitiateLiveMountV2'],
  [HYPERV, 'restore', '', 'inplaceExportHypervVirtualMachine'],
  [HYPERV, 'export', '--host hv-lon-02 --path D:/Exports', 'exportHypervVirtualMachine'],
  [HYPERV, 'mount', '', 'createHypervVirtualMachineSnapshotMount'],
  ['ahv-build-01', 'restore', '--datastore recovery', 'inplaceExportNutanixSnapshot'],
  ['ahv-build-01', 'export', '--host ahv-lon --datastore recovery', 'exportNutanixSnapshot'],
  ['ahv-build-01', 'mount', '', 'mountNutanixSnapshotV1'],
])('%s: %s sends its own mutation with the right id', async ([target, verb, flags, root]) => {
  const server = await openConsole();
  const vm = await server.json(`workload get ${target}`);
  const [, snapshot] = await server.json(`snapshot list ${vm.id}`);
  const name = verb === 'restore' ? '' : '--name rescued';
  const line = `workload ${verb} ${target} --snapshot ${snapshot.id} ${flags} ${name} --yes --wait`;
  expect(await server.json(line.replace(/ +/g, ' '))).toMatchObject([{ status: 'succeeded' }]);
  expect(server.mutations()).toHaveLength(1);
  expect(lastInput(server, root)).toMatchObject(
    root.startsWith('vsphere')
      ? { id: vm.id, config: { requiredRecoveryParameters: { snapshotId: snapshot.id } } }
      : { id: snapshot.id },
  );
  if (verb === 'export') expect(await server.json('workload get rescued')).toMatchObject({ type: vm.type });
  if (verb === 'mount') {
    expect(await server.json('live-mount get rescued')).toMatchObject({
      sourceId: vm.id,
      status: 'POWERED_OFF',
      recoveryPointAt: snapshot.takenAt,
    });
  }
});

test('a time outside UTC finds the snapshot at or before that moment', async () => {
  const { json, rsctl } = await openConsole();
  const [, wanted, older] = await json('snapshot list app-01');
  const inTokyo = (time) => new Date(time + 9 * 3_600_000).toISOString().replace(/\.\d+Z/, '+09:00');
  const planAt = async (time) =>
    (await rsctl(`workload restore app-01 --at ${inTokyo(time)} --dry-run`)).stdout;
  expect(await planAt(Date.parse(wanted.takenAt))).toContain(wanted.id);
  expect(await planAt(Date.parse(wanted.takenAt) - 1000)).toContain(older.id);
});

test('a primary is restored in place, and its replica only copied on its own cluster', async () => {
  const server = await openConsole();
  const [replica] = await server.json('workload list --name crm-01 --state replica');
  const [primary] = await server.json('workload list --name crm-01 --state active');
  await server.json('workload restore crm-01 --snapshot latest --yes');
  expect(lastInput(server, 'vsphereVmInitiateInPlaceRecovery').id).toBe(primary.id);

  const run = (verb, flags) => server.rsctl(`workload ${verb} ${replica.id} --snapshot latest ${flags}`);
  expect((await run('restore', '--yes')).stderr).toContain('a replica cannot be restored in place');
  expect((await run('mount', '--yes')).stderr).toContain('Choose from: esx-tyo-01, esx-tyo-02');
  expect((await run('mount', '--host esx-lon-01 --yes')).code).toBe(3);
  expect((await run('mount', '--host esx-tyo-01 --dry-run')).stdout).toContain('the replica on tokyo-01');
  expect(server.mutations()).toHaveLength(1);
});

test('a relic can be mounted but not restored', async () => {
  const { json, rsctl } = await openConsole();
  const [{ id }] = await json('workload list --name old-intranet');
  expect((await rsctl(`workload restore ${id} --snapshot latest --yes`)).stderr).toContain('source is gone');
  expect((await rsctl(`workload mount ${id} --snapshot latest --host esx-lon-01 --yes`)).code).toBe(0);
});

test('nothing is sent for a request that is unclear or unsafe', async () => {
  const { rsctl, mutations } = await openConsole();
  for (const [line, code, message] of [
    ['restore web-01 --snapshot latest --yes', 3, 'fits 3 objects'],
    ['restore app-01 --yes', 2, '--snapshot'],
    ['restore app-01 --snapshot latest', 2, '--yes'],
    ['restore fileserver-01 --snapshot latest --yes', 2, '--allow-quarantined'],
    ['restore "Acme Okta" --snapshot latest --yes', 2, 'no public call to recover this type'],
    ['mount app-01 --snapshot latest --instance SQL1 --yes', 2, '--instance does not apply'],
    [`restore ${HYPERV} --snapshot latest --no-power-on --yes`, 2, '--no-power-on does not apply'],
    [`export ${HYPERV} --snapshot latest --yes`, 2, '--path is required'],
    ['export app-01 --snapshot latest --host esx-lon-01 --yes', 2, 'lon-ssd-01'],
  ]) {
    expect(await rsctl(`workload ${line}`)).toMatchObject({ code, stderr: expect.stringContaining(message) });
  }
  expect(mutations()).toEqual([]);
});

test('an allowed quarantined snapshot is still warned of', async () => {
  const { rsctl } = await openConsole();
  const { stdout } = await rsctl(
    'workload restore fileserver-01 --snapshot latest --allow-quarantined --dry-run',
  );
  expect(stdout).toMatch(/Recovery point[^]*Replaces[^]*may hold malware/);
});

test('--input adds options, but cannot move the target or the recovery point', async () => {
  const server = await openConsole();
  const mountWith = (text) => {
    writeFileSync(join(server.folder, 'more.yaml'), text);
    return server.rsctl('workload mount app-01 --snapshot latest --name copy --input more.yaml --yes');
  };
  for (const text of [
    'requiredRecoveryParameters: { recoveryPoint: "2020-01-01T00:00:00Z" }',
    'requiredRecoveryParameters: null',
    'mountExportSnapshotJobCommonOptionsV2: null',
    'hostId: another',
    'id: another',
  ])
    expect((await mountWith(text)).stderr).toContain('--input may not change');
  expect(server.mutations()).toEqual([]);
  await mountWith('vlan: 7\nmountExportSnapshotJobCommonOptionsV2:\n  keepMacAddresses: true');
  expect(lastInput(server, 'vsphereVmInitiateLiveMountV2').config).toMatchObject({
    vlan: 7,
    mountExportSnapshotJobCommonOptionsV2: { vmName: 'copy', keepMacAddresses: true },
  });
});

test('a reply without a job is unknown', async () => {
  const { rsctl, answer } = await openConsole();
  const root = 'vsphereVmInitiateInPlaceRecovery';
  answer(root, reply({ data: { [root]: { id: '', status: 'QUEUED' } } }));
  expect((await rsctl('workload restore app-01 --snapshot latest --yes')).code).toBe(6);
});

describe('live mounts', () => {
  test('--older-than finds the forgotten one', async () => {
    const { json } = await openConsole();
    expect(await json('live-mount list --older-than 30d')).toMatchObject([{ name: 'billing-01-audit' }]);
  });

  test.for([
    ['billing-01-audit', 'power-off', 'POWERED_OFF'],
    ['web-01-patch-test', 'power-on', 'POWERED_ON'],
    ['ahv-build-01-check', 'power-off', 'POWERED_OFF'],
  ])('%s takes %s, and is unmounted', async ([name, verb, status]) => {
    const { json, rsctl } = await openConsole();
    expect(await json(`live-mount ${verb} ${name} --yes`)).toMatchObject([{ status: 'done' }]);
    expect(await json(`live-mount get ${name}`)).toMatchObject({ status });
    expect(await json(`live-mount ${verb} ${name} --yes`)).toMatchObject([{ status: 'unchanged' }]);
    await json(`live-mount unmount ${name} --yes --wait`);
    expect((await rsctl(`live-mount get ${name}`)).code).toBe(3);
  });

  test('a power change that has not happened yet is not done', async () => {
    const { rsctl, answer } = await openConsole();
    const root = 'vsphereVmPowerOnOffLiveMount';
    answer(root, reply({ data: { [root]: { powerStatus: 'ON' } } }));
    expect((await rsctl('live-mount power-off billing-01-audit --yes')).code).toBe(8);
  });

  test('a migrated mount becomes a VM, where its type allows', async () => {
    const { json, rsctl } = await openConsole();
    await json('live-mount migrate billing-01-audit --datastore lon-bulk-01 --yes --wait');
    await json('live-mount migrate ahv-build-01-check --yes --wait');
    expect(await json('workload list --name billing-01-audit')).toHaveLength(1);
    expect(await json('live-mount list --type nutanix')).toEqual([]);
    expect((await rsctl('live-mount migrate web-01-patch-test --yes')).stderr).toContain(
      'cannot be migrated',
    );
  });

  test("one type's failure neither hides the others nor passes for complete", async () => {
    const { rsctl, answer, json } = await openConsole();
    const { id } = await json('live-mount get billing-01-audit');
    answer('hypervMounts', graphqlError(403, 'Not allowed'));
    expect(await rsctl('live-mount list')).toMatchObject({
      code: 7,
      stdout: expect.stringContaining('billing-01-audit'),
      stderr: expect.stringContaining('Hyper-V VM'),
    });
    expect((await rsctl('live-mount unmount billing-01-audit --yes')).code).toBe(1);
    expect((await rsctl(`live-mount unmount ${id} --yes`)).code).toBe(0);
  });
});
