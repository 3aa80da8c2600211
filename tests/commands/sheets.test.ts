import { expect, test } from 'vitest';
import { graphqlError, openConsole } from '#tests/support/console';

const from = (demo, line, stdin) => demo.rsctl(`${line} --from - -o json`, { stdin });
const column = ({ stdout }, key) => JSON.parse(stdout).map((result) => result[key]);
const report = (location, sla = 'SLA Domain') =>
  `"Object Name","Object Type","Location","${sla}"\n"SalesDB","SQL Server DB","${location}","Gold (Managed by Polaris)"\n`;
const HERE = 'sql-01\\MSSQLSERVER';

test('a location narrows a name, and one that fits nothing is refused', async () => {
  const demo = await openConsole();
  const restore = 'workload restore --snapshot latest --dry-run';
  expect(await from(demo, restore, report('sql-99\\OTHER'))).toMatchObject({ code: 3, stdout: '' });
  expect(column(await from(demo, restore, report(HERE)), 'name')).toEqual(['SalesDB']);
  const at = '--location vcenter-fra.acme.example';
  expect(await demo.json(`workload get web-01 ${at}`)).toMatchObject({ cluster: 'frankfurt-01' });
  expect(await demo.json(`workload list --name web-01 ${at}`)).toHaveLength(1);
  expect((await demo.rsctl(`snapshot list web-01 ${at}`)).code).toBe(0);
  expect((await demo.rsctl(`event list ${at}`)).code).toBe(2);
});

test('a column that describes never beats the command line', async () => {
  const demo = await openConsole();
  const assigned = async (line, text) =>
    column(await from(demo, `sla assign ${line} --dry-run`, text), 'message')[0];
  expect(await assigned('Bronze', report(HERE))).toContain('Bronze');
  expect(await assigned('Bronze', report(HERE, 'sla').replace('Gold', 'Silver'))).toContain('Silver');
  expect(await from(demo, 'sla assign --dry-run', report(HERE))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('<sla> is not given'),
  });
  expect((await from(demo, 'sla assign Bronze', 'name,sla\napp-01,Unprotected')).stderr).toContain(
    'sla clear',
  );
  expect(demo.mutations()).toEqual([]);
});

test("a row's own inputs are used, and repeated by a retry whatever the flags say", async () => {
  const demo = await openConsole();
  const sheet = 'name,at,new name,Power On\napp-01,2d,copy-a,FALSE\nbilling-01,,copy-b,yes\n';
  const line = 'workload mount --at 1d --yes';
  const planned = column(await from(demo, `${line} --dry-run`, sheet), 'variables');
  demo.answer('vsphereVmInitiateLiveMountV2', graphqlError(400, 'Busy'), { times: 2 });
  const first = await from(demo, line, sheet);
  expect(column(first, 'status')).toEqual(['failed', 'failed']);
  const again = await from(demo, `${line} --only-failed`, first.stdout);
  expect(again.code, again.stderr).toBe(0);
  const sent = demo.mutations().map(({ variables }) => JSON.stringify(variables));
  expect(sent.sort()).toEqual(planned.map((variables) => JSON.stringify(variables)).sort());
  expect(sent.find((text) => text.includes('copy-a'))).toContain('"powerOn":false');
  expect((await from(demo, line, sheet.replace('copy-b', 'copy-a'))).code).toBe(2);
});

test('a snapshotId is used, and a column that looks meant for us is named', async () => {
  const demo = await openConsole();
  const { id } = (await demo.json('snapshot list app-01'))[2];
  const sheet = `name,snapshotId,datastor,host,Owner\napp-01,${id},a,b,c`;
  const { stdout, stderr } = await from(demo, 'workload restore --dry-run', sheet);
  expect(stdout).toContain(id);
  for (const words of ['Did you mean datastore', 'no --host', 'Owner']) expect(stderr).toContain(words);
});

test('an action with no target runs once for each row', async () => {
  const demo = await openConsole();
  const [one, other] = await demo.json('role list');
  const line = `user invite --role ${one.id} --dry-run`;
  const plan = await from(demo, line, `Email,Role\na@acme.example,\nb@acme.example,${other.name}`);
  const [a, b] = column(plan, 'variables').map((variables) => JSON.stringify(variables));
  for (const text of ['a@acme', one.id]) expect(a).toContain(text);
  for (const text of ['b@acme', other.id]) expect(b).toContain(text);
  expect((await from(demo, line, 'Box,Owner\na,b')).code).toBe(2);
});

test('a strange header is named, with the one that is wanted', async () => {
  const { code, stderr } = await from(
    await openConsole(),
    'workload backup --skip-invalid',
    'Server Name,Owner\napp-01,Kim',
  );
  expect([code, JSON.parse(stderr).error.hint]).toEqual([2, expect.stringContaining('"name" or "id"')]);
});

test('--skip-invalid runs the rest, and nothing later sends what it skipped', async () => {
  const demo = await openConsole();
  const first = await from(
    demo,
    'workload backup --skip-invalid --wait',
    'name,location\nSalesDB,sql-99\napp-01,',
  );
  expect([first.code, column(first, 'status')]).toEqual([7, ['skipped', 'succeeded']]);
  expect(column(first, 'message')[0]).toMatch(/^line 2: .*sql-99/);
  expect((await demo.rsctl('journal resume last --retry-failed --yes')).code).toBe(7);
  expect((await from(demo, 'workload backup --only-failed', first.stdout)).code).toBe(2);
  expect(demo.mutations()).toHaveLength(1);
});
