import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';

/** That of vcenter.acme.example, whose name a Cloud Director shares. */
const VCENTER = '05bd3ef3-de31-4669-8a90-9cea7b07f474';

test('the review counts those that then inherit, and the others keep their own', async () => {
  const { json } = await openConsole();
  const held = () => json(`workload list --within ${VCENTER} --state active --fields id,sla,slaAssignment`);
  const before = await held();
  const own = before.filter(({ slaAssignment }) => slaAssignment === 'Direct');
  const [{ facts, warnings, risk }] = await json(`sla assign Archive-2019 ${VCENTER} --dry-run`);
  expect(facts['Inherit the change']).toBe(`${before.length - own.length} workloads`);
  expect(facts['Keep their own SLA']).toMatch(new RegExp(`^${own.length} workloads? \\(`));
  expect([risk, warnings.join()]).toEqual([
    'disruptive',
    expect.stringMatching(/for 90 days, not .* now under Gold/),
  ]);

  await json(`sla assign Archive-2019 ${VCENTER} --yes`);
  const inheriting = (sla) =>
    before.map((one) => (own.includes(one) ? one : { ...one, sla, slaAssignment: 'Derived' }));
  expect(await held()).toEqual(inheriting('Archive-2019'));

  await json('sla assign Gold vms-london --yes');
  const [shielded] = await json(`sla do-not-protect ${VCENTER} --dry-run`);
  expect(shielded.facts['Inherit the change']).toBe('0 workloads');
  const [cleared] = await json('sla clear vms-london --dry-run');
  expect(cleared.warnings.join()).toMatch(/for 90 days, not /);
  await json('sla clear vms-london --yes');
  expect(await held()).toEqual(inheriting('Archive-2019'));
});

test('a container is taken by id and by URL, and always asks', async () => {
  const { json, rsctl, origin, mutations } = await openConsole();
  const { id } = await json(`hierarchy get ${VCENTER}`);
  for (const target of [id, `${origin}/inventory_hierarchy/vsphere/folders/vcenter/${id}`])
    expect(await json(`sla assign Gold ${target} --dry-run`)).toMatchObject([{ id }]);
  expect([(await rsctl(`sla assign Gold ${id}`)).code, mutations()]).toEqual([2, []]);
  expect((await rsctl(`workload backup ${id}`)).code).toBe(3);
});

test('a workload inherits from its tag once its own SLA is cleared', async () => {
  const { json } = await openConsole();
  await json('sla assign Bronze tier-1 --yes');
  await json('sla clear app-01 --yes');
  expect(await json('workload get app-01')).toMatchObject({ sla: 'Bronze', slaAssignment: 'Derived' });
});

test('a name that fits both means the workload, whatever narrows it', async () => {
  const { json, rsctl, world } = await openConsole();
  const { id } = await json('workload get scratch-01');
  world.workloads.get(id).name = 'vms-frankfurt';
  world.cache.clear();
  expect(await json('sla assign Gold vms-frankfurt --dry-run')).toMatchObject([{ id }]);
  expect((await rsctl('sla assign Gold vms-frankfurt --cluster frankfurt-01 --dry-run')).code).toBe(3);
});

test("a review spells a container's type as the hierarchy does", async () => {
  const { rsctl } = await openConsole();
  expect((await rsctl('sla assign Gold vms-london')).stderr).toMatch(/Type +vSphere folder/);
});
