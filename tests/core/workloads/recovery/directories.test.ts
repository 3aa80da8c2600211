import { expect, test } from 'vitest';
import { addWorkload, snapshotsOf, workloadNamed } from '#demo/kit';
import { openConsole } from '#tests/support/console';

const DC = 'dc-01 --snapshot latest';
const ENTRA = '"Acme Entra ID" --snapshot latest';

test.for([
  [`restore ${DC} --item svc-reporting --item Finance`, 'restore of svc-reporting, Finance on dc-01'],
  [`restore ${DC} --authoritative`, 'authoritative restore of dc-01 onto dc-01'],
  [`restore ${DC} --forest`, 'forest recovery of dc-01'],
  [`export ${DC} --host win-01.acme.example`, 'restore of dc-01 onto win-01.acme.example'],
  [`restore ${ENTRA} --item "Require MFA" --item role:Helpdesk`, 'restore of Require MFA, Helpdesk'],
])('%s runs to its end', async ([line, message]) => {
  const demo = await openConsole();
  expect(await demo.rsctl(`workload ${line} --yes --wait`)).toMatchObject({ code: 0 });
  expect(JSON.stringify(await demo.json('event list --type recovery'))).toContain(message);
});

test.for([
  [`restore ${DC} --item svc`, 3, 'Choose from: svc-reporting'],
  [`restore ${DC} --item Finance --authoritative`, 2, '--authoritative does not go with'],
  [`restore ${DC} --controller dc-01`, 2, '--controller does not go with'],
  [`restore ${DC} --item Finance --user admin`, 2, '--password-file is required'],
  [`mount ${DC} --user admin`, 2, '--host and --user go together'],
  [`restore ${ENTRA}`, 2, '--item is required'],
  [`restore ${ENTRA} --item Payroll`, 3, 'fits 2 objects'],
  [`restore ${ENTRA} --item "Priya Nair"`, 2, '--password-file is required'],
])('%s is refused', async ([line, code, text]) => {
  const demo = await openConsole();
  expect(await demo.rsctl(`workload ${line} --yes`)).toMatchObject({
    code,
    stderr: expect.stringContaining(text),
  });
  expect(demo.mutations()).toEqual([]);
});

test("a forest's other controllers go back to no later than the first", async () => {
  const demo = await openConsole();
  const other = addWorkload(demo.world, { name: 'dc-02', objectType: 'ACTIVE_DIRECTORY_DOMAIN_CONTROLLER' });
  demo.world.cache.clear();
  const point = snapshotsOf(demo.world, workloadNamed(demo.world, 'dc-01'))[3];
  const before = snapshotsOf(demo.world, other).find(({ takenAt }) => takenAt <= point.takenAt);
  const [{ variables }] = await demo.json(
    `workload restore dc-01 --snapshot ${point.id} --forest --controller dc-02 --dry-run`,
  );
  const sent = variables.input.domainConfigs.flatMap(({ dcConfigs }) => dcConfigs);
  expect(sent.map(({ snapshotId }) => snapshotId)).toEqual([point.id, before.id]);
});

test("a controller's mount is listed until it is unmounted", async () => {
  const demo = await openConsole();
  await demo.json(`workload mount ${DC} --yes --wait`);
  const [{ id }] = await demo.json('live-mount list --type ad');
  await demo.json(`live-mount unmount ${id} --yes --wait`);
  expect(await demo.json('live-mount list --type ad')).toEqual([]);
});

test("a controller's files are downloaded from one disk at a time", async () => {
  const demo = await openConsole();
  const [saved] = await demo.json('file download dc-01 C:/Users --wait');
  expect(saved.path).toContain('dc-01');
  expect((await demo.rsctl('file download dc-01 C:/Users D:/Shared')).stderr).toContain('one disk');
});
