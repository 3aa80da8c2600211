import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '#core/resources/settings/help-article/text';
import { openConsole, reply } from '#tests/support/console';

test('a help page loses and repeats no text, whatever its tree', () => {
  const node = fc.record({
    parentIndex: fc.integer({ min: -1, max: 8 }),
    tag: fc.constantFrom('p', 'b', 'li', 'td'),
  });
  fc.assert(
    fc.property(fc.array(node, { maxLength: 8 }), (nodes) => {
      const text = linesOf(nodes.map((one, index) => ({ ...one, index, text: String(index) }))).join('');
      expect(text.match(/\d/g)?.sort() ?? []).toEqual(nodes.map((_, index) => String(index)));
    }),
    { seed: 1 },
  );
});

test('license notices name what is over capacity, and no trial that was bought', async () => {
  const demo = await openConsole();
  expect(await demo.json('license notices')).toEqual([]);
  const allAccountProducts = [
    { name: 'GPS', type: 'TRIAL', state: 'EXPIRED' },
    { name: 'GPS', type: 'REVENUE', state: 'ACTIVE' },
    { name: 'O365', type: 'REVENUE', state: 'EXPIRED' },
  ];
  const clusterProducts = [{ product: 'EDGE', purchasedCapacityBytes: 1, registeredCapacityBytes: 2 }];
  demo.answer('allAccountProducts', reply({ data: { allAccountProducts } }));
  demo.answer('allLicensedProducts', reply({ data: { allLicensedProducts: { clusterProducts } } }));
  expect(await demo.json('license notices')).toMatchObject([
    { product: 'O365', problem: 'EXPIRED' },
    { product: 'EDGE', problem: 'OVER_CAPACITY' },
  ]);
});

test.each([
  [3600, 'shorter than'],
  [30 * 86_400, 'longer than'],
  [86_400, undefined],
])(
  'a VMware log retention of %i seconds is held against the schedule',
  async (logRetentionSeconds, warning) => {
    const { logBoundsWarnings } = await import('#core/resources/data-protection/sla/log-bounds');
    const warnings = logBoundsWarnings({
      snapshotSchedule: { hourly: { basicSchedule: { frequency: 4, retention: 3, retentionUnit: 'DAYS' } } },
      objectSpecificConfigsInput: { vmwareVmConfigInput: { logRetentionSeconds } },
    } as never);
    expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
  },
);
