import { expect, test } from 'vitest';
import { sum } from '#core/base/collections';
import { openConsole } from '#tests/support/console';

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
