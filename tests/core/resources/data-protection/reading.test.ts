import { describe, expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

describe('workload', () => {
  test('filters run on the server', async () => {
    const { json, sent } = await openConsole();
    const rows = await json(
      'workload list --category data-center --cluster london-01 --sla Gold --protection PROTECTED',
    );
    expect(rows.length).toBeGreaterThan(0);
    for (const row of rows)
      expect(row).toMatchObject({ category: 'data_center', cluster: 'london-01', sla: 'Gold' });
    expect(sent.find(({ root }) => root === 'snappableConnection').variables.filter).toMatchObject({
      cluster: { id: [rows[0].clusterId] },
      slaDomain: { id: [rows[0].slaId] },
    });
  });

  test('filters that contradict each other find nothing, not everything', async () => {
    const { json } = await openConsole();
    expect(await json('workload list --type vsphere --category saas')).toEqual([]);
  });

  test('the list survives a hierarchy that fails', async () => {
    const { rsctl, answer } = await openConsole();
    answer('hierarchyObjects', graphqlError(500, 'broke'));
    const { code, stdout, stderr } = await rsctl('workload list --name app-01 -o json');
    expect([code, JSON.parse(stdout)[0]]).toMatchObject([0, { sla: 'Gold', sensitivity: null }]);
    expect(stderr).toMatch(/details may be missing/);
  });

  test('get shows the protection and capacity cards', async () => {
    const { rsctl } = await openConsole();
    expect((await rsctl('workload get app-01', { tty: true })).stdout).toMatch(
      /Protection\n +SLA +Gold.*Capacity\n +Logical size +\d/s,
    );
  });

  test('get shows continuous protection where an SLA has it', async () => {
    const { json } = await openConsole();
    const continuous = (await json('sla list')).find(({ name }) => /cdp|continuous|platinum/i.test(name));
    const [{ id }] = await json(`workload list --type vsphere --sla ${continuous.id}`);
    expect((await json(`workload get ${id}`)).cdpStatus).toMatch(/^CDP_LOCAL_STATUS_/);
  });
});

describe('snapshot', () => {
  test("a SQL Server database's are listed under its dagId", async () => {
    const { json, sent } = await openConsole();
    const { id } = await json('workload get SalesDB');
    const [newest] = await json('snapshot list SalesDB');
    expect(sent.at(-1).variables.workloadId).not.toBe(id);
    expect(await json(`snapshot get ${newest.id}`)).toMatchObject({ workload: 'SalesDB', workloadId: id });
  });

  test('flags show quarantine, and --since bounds the list', async () => {
    const { json, clock } = await openConsole();
    const snapshots = await json('snapshot list fileserver-01 --since 3d');
    expect(snapshots[0].flags).toContain('quarantined');
    expect(Date.parse(snapshots.at(-1).takenAt)).toBeGreaterThanOrEqual(clock.now() - 3 * 864e5);
  });
});

test('an event has its timeline and the whole of its error', async () => {
  const { json, sent, clock } = await openConsole();
  const [{ id }] = await json('event list --status failed --workload billing-01');
  expect(Date.parse(sent.at(-1).variables.filters.lastUpdatedTimeGt)).toBe(clock.now() - 864e5);
  const text = expect.stringMatching(/\w/);
  const event = await json(`event get ${id}`);
  expect(event).toMatchObject({ errorCode: text, errorMessage: text, errorReason: text, errorRemedy: text });
  expect(event.timeline.at(-1).status).toBe('Failure');
});

test('an SLA has its schedule, and a cluster its nodes', async () => {
  const { json } = await openConsole();
  const sla = await json('sla get Gold');
  expect(sla.schedule[0]).toMatchObject({ every: sla.frequency });
  expect((await json('cluster get london-01')).nodes[0]).toMatchObject({ status: 'OK' });
});

describe('status', () => {
  test('agrees with the lists', async () => {
    const { json } = await openConsole();
    const status = await json('status');
    const missed = await json('workload list --compliance out --state active');
    const failed = await json(
      'event list --status failure --type backup,log-backup,recovery,archive,replication',
    );
    expect([status.compliance.outOfCompliance, status.failedJobs.count]).toEqual([
      missed.length,
      failed.length,
    ]);
    expect(status.clusters).toEqual(await json('cluster list'));
  });

  test('fits one screen, and is what bare rsctl prints into a pipe', async () => {
    const { rsctl } = await openConsole();
    const { stdout } = await rsctl('status', { tty: true });
    expect(stdout.split('\n').length).toBeLessThanOrEqual(23);
    expect(stdout).toMatch(/out of compliance.*Failed jobs.*Running jobs.*edge-austin +Disconnected/s);
    expect((await rsctl('')).stdout).toMatch(/^compliance\toutOfCompliance\t\d+/m);
  });

  test('a part that cannot be read is unknown, never zero', async () => {
    const { rsctl, answer } = await openConsole();
    answer('activitySeriesConnection', graphqlError(500, 'broke'));
    const { code, stdout } = await rsctl('status -o json');
    expect([code, JSON.parse(stdout).failedJobs]).toEqual([7, null]);
    expect((await rsctl('status', { tty: true })).stdout).toMatch(/Failed jobs, past 24 hours: unknown/);
  });
});

test.for([
  ['cluster list', 'clusterConnection'],
  ['sla list', 'slaDomains'],
  ['workload list', 'snappableConnection'],
  ['event list', 'activitySeriesConnection'],
  ['snapshot list app-01', 'snapshotOfASnappableConnection'],
])('%s copes with nulls and values that we have never seen', async ([line, root]) => {
  const { rsctl, answer } = await openConsole();
  const strange = {
    name: 'odd',
    objectType: 'QUANTUM_DISK',
    status: 'Melting',
    lastActivityStatus: 'NEW_STATE',
    date: 'never',
  };
  answer(root, reply({ data: { [root]: { nodes: [{}, strange], pageInfo: { hasNextPage: false } } } }));
  for (const format of ['table', 'json', 'csv']) {
    const stderr = expect.stringMatching(/^(Warning: Not checked for threats: .*\n)*$/);
    expect(await rsctl(`${line} -o ${format}`), format).toMatchObject({ code: 0, stderr });
  }
});
