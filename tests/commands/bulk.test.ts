import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphqlError, openConsole } from '#tests/support/console';
import { runScript } from '#tests/support/script';

const from = (demo, line, stdin, more) => demo.rsctl(`${line} --from - -o json`, { stdin, ...more });
const column = ({ stdout }, key) => JSON.parse(stdout).map((result) => result[key]);

test.for(['tsv', 'csv', 'json', 'ndjson', 'tsv --no-header'])(
  'a list piped as %s is backed up',
  async (format) => {
    const demo = await openConsole();
    const result = await runScript(
      demo,
      `rsctl workload list --name web-01 -o ${format} | rsctl workload backup --from - --wait -o json`,
    );
    expect(column(result, 'status')).toEqual(['succeeded', 'succeeded', 'succeeded']);
    expect(column(result, 'id')).toEqual(
      (await demo.json('workload list --name web-01')).map(({ id }) => id),
    );
  },
);

test('cluster, type and sla apply per row, and the flag fills the blanks', async () => {
  const demo = await openConsole();
  const sheet = 'Name;Cluster;Type;SLA\r\nweb-01;frankfurt-01;;Gold\r\nweb-01;london-01;hyperv;\r\n';
  writeFileSync(join(demo.folder, 'list.csv'), Buffer.from(`\ufeff${sheet}`, 'utf16le'));
  const plan = await demo.json('workload backup --from list.csv --sla Bronze --dry-run');
  const ids = async (flags) => (await demo.json(`workload get web-01 ${flags}`)).id;
  expect(plan).toMatchObject([
    { id: await ids('--cluster frankfurt-01'), message: expect.stringContaining('Gold') },
    { id: await ids('--type hyperv'), message: expect.stringContaining('Bronze') },
  ]);
});

test("a listing's sla column does not overrule the SLA that is being assigned", async () => {
  const demo = await openConsole();
  await runScript(demo, 'rsctl workload list --name app-01 | rsctl sla assign Silver --from - --yes');
  expect(await demo.json('workload get app-01')).toMatchObject({ sla: 'Silver' });
  expect((await from(demo, 'sla assign --yes', 'name,sla\napp-01,Bronze')).code).toBe(0);
  expect(await demo.json('workload get app-01')).toMatchObject({ sla: 'Bronze' });
});

test('an id wins over the name beside it, but not over another cluster', async () => {
  const demo = await openConsole();
  const { id } = await demo.json('workload get app-01');
  const wins = await from(demo, 'workload backup --dry-run', `id,name\n${id},billing-01`);
  expect([column(wins, 'name'), wins.stderr]).toEqual([['app-01'], expect.stringContaining('The id wins')]);
  expect(await from(demo, 'workload backup', `id,cluster\n${id},tokyo-01`)).toMatchObject({
    code: 2,
    stdout: '',
  });
});

test('every bad row is reported by its line, and nothing is changed', async () => {
  const demo = await openConsole();
  const sheet =
    'name,sla\napp-01,\nnowhere,\nweb-01,\nscratch-01,\nSalesDB,Tin\nbilling-01,Gold\nbilling-01,Silver\n';
  const { code, stderr } = await from(demo, 'workload backup', sheet);
  expect(code).toBe(3);
  expect(JSON.parse(stderr).error.details).toEqual(
    [
      /^line 3: No workload/,
      /^line 4: .*fits 3/,
      /^line 5: .*no SLA/,
      /^line 6: SLA: /,
      /^line 7: .*line 8, with another SLA/,
      /^line 8: .*line 7, with another SLA/,
    ].map((text) => expect.stringMatching(text)),
  );
  expect(demo.mutations()).toEqual([]);
});

test.for(['json', 'csv', 'tsv'])(
  'the failed ones in %s results can be fed back, with their SLA',
  async (format) => {
    const demo = await openConsole();
    demo.answer('vsphereOnDemandSnapshot', graphqlError(400, 'Busy'), { times: 1 });
    const first = await demo.rsctl(`workload backup --from - -o ${format}`, {
      stdin: 'name,sla\napp-01,Bronze\nSalesDB,Gold',
    });
    expect(first.code).toBe(7);
    const again = await from(demo, 'workload backup --only-failed', first.stdout);
    expect(JSON.parse(again.stdout)).toMatchObject([
      { name: 'app-01', status: 'started', sla: 'Bronze' },
      { name: 'SalesDB', status: 'pending' },
    ]);
    expect(column(await from(demo, 'job wait', again.stdout), 'status')).toEqual(['succeeded', 'succeeded']);
  },
);

test('a list with no rows is nothing to do, but no input at all is an error', async () => {
  const demo = await openConsole();
  expect(await from(demo, 'workload backup', 'id\tname\n')).toMatchObject({ code: 0, stdout: '[]\n' });
  expect((await from(demo, 'workload backup', '')).code).toBe(2);
  expect((await from(demo, 'workload backup app-01', 'SalesDB')).code).toBe(2);
});

test('ids are looked up in batches', async () => {
  const demo = await openConsole({ workloads: 400 });
  const { stdout } = await demo.rsctl('workload list --type vsphere --protection protected --state active');
  const before = demo.requests.length;
  expect(column(await from(demo, 'workload backup --dry-run', stdout), 'id').length).toBeGreaterThan(50);
  expect(demo.requests.length - before).toBeLessThan(15);
});

test('a batch ends before the next starts, and a timeout holds the rest back', async () => {
  const demo = await openConsole();
  const names = 'app-01\nSalesDB\nbilling-01';
  expect(column(await from(demo, 'workload backup --batch 2 --wait-timeout 1s', names), 'status')).toEqual([
    'pending',
    'pending',
    'skipped',
  ]);
  expect(demo.mutations()).toHaveLength(2);
  expect(column(await from(demo, 'workload backup --batch 2', names), 'status')).toEqual(
    Array(3).fill('succeeded'),
  );
});

test('no more requests are open than --concurrency allows, and a terminal gets a bar', async () => {
  const demo = await openConsole();
  let [open, most] = [0, 0];
  demo.answer('vsphereOnDemandSnapshot', async (response) => {
    most = Math.max(most, ++open);
    response.on('close', () => open--);
    await new Promise((resolve) => setTimeout(resolve, 20));
    return false;
  });
  writeFileSync(join(demo.folder, 'list.tsv'), 'app-01\nbilling-01\nlegacy-erp');
  const { stderr } = await demo.rsctl('workload backup --from list.tsv --concurrency 1', { tty: true });
  expect([most, stderr]).toEqual([1, expect.stringMatching(/█+░+ Sent 1 of /)]);
});

test('a recovery is repeated for each row, and a hunt takes them all', async () => {
  const demo = await openConsole();
  const names = 'app-01\nbilling-01';
  expect(column(await from(demo, 'workload restore --snapshot latest --dry-run', names), 'risk')).toEqual([
    'destructive',
    'destructive',
  ]);
  expect((await from(demo, 'workload mount --snapshot latest --name copy --yes', names)).code).toBe(2);
  const [hunt] = JSON.parse(
    (await from(demo, 'threat-hunt start --pattern *.locked --dry-run', names)).stdout,
  );
  expect(JSON.stringify(hunt.variables)).toContain((await demo.json('workload get billing-01')).id);
});
