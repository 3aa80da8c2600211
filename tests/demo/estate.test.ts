import { describe, expect, it } from 'vitest';
import { lookup } from '#core/engine/read/lookup';
import { loadResource } from '#core/catalog/resources';
import { loadStatus } from '#core/overview/status/load';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import { connect, hasSchema, NOW, realSchema } from './support';

describe.for(['without a schema', 'on the real schema'])('the estate, %s', (mode) => {
  const isChecked = mode === 'on the real schema';
  const test = it.skipIf(isChecked && !hasSchema);
  const open = () => connect({ schema: isChecked ? realSchema() : undefined });
  const get = async (session, noun, name) =>
    (await lookup(session, await loadResource(noun), name, { detailed: true })).row;

  test('has something wrong with it', async () => {
    const { session } = await open();
    const status = await loadStatus(session);
    expect(status.errors).toEqual({});
    expect(status.compliance.outOfCompliance).toBeGreaterThan(3);
    expect(status.failedJobs.rows.map((event) => event.objectName)).toContain('billing-01');
    expect(status.runningJobs.rows).toHaveLength(3);
    expect(status.clusters.find(({ name }) => name === 'edge-austin').metric).toBeNull();
  });

  test('lists and details every noun', async () => {
    const { session, list, notices } = await open();
    expect((await list('workload')).length).toBeGreaterThanOrEqual(150);
    for (const noun of ['cluster', 'sla']) {
      for (const { id } of await list(noun)) expect((await get(session, noun, id)).id).toBe(id);
    }
    const events = await list('event', { since: '90d' });
    expect(events.filter((event) => Date.parse(event.lastUpdated) > NOW)).toEqual([]);
    const [failure] = await list('event', { workload: ['billing-01'] });
    expect((await get(session, 'event', failure.activitySeriesId)).causeErrorRemedy).toMatch(/VMware Tools/);
    expect((await get(session, 'workload', 'trading-01')).details.cdpStatus).toMatch(/ACTIVE/);
    expect(notices).toEqual([]);
  });

  test('backs up one workload of every type that can be', async () => {
    const { server, session, backUp, list, notices } = await open();
    const all = [...server.world.workloads.values()];
    const isSound = (w) => w.history.sla && !w.missedSnapshots && !w.isAlwaysMounted;
    const ids = WORKLOAD_TYPES.filter((type) => type.backup).flatMap(
      (type) => all.find((w) => w.objectType === type.objectType && isSound(w))?.id ?? [],
    );
    expect(ids.length).toBeGreaterThan(55);
    expect((await backUp(...ids)).filter(({ status }) => status !== 'succeeded')).toEqual([]);
    for (const id of ids) {
      const [newest] = await list('snapshot', { workload: id });
      expect(Date.parse(newest.date)).toBeGreaterThanOrEqual(NOW);
      expect((await get(session, 'workload', id)).id).toBe(id);
    }
    expect(notices.filter((notice) => !notice.includes('not recorded'))).toEqual([]);
  });

  test('brings billing-01 into compliance, and fails or refuses the others', async () => {
    const { session, backUp } = await open();
    const compliance = async () => (await get(session, 'workload', 'billing-01')).reported.complianceStatus;
    expect(await compliance()).toBe('OUT_OF_COMPLIANCE');
    const results = await backUp('billing-01', 'legacy-erp', 'api-stopped', 'pos-austin-01');
    expect(results.map(({ status }) => status === 'succeeded')).toEqual([true, false, false, false]);
    expect(results.slice(1).map(({ error }) => error.message)).toEqual([
      expect.stringContaining('Hard disk 2'),
      expect.stringContaining('stopping'),
      expect.stringContaining('disconnected'),
    ]);
    expect(await compliance()).toBe('IN_COMPLIANCE');
  });

  test("has the API's traps", async () => {
    const { session, list, graphql } = await open();
    await expect(get(session, 'workload', 'web-01')).rejects.toMatchObject({ kind: 'ambiguous' });
    const count = `query ($id: String!) { snapshotOfASnappableConnection(workloadId: $id) { count } }`;
    const { json } = await graphql(count, { id: (await get(session, 'workload', 'SalesDB')).id });
    expect(json.data.snapshotOfASnappableConnection.count).toBe(0);
    const snapshots = await list('snapshot', { workload: 'SalesDB' });
    expect(snapshots.some((snapshot) => snapshot.legalHoldInfo)).toBe(true);
    expect(snapshots.at(-1).clusterRetention.localInfo).toBeNull();

    const { id } = await get(session, 'workload', 'pve-lab-01');
    const outside = await graphql(`{ hierarchyObjects(fids: ["${id}"]) { id } }`);
    expect(outside).toMatchObject({
      status: 200,
      json: { data: null, errors: [{ extensions: { code: 500 } }] },
    });
  });

  test('holds a ransomware case', async () => {
    const { session, list } = await open();
    const snapshots = (await list('snapshot', { workload: 'finance-share' })).slice(0, 3);
    expect(snapshots.map(({ isAnomaly }) => isAnomaly)).toEqual([true, true, false]);
    expect(snapshots.map(({ isQuarantined }) => isQuarantined)).toEqual([true, false, false]);
    expect((await get(session, 'snapshot', snapshots[1].id)).workload.name).toBe('finance-share');
  });
});

it('pages through a large estate in order, without making its snapshots', async () => {
  const { server, list, graphql } = await connect({ workloads: 2500 });
  const rows = await list('workload', {}, '-sizeBytes');
  const sizes = rows.map((row) => row.reported.physicalBytes);
  expect(new Set(rows.map((row) => row.id)).size).toBe(server.world.workloads.size);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect([...server.world.workloads.values()].filter((w) => w.snapshots).length).toBeLessThan(200);

  const { json, headers } = await graphql(
    '{ a: snappableConnection { nodes { fid } } b: snappableConnection(first: 5000) { nodes { fid } } }',
  );
  expect([json.data.a.nodes.length, json.data.b.nodes.length]).toEqual([50, 1000]);
  expect(headers.get('content-encoding')).toBe('gzip');
});
