import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';

const PLACE = '--host esx-lon-02 --datastore lon-ssd-01';
const CREATE = `recovery-plan create pay --workload billing-01 --workload app-01 ${PLACE}`;
const sent = (demo, name) => demo.requests.findLast(({ root }) => root === name).variables.input;
const vmsOf = ({ childRecoverySpecs }) =>
  childRecoverySpecs.map((one) => one.workloadRecoverySpec.spec.vmwareVm);
const names = async (demo) => (await demo.json('recovery-plan list')).map(({ name }) => name);
async function failure(demo, line) {
  const { code, stdout, stderr } = await demo.rsctl(line);
  expect(code).not.toBe(0);
  return stdout + stderr;
}

test('a new plan is filled in from its source, known by name until it runs, and forgotten on delete', async () => {
  const demo = await openConsole();
  await demo.json(`${CREATE} --in-order --pause 7`);
  const [map] = sent(demo, 'createRecoveryPlanV2').recoverySpecMaps;
  expect(map).toMatchObject({
    recoveryType: 'CYBER',
    pauseBetweenPriorityGroups: [7, 0],
    childRecoverySpecs: [{ bootPriority: 1 }, { bootPriority: 2 }],
  });
  expect(vmsOf(map)[0]).toMatchObject({
    vcpus: 4,
    enableNetworkDisconnect: true,
    target: { hostName: 'esx-lon-02', vcenterName: 'vcenter.acme.example' },
    volumes: [{ key: '2000', sizeGbs: 60, dataStoreId: expect.any(String) }, { sizeGbs: 200 }],
  });
  expect(await demo.json('recovery-plan get pay')).toMatchObject({ status: 'NOT_YET_RUN', workloads: 2 });
  expect(await failure(demo, CREATE)).toContain('already named');
  await demo.json('recovery-plan start pay --yes --wait');
  expect(await demo.json('recovery-plan get pay')).toMatchObject({ status: 'CONFIGURED' });
  await demo.json(CREATE.replace('pay', 'other'));
  await demo.json('recovery-plan delete pay other --yes');
  expect(await names(demo)).toEqual(['clean-room', 'web-shop', 'erp-rollback']);
});

test("a file makes a disaster plan and its schedule, and a test never gets the failover's network", async () => {
  const demo = await openConsole();
  writeExampleFiles(demo);
  await demo.json('recovery-plan create --file recovery-plan.yaml');
  const [failover, drill] = sent(demo, 'createRecoveryPlanV2').recoverySpecMaps.map(vmsOf);
  expect(failover).toMatchObject([
    { memoryMbs: 16384, nics: [{ networkMoid: 'network-11' }] },
    { postScript: '#!/bin/sh\nsystemctl start payments\n' },
  ]);
  expect(drill[0]).toMatchObject({
    target: { hostName: 'esx-fra-02' },
    nics: [{ networkMoid: 'network-12' }],
  });
  expect(await demo.json('recovery-plan get payments')).toMatchObject({ schedule: 'MONTHLY' });
  await demo.json('recovery-plan edit payments --file recovery-plan.yaml --yes');
  await demo.json('recovery-plan edit payments --network keep --yes');
  const networks = (await demo.json('recovery-plan get payments')).settings.map(({ network }) => network);
  expect(networks).toEqual(['keep', 'keep', 'network-12', 'network-12']);
  await demo.json('recovery-plan unschedule payments --yes');
  expect(await demo.json('recovery-plan get payments')).toMatchObject({ schedule: null });
});

test('an edit keeps what it was not asked to change', async () => {
  const demo = await openConsole();
  writeFileSync(
    join(demo.folder, 'p.yaml'),
    'defaults: { spec: { nics: [{ key: "4000", isPrimaryNic: true, gateway: 10.0.0.1 }] } }',
  );
  await demo.json(`${CREATE} --file p.yaml --hydration`);
  await demo.json(`recovery-plan edit pay --workload crm-01 ${PLACE} --remove billing-01 --yes`);
  await demo.json('recovery-plan edit pay --name paid --yes');
  const { recoveryPlan, recoverySpecMaps } = sent(demo, 'updateRecoveryPlanV2');
  expect(recoveryPlan).toMatchObject({ name: 'paid', version: 2, isHydrationEnabled: true });
  expect(vmsOf(recoverySpecMaps[0])[0].nics[0].gateway).toBe('10.0.0.1');
  expect((await demo.json('recovery-plan get paid')).settings.map(({ workload }) => workload)).toEqual([
    'app-01',
    'crm-01',
  ]);
  expect(await failure(demo, 'recovery-plan edit paid --host esx-lon-01 --yes')).toContain(
    'datastore chosen again',
  );
});

