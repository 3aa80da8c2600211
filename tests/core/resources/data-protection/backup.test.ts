import { describe, expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const GOLD = '00000000-0000-0000-0000-000000000000';

test('a workload that missed its backup is found, backed up and back in compliance', async () => {
  const { json } = await openConsole();
  const missed = async () => (await json('workload list --compliance out')).map(({ name }) => name);
  expect(await missed()).toContain('billing-01');
  const before = await json('snapshot list billing-01');
  expect(await json('workload backup billing-01 --wait')).toMatchObject([
    { name: 'billing-01', status: 'succeeded' },
  ]);
  const [newest, ...older] = await json('snapshot list billing-01');
  expect([newest.kind, older]).toEqual(['ON_DEMAND', before]);
  expect(await missed()).not.toContain('billing-01');
});

// For each type: its mutation, and where that takes the SLA.
const NESTED = 'config.baseOnDemandSnapshotConfig.slaId';
test.for([
  ['vsphere', 'vsphereOnDemandSnapshot', 'config.slaId'],
  ['hyperv', 'hypervOnDemandSnapshot', 'config.slaId'],
  ['nutanix', 'createOnDemandNutanixBackup', 'config.slaId'],
  ['fileset', 'createFilesetSnapshot', 'config.slaId'],
  ['mssql', 'createOnDemandMssqlBackup', NESTED],
  ['oracle', 'takeOnDemandOracleDatabaseSnapshot', NESTED],
  ['db2', 'createOnDemandDb2Backup', 'config.slaId'],
  ['postgres', 'takeOnDemandPostgreSQLDbClusterSnapshot', 'config.slaId'],
  ['mysql', 'createOnDemandMysqldbInstanceSnapshot', NESTED],
  ['hana', 'createOnDemandSapHanaBackup', 'config.slaId'],
  ['managed-volume', 'takeManagedVolumeOnDemandSnapshot', 'config.retentionConfig.slaId'],
  ['exchange', 'createOnDemandExchangeBackup', NESTED],
  ['volume-group', 'createOnDemandVolumeGroupBackup', NESTED],
  ['mongodb', 'createOnDemandMongoDatabaseBackupV2', 'config.slaId'],
  ['k8s', 'createK8sProtectionSetSnapshot', 'config.slaId'],
  ['ad', 'createDomainControllerSnapshot', 'config.slaId'],
  ['ec2', 'takeOnDemandSnapshot', 'slaId'],
  ['azure-vm', 'takeOnDemandSnapshot', 'slaId'],
  ['gce', 'takeOnDemandSnapshot', 'slaId'],
  ['mailbox', 'backupM365Mailbox', 'retentionSlaId'],
  ['onedrive', 'backupM365Onedrive', 'retentionSlaId'],
  ['teams', 'backupM365Team', 'retentionSlaId'],
  ['sharepoint', 'backupO365SharePointSite', 'retentionSlaId'],
  ['entra-id', 'backupAzureAdDirectory', 'snapshotRetentionSlaId'],
  ['salesforce', 'takeSaasOnDemandSnapshot'],
  ['jira', 'takeSaasOnDemandSnapshot'],
])('%s is backed up by %s and followed to its end', async ([type, root, slaPath]) => {
  const { json, mutations } = await openConsole();
  const candidates = await json(`workload list --type ${type} --state active --compliance in`);
  const { id, slaId, snapshots } = candidates.find(
    ({ name, cluster }) =>
      cluster !== 'edge-austin' && !['api-stopped', 'etl-dumps', 'pg-dumps'].includes(name),
  );
  expect(await json(`workload backup ${id} --wait`)).toMatchObject([{ id, status: 'succeeded' }]);

  const [{ root: sent, variables }, ...others] = mutations();
  expect([sent, others]).toEqual([root, []]);
  expect(JSON.stringify(variables)).toContain(id);
  if (slaPath) expect(variables.input).toHaveProperty(slaPath, slaId);
  expect((await json(`workload get ${id}`)).snapshots).toBe(snapshots + 1);
});

describe('the SLA', () => {
  test("is the workload's own, even where its id is all zeros", async () => {
    const { json, mutations } = await openConsole();
    await json('workload backup app-01');
    expect(mutations()[0].variables.input.config).toEqual({ slaId: GOLD });
  });

  test('must be named where the workload has none, and then nothing at all is sent', async () => {
    const { rsctl, json, mutations } = await openConsole();
    expect(await rsctl('workload backup app-01 scratch-01')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--sla'),
    });
    expect(mutations()).toEqual([]);
    await json('workload backup scratch-01 --sla gold');
    expect(mutations()[0].variables.input.config).toEqual({ slaId: GOLD });
  });

  test('is never dropped silently by a call that cannot carry it', async () => {
    const { rsctl, json, mutations } = await openConsole();
    const [{ id, sla }] = await json('workload list --type salesforce --protection protected');
    expect((await rsctl(`workload backup ${id} --sla ${sla === 'Gold' ? 'Silver' : 'Gold'}`)).code).toBe(2);
    expect(mutations()).toEqual([]);
  });
});

