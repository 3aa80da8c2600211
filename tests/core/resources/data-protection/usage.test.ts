import { expect, test } from 'vitest';
import { sum } from '#core/base/collections';
import { keyedTagsOf } from '../../../../src/demo/estate/tags';
import { graphqlError, openConsole, reply } from '#tests/support/console';

test.for(['cluster', 'sla', 'type', 'organisation'])('usage by %s adds up to the workloads', async (by) => {
  const { json } = await openConsole();
  const [groups, workloads] = [await json(`usage --by ${by}`), await json('workload list')];
  expect(groups.length).toBeGreaterThan(1);
  expect(sum(groups.map((group) => group.workloads))).toBe(workloads.length);
  expect(sum(groups.map((group) => group.localBytes))).toBe(sum(workloads.map((one) => one.sizeBytes)));
});

test('a rate gives each group its cost, and a price that could be read two ways is refused', async () => {
  const { json, rsctl } = await openConsole();
  const [gold] = await json('usage --by sla --sla Gold --rate 20 --archive-rate 2.5');
  expect(gold.cost).toBeCloseTo((gold.localBytes * 20 + gold.archiveBytes * 2.5) / 1e12, 1);
  expect((await json('usage'))[0].cost).toBeNull();
  expect((await rsctl('usage --rate 1,250')).code).toBe(2);
});

/** The estate's own record of what a workload takes, and of its departments. */
const bytesOf = ({ logicalBytes, history: { count } }) =>
  count && Math.round((logicalBytes / 2.5) * (1 + count / 50));
const departmentsOf = (workload) =>
  keyedTagsOf(workload)
    .map(({ value }) => value)
    .join(' + ');

test('by tag, each workload is billed once, and the lines add up to the total', async () => {
  const { json, rsctl, world } = await openConsole();
  const command = 'usage --by tag --tag-key department --rate 0.02 --unit gib --total';
  const lines = await json(command);
  const [total, all] = [lines.pop(), [...world.workloads.values()]];
  const inventory = new Set((await json('workload list --tag department')).map(({ id }) => id));
  const lineOf = (workload) => (inventory.has(workload.id) ? departmentsOf(workload) : 'Untagged');
  expect(lines.map(({ name }) => name).sort()).toEqual([
    'Untagged',
    'engineering',
    'finance',
    'finance + sales',
    'sales',
  ]);
  for (const line of lines) {
    const own = all.filter((workload) => lineOf(workload) === line.name);
    expect(line).toMatchObject({
      workloads: own.length,
      localBytes: sum(own.map(bytesOf)),
      unitBytes: 2 ** 30,
    });
    expect(line.cost).toBeCloseTo((sum(own.map(bytesOf)) * 0.02) / 2 ** 30, 1);
  }
  expect(total).toMatchObject({ isTotal: true, workloads: all.length, localBytes: sum(all.map(bytesOf)) });
  expect(total.cost).toBeCloseTo(sum(lines.map(({ cost }) => cost)));
  expect((await rsctl(command)).stderr).toMatch(
    /several values of "department": 1\.[^]*1 GiB = 1024\^3 bytes/,
  );
});

test('--tag finds the tags of the console, of clouds and of vSphere', async () => {
  const { json, world } = await openConsole();
  const idsWith = async (flags) => (await json(`workload list ${flags}`)).map(({ id }) => id).sort();
  const types = ['VmwareVirtualMachine', 'AwsNativeEc2Instance', 'AzureNativeVm', 'GcpNativeGCEInstance'];
  const expected = [...world.workloads.values()].filter(
    (one) => types.includes(one.objectType) && departmentsOf(one),
  );
  expect(await idsWith(`--tag department --type ${types.join(',')}`)).toEqual(
    expected.map(({ id }) => id).sort(),
  );
  expect(await json('workload list --tag department=sales --tag department=finance')).toMatchObject([
    { name: 'fileserver-01' },
  ]);
  const tiered = await json('workload list --tag tier=tier-1');
  expect(new Set(tiered.map(({ name }) => name))).toEqual(new Set(['app-01', 'crm-01', 'scratch-01']));
});

test('tags that cannot be read never pass for untagged', async () => {
  const { answer, json, rsctl } = await openConsole();
  answer('hierarchyObjects', reply({ data: { hierarchyObjects: [] } }), { times: 1 });
  expect(await json('usage --by tag --tag-key department --type mssql')).toMatchObject([
    { name: 'Tags unknown' },
  ]);
  answer('hierarchyObjects', graphqlError(403, 'No'));
  expect(await rsctl('usage --by tag --tag-key department -o csv --no-header')).toMatchObject({
    code: 5,
    stdout: '',
  });
});

test('a month has the sizes of its end, and the growth since its start', async () => {
  const { json, world } = await openConsole();
  const lines = await json('usage --by workload --month 2026-02', { env: { TZ: 'UTC' } });
  expect(lines).toHaveLength(world.workloads.size);
  for (const line of lines) {
    // February ended 9 days before the demo's today, and began 37 days before it.
    const [end, start] = [9, 37].map((age) =>
      Math.round(bytesOf(world.workloads.get(line.id)) * (1 - age * 0.002)),
    );
    expect(line).toMatchObject({ month: '2026-02', localBytes: end, growthBytes: end - start });
  }
});

test('where there is no history, nothing is estimated', async () => {
  const { answer, rsctl } = await openConsole();
  expect(await rsctl('usage --month 2025-06')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('no sizes'),
  });
  const nodes = [{ fid: 'a', physicalBytes: 5, pullTime: '2026-03-10T12:00:00Z' }];
  answer('snappableConnection', reply({ data: { snappableConnection: { nodes, pageInfo: {} } } }), {
    times: 3,
  });
  expect((await rsctl('usage --month last')).code).toBe(3);
  const { stdout, stderr } = await rsctl('usage --month this -o json');
  expect(JSON.parse(stdout)).toMatchObject([{ localBytes: 5, growthBytes: null }]);
  expect(stderr).toContain('growth is unknown');
});

test.for(['--month 2026-13', '--month 2027-01', '--by tag', '--tag-key a', '--tag =a'])(
  'usage %s is refused',
  async (flags) => {
    expect((await (await openConsole()).rsctl(`usage ${flags}`)).code).toBe(2);
  },
);

test.for([
  ['--by sla', 'NAME WORKLOADS LOCAL SHARE ARCHIVE LOGICAL'],
  ['--by workload --month last --archive-rate 4', 'NAME LOCAL GROWTH SHARE ARCHIVE COST'],
])('at 80 columns, usage %s shows what was asked for', async ([flags, header]) => {
  const { rsctl } = await openConsole();
  const { stdout } = await rsctl(`usage ${flags}`, { tty: true, env: { NO_COLOR: '1' } });
  expect(stdout.replace(/ +/g, ' ')).toContain(header);
});
