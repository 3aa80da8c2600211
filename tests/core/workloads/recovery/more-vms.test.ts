import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';

const NOW = '--snapshot latest --yes --wait';
const DONE = [{ status: 'succeeded' }];

test.for([
  ['app-01', 'vsphere'],
  ['web-01', 'hyperv'],
])('an instant recovery of %s leaves a live mount of its name', async ([name, type]) => {
  const { json } = await openConsole();
  expect(await json(`workload restore ${name} --type ${type} --instant ${NOW}`)).toMatchObject(DONE);
  expect(await json(`live-mount list --type ${type}`)).toContainEqual(
    expect.objectContaining({ name, status: 'POWERED_ON' }),
  );
});

test.for([
  ['app-01', 'vsphere'],
  ['web-01', 'hyperv'],
  ['ahv-build-01', 'nutanix'],
])('the disks of %s are mounted, have no power, and are unmounted', async ([name, type]) => {
  const { json, rsctl } = await openConsole();
  expect(await json(`workload mount ${name} --type ${type} --attach-to ${name} ${NOW}`)).toMatchObject(DONE);
  expect((await rsctl(`live-mount power-off ${name}-disks --yes`)).stderr).toContain('only disks');
  expect(await json(`live-mount unmount ${name}-disks --yes --wait`)).toMatchObject(DONE);
  expect(await json(`live-mount list --name ${name}-disks`)).toEqual([]);
});

test.for([
  ['mount app-01 --item a', '--item needs --attach-to'],
  ['mount app-01 --attach-to app-01 --name b', 'takes no --name'],
  ['mount app-01 --attach-to app-01 --item a', 'app-01.vmdk, app-01_1.vmdk'],
  ['mount app-01 --attach-to pos-austin-01', 'no vSphere VM on london-01'],
  ['export pve-lab-01 --node-id pve1', '"pve1" is not an id'],
])('%s is refused', async ([line, text]) => {
  const { rsctl, mutations } = await openConsole();
  expect((await rsctl(`workload ${line} ${NOW}`)).stderr).toContain(text);
  expect(mutations()).toEqual([]);
});

test('--at is that very moment only while the VM keeps every write', async () => {
  const { json, world } = await openConsole();
  const at = new Date(world.anchor - 7 * 60_000).toISOString();
  const pointOf = async (flags) =>
    (await json(`workload mount ${flags} --dry-run`))[0].variables.input.config.requiredRecoveryParameters;
  expect(await pointOf(`trading-01 --at ${at}`)).toEqual({ recoveryPoint: at });
  expect(await pointOf('trading-01 --at 2d')).toEqual({ snapshotId: expect.any(String) });
  expect(await pointOf(`app-01 --at ${at}`)).toEqual({ snapshotId: expect.any(String) });
  expect(await json(`workload restore trading-01 --at ${at} --yes --wait`)).toMatchObject(DONE);
});

/** A console on which the oldest snapshot of a workload is left only in its archive. */
async function archived(name) {
  const demo = await openConsole();
  const { id } = (await demo.json(`snapshot list ${name}`)).at(-1);
  const { snapshots } = [...demo.world.workloads.values()].find((one) => one.name === name);
  const snapshot = snapshots.find((one) => one.id === id);
  snapshot.copies = snapshot.copies.filter(({ kind }) => kind === 'archive');
  return { json: demo.json, id, snapshot };
}

test('a FusionCompute snapshot comes back from its archive', async () => {
  const { json, id, snapshot } = await archived('fc-billing-01');
  expect(await json(`snapshot download ${id} --sla Gold --yes --wait`)).toMatchObject(DONE);
  expect(snapshot.copies.map(({ kind }) => kind)).toEqual(['local', 'archive']);
});

test('files of a snapshot that only an archive holds are restored from there', async () => {
  const { json, id, snapshot } = await archived('app-01');
  const line = `file restore app-01 /etc/hosts --snapshot ${id}`;
  expect(await json(`${line} --dry-run`)).toMatchObject([
    {
      operation: 'vsphereSnapshotRestoreFilesFromLocation',
      variables: { input: { snapshotFid: id, locationId: snapshot.copies[0].id } },
    },
  ]);
  expect(await json(`${line} --yes --wait`)).toMatchObject(DONE);
});

test.for([
  ['restore', 'restoreNutanixVmSnapshotFilesFromArchivalLocation'],
  ['download', 'downloadFilesNutanixSnapshotFromArchivalLocation'],
])("file %s takes a Nutanix VM's archived files from the archive", async ([verb, operation]) => {
  const { json, id, snapshot } = await archived('ahv-build-01');
  const line = `file ${verb} ahv-build-01 /etc/hosts --snapshot ${id}`;
  expect(await json(`${line} --dry-run`)).toMatchObject([
    { operation, variables: { input: { snapshotId: id, locationId: snapshot.copies[0].id } } },
  ]);
  expect(await json(`${line} --yes --wait`)).toMatchObject(DONE);
});

test.for([
  'workload backup tenant-vapp --yes --wait',
  'workload backup fc-billing-01 --yes --wait',
  `workload restore tenant-vapp ${NOW}`,
  `file restore nova-batch-01 /etc/hosts ${NOW}`,
  `file restore fc-billing-01 /etc/hosts ${NOW}`,
  `file download fc-billing-01 /etc/hosts ${NOW}`,
])('%s is followed to its end', async (line) => {
  expect(await (await openConsole()).json(line)).toMatchObject(DONE);
});

test.for([
  'fc-billing-01 --host cna-lon-01 --datastore lon-ssd-01',
  'pve-lab-01 --node-id 3b9d6c1e-52a7-4f08-b6d4-7c0e9a1f5d23 --network-id 8e2f4a70-1c6b-4d95-a3e8-5b7d0c9f2e41',
])('an export of %s makes a VM', async (flags) => {
  const { json } = await openConsole();
  expect(await json(`workload export ${flags} --name rescued ${NOW}`)).toMatchObject(DONE);
  expect(await json('workload get rescued')).toMatchObject({ name: 'rescued' });
});

test('a FusionCompute VM is mounted and unmounted', async () => {
  const { json } = await openConsole();
  await json(`workload mount fc-billing-01 --host cna-lon-02 --name check ${NOW}`);
  expect(await json('live-mount list --type fusion-compute')).toMatchObject([
    { name: 'check', host: 'cna-lon-02' },
  ]);
  await json('live-mount unmount check --yes --wait');
  expect(await json('live-mount list --type fusion-compute')).toEqual([]);
});