describe('the outcome', () => {
  test('a job that fails exits 1 with its reason', async () => {
    const { rsctl } = await openConsole();
    const { code, stdout, stderr } = await rsctl(
      'workload backup legacy-erp --wait --fields name,status --no-header',
    );
    expect([code, stdout]).toEqual([1, 'legacy-erp\tfailed\n']);
    expect(stderr).toMatch(/The job failed: \w+/);
  });

  test('a refusal inside a 200 is a failure', async () => {
    const { rsctl } = await openConsole();
    expect(await rsctl('workload backup api-stopped')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('refused'),
    });
  });

  test('a reply without a job id is unknown', async () => {
    const { rsctl, answer } = await openConsole();
    answer(
      'takeOnDemandSnapshot',
      reply({ data: { takeOnDemandSnapshot: { taskchainUuids: [], errors: [] } } }),
    );
    expect(await rsctl('workload backup api-prod')).toMatchObject({
      code: 6,
      stderr: expect.stringContaining('no job'),
    });
  });

  test('some of several exit 7, and a target named twice is backed up once', async () => {
    const { rsctl } = await openConsole();
    const { code, stdout } = await rsctl('workload backup app-01 legacy-erp APP-01 --wait -o json');
    expect([code, JSON.parse(stdout).map(({ status }) => status)]).toEqual([7, ['succeeded', 'failed']]);
  });

  test('a wait that runs out exits 8, and the handle picks the job up again', async () => {
    const { rsctl, json } = await openConsole();
    const { code, stdout } = await rsctl('workload backup app-01 --wait --wait-timeout 1s -o json');
    const [{ job, status }] = JSON.parse(stdout);
    expect([code, status]).toEqual([8, 'pending']);
    expect(await json(`job get ${job}`)).toMatchObject({ id: job, status: 'running' });
    expect(await json(`job wait ${job}`)).toMatchObject([{ status: 'succeeded' }]);
  });

  test('a state that we have never seen is not an end', async () => {
    const { rsctl, answer } = await openConsole();
    answer(
      'vSphereVMAsyncRequestStatus',
      reply({ data: { vSphereVMAsyncRequestStatus: { status: 'DONE_ISH' } } }),
    );
    expect((await rsctl('workload backup app-01 --wait-timeout 30s')).code).toBe(8);
  });

  test('a wait rides out errors, and says "unknown" if they last', async () => {
    const { rsctl, answer } = await openConsole();
    answer('taskchain', graphqlError(403, 'not yet'), { times: 2 });
    expect((await rsctl('workload backup api-prod --wait')).code).toBe(0);
    answer('taskchain', graphqlError(500, 'broke'));
    const { code, stdout } = await rsctl('workload backup api-prod --wait --fields status');
    expect([code, stdout]).toEqual([6, 'status\nunknown\n']);
  });

  test('Ctrl-C during a wait leaves the job running and prints its handle', async () => {
    const { rsctl } = await openConsole();
    const stop = new AbortController();
    const onStderr = (text) => /app-01: (running|queued)/.test(text) && stop.abort();
    const { code, stderr } = await rsctl('workload backup app-01 --wait', { signal: stop.signal, onStderr });
    expect(code).toBe(130);
    expect(stderr).toMatch(/rsctl job wait request:vsphere:/);
  });

  test('an earlier success is not taken for the end of a job that only events tell of', async () => {
    const { json, clock } = await openConsole();
    const [{ id }] = await json('workload list --type exchange --compliance in');
    await json(`workload backup ${id} --wait`);
    clock.advance(10);
    const [{ job }] = await json(`workload backup ${id}`);
    expect((await json(`job get ${job}`)).status).toMatch(/queued|running/);
  });

  test('where jobInfo is for administrators only, events tell the end', async () => {
    const { json, answer } = await openConsole();
    answer('jobInfo', graphqlError(403, 'admins only'));
    const [{ id }] = await json('workload list --type mysql --compliance in');
    expect(await json(`workload backup ${id} --wait`)).toMatchObject([{ status: 'succeeded' }]);
  });

  test("an event's id is a handle too, and anything else is refused", async () => {
    const { rsctl, json } = await openConsole();
    const [{ id }] = await json('event list --status failure --type backup');
    expect((await rsctl(`job wait ${id}`)).code).toBe(1);
    for (const handle of ['nonsense', 'request:vsphere', 'constructor:x', 'request:ec2:a:b']) {
      expect((await rsctl(`job get ${handle}`)).code, handle).toBe(2);
    }
  });
});

describe('nothing is sent', () => {
  test('by a dry run, which shows the exact request', async () => {
    const { json, mutations } = await openConsole();
    const [planned] = await json('workload backup SalesDB --dry-run');
    expect(mutations()).toEqual([]);
    await json('workload backup SalesDB');
    expect(mutations()).toMatchObject([{ document: planned.query, variables: planned.variables }]);
  });

  test('in read-only mode', async () => {
    const { rsctl, mutations } = await openConsole();
    expect((await rsctl('--read-only workload backup app-01')).code).toBe(5);
    expect(mutations()).toEqual([]);
  });

  test('for a type that cannot be backed up', async () => {
    const { rsctl, json, mutations } = await openConsole();
    const [{ id }] = await json('workload list --type proxmox');
    expect(await rsctl(`workload backup app-01 ${id}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Proxmox'),
    });
    expect(mutations()).toEqual([]);
  });
});
