import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';
import { snapshotsOf, workloadNamed } from '../../../../src/demo/kit';

const NOW = '--snapshot latest --yes --wait';
const firstChange = (demo) => demo.requests.find(({ body }) => body.includes('"query":"mutation'));

/** Takes the oldest snapshot off its cluster. */
function leaveOnlyCopy({ world }, name, kind) {
  const snapshot = snapshotsOf(world, workloadNamed(world, name)).at(-1);
  snapshot.copies = [{ ...snapshot.copies.find((copy) => copy.kind === 'archive'), kind }];
  return snapshot.id;
}

test.for([
  ['workload restore home-dirs', 'filesetRecoverFiles', 'restore of /etc, /home, /opt, /var on home-dirs'],
  [
    'workload export design-share --host /export/restores --path /a',
    'filesetExportSnapshotFiles',
    'on /export/restores',
  ],
  [
    'workload export nas-projects --host /export/restores --path /a',
    'filesetExportSnapshotFiles',
    'on /export/restores',
  ],
  [
    'file restore home-dirs /etc/hosts --host linux-02.acme.example',
    'filesetExportSnapshotFiles',
    'on linux-02.acme.example into /etc/hosts',
  ],
  [
    'file restore win-volumes D:/Finance --host print-01.acme.example --to E:/Old',
    'restoreVolumeGroupSnapshotFiles',
    'on print-01',
  ],
  ['file download win-volumes D:/Finance', 'downloadVolumeGroupSnapshotFiles', 'download of D:'],
  ['file download rman-dumps /etc/hosts', 'downloadManagedVolumeFiles', 'download of /etc/hosts'],
  [
    'file restore instrument-data /etc --host instrument-spare --to /a',
    'recoverCloudDirectNasShare',
    'on instrument-spare into /a',
  ],
])('%s', async ([line, root, seen]) => {
  const demo = await openConsole();
  await demo.json(`${line} ${NOW}`);
  expect(firstChange(demo).root).toBe(root);
  expect(JSON.stringify(await demo.json(`event list --workload ${line.split(' ')[2]}`))).toContain(seen);
});

test.for([
  ['workload export home-dirs --host linux-02.acme.example', 2, '--path is required'],
  ['workload export home-dirs --host win-01.acme.example --path /a', 3, 'linux-02.acme.example'],
  ['workload export design-share --host Scans --path /a', 3, '/export/restores'],
  ['file restore app-01 /etc/hosts --host esx-lon-02', 2, '--host is only for'],
  ['file restore instrument-data /etc /etc/hosts', 2, '/etc/hosts lies in /etc'],
  ['workload mount win-volumes --host win-01.acme.example --item Z:', 3, 'no volume "Z:"'],
  ['workload mount pg-dumps --path /a', 2, 'Leave out --path'],
])('%s is refused', async ([line, code, text]) => {
  const demo = await openConsole();
  expect(await demo.rsctl(`${line} ${NOW}`)).toMatchObject({ code, stderr: expect.stringContaining(text) });
  expect(demo.mutations()).toEqual([]);
});

test.for([
  ['win-volumes', '--host win-01.acme.example', 'volume-group'],
  ['rman-dumps', '--host linux-02.acme.example --path /mnt/old', 'managed-volume'],
  ['pg-dumps', '', 'managed-volume'],
])('%s is mounted, listed once and unmounted', async ([name, flags, type]) => {
  const demo = await openConsole();
  const before = await demo.json('live-mount list');
  await demo.json(`workload mount ${name} ${flags} ${NOW}`);
  expect(await demo.json('live-mount list')).toHaveLength(before.length + 1);
  const [{ id }] = await demo.json(`live-mount list --type ${type}`);
  await demo.json(`live-mount unmount ${id} --yes --wait`);
  expect(await demo.json(`live-mount list --type ${type}`)).toEqual([]);
});

test('a Cloud Direct share is backed up, and lists its snapshots by its own query', async () => {
  const demo = await openConsole();
  const before = await demo.json('snapshot list instrument-data');
  await demo.json('workload backup instrument-data --wait');
  expect(await demo.json('snapshot list instrument-data')).toHaveLength(before.length + 1);
  expect(demo.requests.map(({ root }) => root)).not.toContain('snapshotOfASnappableConnection');
});

test.for([
  ['file restore home-dirs /etc/hosts --yes', 'filesetRecoverFilesFromArchivalLocation'],
  ['workload restore home-dirs --yes', 'filesetRecoverFilesFromArchivalLocation'],
  ['file download home-dirs /etc/hosts', 'filesetDownloadSnapshotFilesFromArchivalLocation'],
  ['file download rman-dumps /etc/hosts', 'downloadFilesManagedVolumeSnapshotFromArchivalLocation'],
])('%s reads an archived snapshot from its archive', async ([line, root]) => {
  const demo = await openConsole();
  const id = leaveOnlyCopy(demo, line.split(' ')[2], 'archive');
  await demo.json(`${line} --snapshot ${id} --wait`);
  expect(firstChange(demo)).toMatchObject({ root, variables: { input: { locationId: expect.any(String) } } });
});

test.for([
  [
    'home-dirs',
    'downloadFilesetSnapshot',
    'workload export home-dirs --host linux-02.acme.example --path /a',
  ],
  ['nas-projects', 'downloadFilesetSnapshot', 'workload export nas-projects --host /export/design --path /a'],
])('an archived snapshot of %s goes to another host once it is back', async ([name, root, line]) => {
  const demo = await openConsole();
  const id = leaveOnlyCopy(demo, name, 'archive');
  const exporting = () => demo.rsctl(`${line} --snapshot ${id} --yes --wait`);
  expect(await exporting()).toMatchObject({ code: 2, stderr: expect.stringContaining('snapshot download') });
  await demo.json(`snapshot download ${id} --yes --wait`);
  expect(firstChange(demo).root).toBe(root);
  expect((await exporting()).code).toBe(0);
});

test.for([
  ['rman-dumps', 'downloadManagedVolumeFromLocation'],
  ['win-volumes', 'downloadVolumeGroupSnapshotFromLocation'],
])('a snapshot of %s comes back to its cluster', async ([name, root]) => {
  const demo = await openConsole();
  const id = leaveOnlyCopy(demo, name, 'replica');
  await demo.json(`snapshot download ${id} --sla Bronze --wait`);
  expect(firstChange(demo).root).toBe(root);
  expect(await demo.json(`snapshot download ${id}`)).toMatchObject([{ status: 'unchanged' }]);
});
