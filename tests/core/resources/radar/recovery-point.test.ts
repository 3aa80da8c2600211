import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const HARMLESS = {
  isAnomaly: false,
  isQuarantined: false,
  isQuarantineProcessing: false,
  isCorrupted: false,
  isExpired: false,
};

/** Replaces the snapshots with these, newest first and a minute apart. */
function withSnapshots(demo, ...flags) {
  const nodes = flags.map((own, age) => ({
    id: `snapshot-${age}`,
    date: new Date(demo.clock.now() - (age + 1) * 60_000).toISOString(),
    ...HARMLESS,
    ...own,
  }));
  const connection = { nodes, edges: nodes.map((node) => ({ node })), pageInfo: { hasNextPage: false } };
  demo.answer(
    'snapshotOfASnappableConnection',
    reply({ data: { snapshotOfASnappableConnection: connection } }),
  );
}

test('says why each newer snapshot was passed over', async () => {
  const demo = await openConsole();
  const point = await demo.json('recovery-point get fileserver-01');
  expect(point).toMatchObject({ verdict: 'clean', unchecked: [] });
  expect(point.lossSeconds).toBe(Math.round((demo.clock.now() - Date.parse(point.takenAt)) / 1000));
  expect(point.passedOver.map(({ reasons }) => reasons[0])).toEqual(['quarantined', 'anomalous', 'matched']);
});

test('lists the anomalous workloads by default, and honours --before', async () => {
  const demo = await openConsole();
  const points = await demo.json('recovery-point list --before 2d');
  expect(points.map(({ name }) => name).sort()).toEqual(['fileserver-01', 'finance-share']);
  for (const { lossSeconds } of points) expect(lossSeconds).toBeGreaterThan(2 * 86_400);
});

test('passes over a normal-looking backup taken after an open anomaly', async () => {
  const demo = await openConsole();
  await demo.json('workload backup finance-share --yes --wait');
  const point = await demo.json('recovery-point get finance-share');
  expect(point.passedOver[0].reasons).toEqual(['afterAnomaly']);
  expect(point.passedOver).toHaveLength(3);
});

test.each(['threatHunts', 'threatMonitoringMatchedObjects', 'workloadAnomalies'])(
  'is unverified where %s is refused, and recovers only when told to',
  async (root) => {
    const demo = await openConsole();
    demo.answer(root, graphqlError(403, 'Not for you'));
    const [point] = await demo.json('recovery-point list app-01');
    expect(point).toMatchObject({ verdict: 'unverified', unchecked: [expect.stringContaining('could not')] });
    const refused = await demo.rsctl('recovery-point recover app-01 --yes');
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('--allow-unverified') });
    expect(demo.mutations()).toEqual([]);
    await demo.json('recovery-point recover app-01 --yes --allow-unverified');
    expect(JSON.stringify(demo.mutations())).toContain(point.snapshotId);
  },
);

test.each([
  [[{ isAnomaly: null }], 'unverified', 'snapshot-0'],
  [[{ isQuarantined: null }], 'unverified', 'snapshot-0'],
  [[{ isRansomwareInvestigatedSnapshot: false }], 'unverified', 'snapshot-0'],
  [[{}, { isQuarantined: true }], 'unverified', 'snapshot-0'],
  [[{ isCorrupted: true }, { isQuarantineProcessing: true }, { isExpired: true }, {}], 'clean', 'snapshot-3'],
  [[{ isAnomaly: true }], 'none', null],
])('judges %j as %s', async (flags, verdict, snapshotId) => {
  const demo = await openConsole();
  withSnapshots(demo, ...flags);
  expect(await demo.json('recovery-point list app-01')).toMatchObject([{ verdict, snapshotId }]);
});

test.each([
  'recover --yes',
  'recover app-01 scratch-01 --allow-unverified --yes',
  'recover app-01 old-intranet --yes',
  'recover --anomalous --cluster tokyo-01 --yes',
  'recover --anomalous',
])('starts nothing for: %s', async (line) => {
  const demo = await openConsole();
  expect((await demo.rsctl(`recovery-point ${line}`)).code).not.toBe(0);
  expect(demo.mutations()).toEqual([]);
});