test('an edit fails closed on what it cannot read back', async () => {
  const demo = await openConsole();
  expect(await failure(demo, 'recovery-plan edit web-shop --pause 9 --yes')).toContain('--no-hydration');
  await demo.json(CREATE);
  const recoverySpecs = [
    { recoveryType: 'CYBER', childRecoverySpecs: [{ workloadId: 'a', bootPriority: 1 }] },
  ];
  demo.answer('recoverySpecs', reply({ data: { recoverySpecs: { recoverySpecs } } }));
  expect(await failure(demo, 'recovery-plan edit pay --name x --yes')).toContain('changed elsewhere');
  demo.answer('recoverySpecs', reply({ data: { recoverySpecs: { recoverySpecs } } }));
  expect(await failure(demo, 'recovery-plan edit clean-room --name x --hydration --yes')).toContain(
    'only some',
  );
  expect(demo.mutations()).toHaveLength(1);
});

test('bad input names its cause and sends nothing', async () => {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'p.yaml'), 'name: x\nworkloads:\n  - name: app-01\n    hots: a\n');
  for (const [line, cause] of [
    ['recovery-plan create --file p.yaml', 'line 4: hots is not a known key'],
    ['recovery-plan create x --workload app-01', '--host and --datastore'],
    [`recovery-plan create x --workload SalesDB ${PLACE}`, 'cannot be in a plan'],
    [`${CREATE} --workload fra-auth-028`, 'one source'],
    [`${CREATE} --network nowhere`, 'Production, Isolated'],
    [`${CREATE} --pause 5`, 'room for 0 pauses'],
    [`${CREATE} --kind in-place`, 'no target resources'],
    ['recovery-plan schedule erp-rollback --every day', 'overwrites'],
    ['recovery lock web-shop-drill --yes', 'only an isolated'],
  ])
    expect(await failure(demo, line)).toContain(cause);
  expect(demo.mutations()).toEqual([]);
});

test.each([
  [
    'nutanix',
    (one) => ({
      defaults: { host: `ahv-${one.cluster.slice(0, 3)}`, datastore: 'recovery', network: 'Isolated' },
    }),
    { nutanixVm: { vCpus: 4, nics: [{ networkName: 'Isolated' }] } },
  ],
  [
    'ec2',
    () => ({ source: 'account', defaults: { spec: { subnetNativeId: 'subnet-1' } } }),
    { awsEc2Instance: { instanceType: 'm5.large', subnetNativeId: 'subnet-1' } },
  ],
])('a plan takes %s machines', async (type, fileFor, spec) => {
  const demo = await openConsole();
  const one = (await demo.json(`workload list --type ${type}`)).find(
    ({ state, cluster }) => state === 'active' && !/^(tok|edge)/.test(cluster ?? ''),
  );
  writeFileSync(join(demo.folder, 'p.json'), JSON.stringify(fileFor(one)));
  await demo.json(`recovery-plan create p --workload ${one.id} --file p.json`);
  expect(
    sent(demo, 'createRecoveryPlanV2').recoverySpecMaps[0].childRecoverySpecs[0].workloadRecoverySpec.spec,
  ).toMatchObject(spec);
  expect(await demo.json(`recovery-plan objects --platform ${type === 'ec2' ? 'aws' : type}`)).toContainEqual(
    expect.objectContaining({ id: one.id, plan: 'p' }),
  );
});

test('a schedule is changed in part, and removed', async () => {
  const demo = await openConsole();
  await demo.json('recovery-plan schedule web-shop --every week');
  expect(sent(demo, 'updateRecoveryScheduleV2').scheduleInfo).toMatchObject({
    frequency: 'WEEKLY',
    recipients: ['dr@acme.example'],
    timezone: 'Europe/London',
  });
  demo.answer('deleteRecoveryScheduleV2', reply({ data: { deleteRecoveryScheduleV2: null } }));
  expect(await failure(demo, 'recovery-plan unschedule web-shop --yes')).toContain('does not show');
});

test('an ad hoc recovery runs from pinned snapshots, and is locked and reported', async () => {
  const demo = await openConsole();
  await demo.json(`recovery start --name look --workload app-01 ${PLACE} --yes --wait`);
  const { recoveryPlanInfo, recoverySpecInfo } = sent(demo, 'startRecovery');
  expect(recoveryPlanInfo).toEqual({ isAdhocRecovery: true });
  expect(recoverySpecInfo.recoverySpecMap).toMatchObject({
    sourceLocationInfo: { recoveryLocationType: 'CDM' },
    childRecoverySpecs: [{ snapshotId: expect.any(String) }],
  });
  await demo.json('recovery lock look --yes');
  expect(await demo.json('recovery get look')).toMatchObject({
    status: 'LOCKED',
    settings: [{ workload: 'app-01', network: 'none' }],
  });
  expect(await demo.json('recovery list --platform nutanix')).toEqual([]);
  await demo.json('recovery report look');
  expect(readFileSync(join(demo.folder, 'look.pdf'), 'latin1')).toMatch(/^%PDF[^]*Recover app-01/);
  demo.answer(
    'recoveryReport',
    reply({ data: { recoveryReport: { status: 'GENERATION_FAILED', reportUrl: '' } } }),
  );
  expect(await failure(demo, 'recovery report look')).toContain('did not make');
});
