import { expect, test } from 'vitest';
import { commandLineOf, invocationOf } from '#core/navigation/equivalent';
import { resolveRoute } from '#core/navigation/resolve';
import { openConsole } from '#tests/support/console';

function lineAt(path: string) {
  const route = resolveRoute(path);
  const invocation = route && invocationOf(route);
  return invocation ? commandLineOf(invocation).replace('rsctl ', '') : '';
}

test.each(['', '/by_policy', '/by_object'])('the closed data risks%s ask for closed ones', async (by) => {
  const { json, sent } = await openConsole();
  await json(lineAt(`/posture/data_risks/violations/closed${by}`));
  expect(sent.at(-1)?.variables.statuses).toEqual(
    ['REMEDIATED', 'DISMISSED', 'CLOSED'].map((status) => `POLICY_VIOLATION_STATUS_${status}`),
  );
});

test.each([
  ['identity_resiliency/violations', 'identity-violation'],
  ['identity_resiliency/identities', 'principal'],
  ['identity_resiliency/policies', 'identity-policy'],
  ['posture/data_risks/policies', 'risk-policy'],
  ['classification/management/crawls', 'crawl'],
])('a page under %s shows the thing with its id', async (path, noun) => {
  const { json } = await openConsole();
  const { id } = (await json(`${noun} list`)).at(-1);
  expect(await json(lineAt(`/${path}/${id}`))).toMatchObject({ id });
});

test('edits keep what was not named', async () => {
  const { json, mutations } = await openConsole();
  await json('anomaly-detection set --anomaly-threshold 60 --yes');
  expect(mutations()[0].variables).toEqual({
    anomalyThreshold: 0.6,
    ransomwareThreshold: 0.8,
    isAnomalyAlertEnabled: true,
  });
  await json("classification-policy edit 'Personal data' --name Staff --yes");
  await json('document-type edit Payroll --risk high --yes');
  await json("data-type edit 'Employee number' --risk high --yes");
  const policy = await json('classification-policy get Staff');
  expect(policy.documentTypes).toEqual(['Payroll']);
  expect(mutations().at(-1)?.variables.input).toMatchObject({
    dataCategoryIds: [policy.id],
    dataType: { regex: 'E-[0-9]{5}', risk: 'HIGH_RISK', ruleTypes: ['UNSTRUCTURED'] },
  });
});

test("a hunt's limits are sent and shown, and impossible ones refused", async () => {
  const { json, rsctl, mutations } = await openConsole();
  const start = 'threat-hunt start app-01 --hash 5be24086d1f7a3c58e90b6424c1d8e7f --name Narrow';
  expect((await rsctl(`${start} --min-bytes 9 --max-bytes 1`)).stderr).toContain('no file would be scanned');
  await json(`${start} --exclude /tmp --max-bytes 1024`);
  expect(mutations().map(({ variables }) => variables.input.baseConfig.fileScanCriteria)).toEqual([
    { pathFilter: { exclusions: ['/tmp'] }, fileSizeLimits: { maximumSizeInBytes: 1024 } },
  ]);
  expect((await json('threat-hunt get Narrow')).fileLimits).toBe(
    'exclusions: /tmp; maximum size in bytes: 1024',
  );
});

test('a label is applied once, or by a policy', async () => {
  const { json, mutations } = await openConsole();
  await json('violation remediate DV-101 --with apply-label --label Confidential --yes');
  await json("risk-policy edit 'Payroll open to all' --label Confidential --yes");
  const [once, always] = mutations().map(({ variables }) => variables.input);
  expect(once.mipLabelInfo).toMatchObject({ labelName: 'Confidential', allowDowngrade: false });
  expect(always.automationRules.map(({ action }: { action: object }) => action)).toMatchObject([
    { remediationDetails: { ticketInfo: { comment: 'Tell HR.' } } },
    { remediationDetails: { mipLabelInfo: once.mipLabelInfo } },
  ]);
});

test.each([
  ['classification/identity_inventory', 'principalSummaries', '"featureFilter":"DAG"'],
  ['identity_resiliency/threats', 'policyViolations', 'POLICY_TYPE_CROWDSTRIKE'],
  ['classification/identity_inventory/:identity', 'principalObjectSummaries', ':identity'],
  ['radar/threat_monitoring/:workload/london-01/:cluster', 'threatMonitoringMatchedFiles', ':workload'],
  ['radar/threat_hunts/:legacy/details', 'threatHuntResult', ':legacy'],
  [
    'radar/threat_hunts/:hunt/details/:workload',
    'threatHuntingObjectMatchedFiles',
    '"huntId":":hunt","objectFid":":workload"',
  ],
])('%s asks %s for %s', async (path, root, wanted) => {
  const { json, sent } = await openConsole();
  const things = {
    identity: 'principal get svc-reporting',
    workload: 'workload get fileserver-01',
    cluster: 'cluster get london-01',
    legacy: 'threat-hunt get "Old miner sweep"',
    hunt: 'threat-hunt get Dropper',
  };
  for (const [key, line] of Object.entries(things).filter(([key]) => path.includes(`:${key}`))) {
    const { id } = await json(line);
    [path, wanted] = [path.replace(`:${key}`, id), wanted.replace(`:${key}`, id)];
  }
  await json(lineAt(`/${path}`));
  expect(sent.at(-1)?.document).toContain(root);
  expect(JSON.stringify(sent.at(-1)?.variables)).toContain(wanted);
});

test('a policy is assigned to a cluster and a root, and taken from one', async () => {
  const { json, rsctl, mutations } = await openConsole();
  const { id } = await json("classification-policy get 'Payment data'");
  const cluster = await json('cluster get london-01');
  await json(`classification-policy add-scope ${id} --cluster london-01 --root O365_ROOT`);
  await json(`classification-policy remove-scope ${id} --root O365_ROOT --yes`);
  expect((await rsctl(`classification-policy remove-scope ${id} --root O365_ROOT --yes`)).code).toBe(2);
  const both = { policyIds: [id], objectIds: [], objectRootIds: ['O365_ROOT'] };
  expect(mutations().map(({ variables }) => variables)).toEqual([
    { ...both, clusterIds: [cluster.id] },
    { ...both, clusterIds: [], runAsync: false },
  ]);
  const scope = await json(`classification-policy scope ${id}`);
  expect(scope.filter(({ isContainer }) => isContainer)).toMatchObject([{ name: 'london-01' }]);
});

test('permissions are exported from the classified snapshot', async () => {
  const { json, mutations } = await openConsole();
  const { id, snapshotId } = await json('sensitive-object get finance-share');
  await json('user-access export finance-share');
  expect(mutations()[0].variables).toEqual({ input: { objectId: id, snapshotFid: snapshotId } });
});

test('a trend asks for each day once, oldest first', async () => {
  const { json } = await openConsole();
  const rows = await json("classification trend --policy 'Personal data' --days 3");
  const days = rows.map(({ day }) => Date.parse(day) / 86_400_000);
  expect(days).toEqual([days[0], days[0] + 1, days[0] + 2]);
  expect(rows[0].hits).toBeLessThan(rows[2].hits);
});
