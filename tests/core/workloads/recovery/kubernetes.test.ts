import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const NOW = '--snapshot latest --yes --wait';

test.for(['checkout-namespace', 'kubevirt-01', 'storefront'])(
  'an export of %s makes its namespace, and a second one there is destructive',
  async (name) => {
    const demo = await openConsole();
    const line = `workload export ${name} --namespace check`;
    const riskNow = async () => (await demo.json(`${line} --snapshot latest --dry-run`))[0].risk;
    expect(await riskNow()).toBe('disruptive');
    expect(await demo.json(`${line} ${NOW}`)).toMatchObject([{ status: 'succeeded' }]);
    expect(await riskNow()).toBe('destructive');
  },
);

test.for([
  `workload restore checkout-namespace ${NOW}`,
  `workload restore storefront ${NOW}`,
  `workload mount kubevirt-01 ${NOW}`,
  'workload backup storefront --yes --wait',
])('%s is followed to its end', async (line) => {
  expect(await (await openConsole()).json(line)).toMatchObject([{ status: 'succeeded' }]);
});

test.for([
  ['export checkout-namespace --namespace Bad_Name', 2, 'does not take the name'],
  ['export checkout-namespace --to-cluster nowhere', 3, '--to-cluster: no'],
  ['mount kubevirt-01 --namespace nowhere', 3, 'default, checkout, vms'],
])('%s is refused', async ([line, code, text]) => {
  const demo = await openConsole();
  expect(await demo.rsctl(`workload ${line} ${NOW}`)).toMatchObject({
    code,
    stderr: expect.stringContaining(text),
  });
  expect(demo.mutations()).toEqual([]);
});

test('a set that covers a cluster has no default place, and no namespace', async () => {
  const demo = await openConsole();
  const plan = (flags) => {
    demo.answer(
      'kubernetesProtectionSet',
      reply({ data: { kubernetesProtectionSet: { rsType: 'cluster' } } }),
    );
    return demo.rsctl(`workload export checkout-namespace --snapshot latest --dry-run -o json${flags}`);
  };
  expect((await plan('')).stderr).toContain('--to-cluster is required');
  expect(JSON.parse((await plan(' --to-cluster k8s-standby')).stdout)).toMatchObject([
    { risk: 'destructive', variables: { input: { jobConfig: { targetNamespaceName: '' } } } },
  ]);
});

test('a mount that nothing lists is owned up to, and removed by its id', async () => {
  const demo = await openConsole();
  expect((await demo.rsctl('live-mount list --type k8s-vm')).stderr).toContain('cannot list');
  const line =
    'live-mount unmount-unlisted kubevirt-01 --id 6f1c2a54-8d0e-4b7a-9c35-2e41d7a90b18 --yes --wait';
  expect((await demo.rsctl(line)).code).toBe(0);
  expect((await demo.rsctl(line)).code).not.toBe(0);
});

test("a set's files come from its archive", async () => {
  const demo = await openConsole();
  const oldest = (await demo.json('snapshot list checkout-namespace')).at(-1);
  const files = 'file download checkout-namespace /etc/hosts --snapshot';
  expect((await demo.rsctl(`${files} latest`)).stderr).toContain('only from an archive');
  expect(await demo.json(`${files} ${oldest.id} --wait`)).toMatchObject([{ status: 'succeeded' }]);
});
