import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

test('an object that is not scanned yet has unknown hits, not none', async () => {
  const { json, mutations } = await openConsole();
  await json("classification-policy add-objects 'Payment data' app-01");
  const { id } = await json('workload get app-01');
  expect(mutations()[0].variables.objectIds).toEqual([id]);
  expect(await json('sensitive-object get app-01')).toMatchObject({
    id,
    hits: null,
    policies: ['Payment data'],
  });
});

test('a crawl in which an object failed is only partly done', async () => {
  const { rsctl, answer } = await openConsole();
  const nodes = [
    { status: 'COMPLETE' },
    { status: 'FAIL', error: 'No index', snappable: { name: 'app-01' } },
  ];
  answer(
    'crawl',
    reply({ data: { crawl: { status: 'COMPLETE_WITH_FAIL', crawlObjConnection: { nodes } } } }),
  );
  const { code, stdout, stderr } = await rsctl(
    "crawl start Now --workload app-01 --policy 'Personal data' --wait",
  );
  expect(code).toBe(7);
  expect(stdout + stderr).toContain('app-01: No index');
});

test('a policy that stays active is not reported as deactivated', async () => {
  const { rsctl, answer } = await openConsole();
  answer('deactivatePolicy', reply({ data: { deactivatePolicy: [] } }));
  expect((await rsctl("classification-policy deactivate 'Payment data' --yes")).code).toBe(8);
});
