import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

test('a name that fits several workloads is refused with each candidate', async () => {
  const { rsctl, json, mutations } = await openConsole();
  const namesakes = (await json('workload list --name web-01')).filter(({ name }) => name === 'web-01');
  const { code, stderr } = await rsctl('workload backup web-01');
  expect([code, namesakes.length, mutations()]).toEqual([3, 3, []]);
  for (const { id, cluster } of namesakes) expect(stderr).toMatch(new RegExp(`${cluster}.*${id}`));
});

test('--cluster and --type narrow a name, in any spelling', async () => {
  const { rsctl, json } = await openConsole();
  expect((await rsctl('workload get web-01 --cluster london-01')).code).toBe(3);
  expect(await json('workload get WEB-01 --cluster london-01 --type VMWARE_VM')).toMatchObject({
    cluster: 'london-01',
    type: 'VmwareVirtualMachine',
  });
});

test('an id that contradicts --cluster is refused', async () => {
  const { rsctl, json, mutations } = await openConsole();
  const { id } = await json('workload get app-01');
  expect((await rsctl(`workload backup ${id} --cluster tokyo-01`)).code).toBe(3);
  expect(mutations()).toEqual([]);
});

test('a primary wins over its replica, and says so', async () => {
  const { rsctl, json, mutations } = await openConsole();
  const [primary] = await json('workload list --name crm-01 --state active');
  expect((await rsctl('workload backup crm-01')).stderr).toMatch(/not its replica/);
  expect(mutations()[0].variables.input.id).toBe(primary.id);
});

test('a relic is read with a warning, and never changed by name', async () => {
  const { rsctl, mutations } = await openConsole();
  expect(await rsctl('snapshot list old-intranet')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('is a relic'),
  });
  expect((await rsctl('workload backup old-intranet')).code).toBe(3);
  expect(mutations()).toEqual([]);
});

test('a namesake that only the hierarchy knows yet still makes a name ambiguous', async () => {
  const { rsctl, answer } = await openConsole();
  const nodes = [
    { id: '11111111-1111-4111-8111-111111111111', name: 'app-01', objectType: 'VmwareVirtualMachine' },
  ];
  answer(
    'inventoryRoot',
    reply({ data: { inventoryRoot: { descendantConnection: { nodes, pageInfo: {} } } } }),
  );
  expect((await rsctl('workload backup app-01')).code).toBe(3);
});

test('part of a name is a suggestion, never a match', async () => {
  const { rsctl } = await openConsole();
  expect(await rsctl('workload backup billing')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/Did you mean: .*billing-01/),
  });
});

test('ids and URLs of this console work; those of another do not', async () => {
  const { rsctl, json, origin } = await openConsole();
  const { id } = await json('cluster get london-01');
  expect((await json(`cluster get ${id.toUpperCase()}`)).name).toBe('london-01');
  expect((await json(`cluster get ${origin}/clusters/${id}/overview`)).name).toBe('london-01');
  expect((await rsctl(`cluster get https://other.invalid/clusters/${id}`)).code).toBe(2);
  expect((await rsctl('workload get 11111111-1111-4111-8111-111111111111')).code).toBe(3);
});
