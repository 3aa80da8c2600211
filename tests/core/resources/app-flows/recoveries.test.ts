import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const ID = '11111111-1111-4111-8111-111111111111';
const listing = (row) =>
  reply({
    data: {
      recoveries: {
        nodes: [{ id: ID, recoveryName: 'x', ...row }],
        pageInfo: { hasNextPage: false },
        count: 1,
      },
    },
  });
const lastInput = (demo) => demo.requests.findLast(({ root }) => root === 'startRecovery').variables.input;

test("a disaster plan is only tested by default, with the test's destination and pinned snapshots", async () => {
  const demo = await openConsole();
  const plan = await demo.json('recovery-plan get web-shop');
  expect((await demo.rsctl('recovery-plan start web-shop --name drill --yes --wait')).code).toBe(0);
  const { recoveryPlanInfo, recoverySpecInfo } = lastInput(demo);
  expect(recoveryPlanInfo).toEqual({ recoveryPlanId: plan.id });
  expect(recoverySpecInfo.recoverySpecMap).toMatchObject({
    recoveryType: 'TEST_FAILOVER',
    recoverySpecType: 'INSTANCE',
  });
  const [first] = recoverySpecInfo.recoverySpecMap.childRecoverySpecs;
  expect(first.workloadRecoverySpec.spec.vmwareVm).toMatchObject({
    enableNetworkDisconnect: true,
    target: { hostName: 'esx-fra-lab' },
  });
  const [newest] = await demo.json(`snapshot list ${first.workloadId}`);
  expect(first.snapshotId).toBe(newest.id);
  expect(await demo.json('recovery get drill')).toMatchObject({ outcome: 'SUCCEEDED', plan: 'web-shop' });
});

test('an in-place run warns of what it overwrites, and a type without settings is refused', async () => {
  const demo = await openConsole();
  const { stdout, stderr } = await demo.rsctl('recovery-plan start erp-rollback --dry-run');
  expect(stdout + stderr).toContain('overwritten');
  expect((await demo.rsctl('recovery-plan start clean-room --type failover --yes')).stderr).toContain(
    'no settings',
  );
  expect(demo.mutations()).toEqual([]);
});

test.each([
  [{ status: 'COMPLETED', recoveryOutcome: 'FAILED' }, 'failed'],
  [{ status: 'DONE', recoveryOutcome: 'PARTIALLY_SUCCEEDED' }, 'partly'],
  [{ status: 'PAUSED', recoveryOutcome: 'SUCCEEDED' }, 'paused'],
])('waiting does not take %o for success', async (row, word) => {
  const demo = await openConsole();
  demo.answer('recoveries', listing(row));
  const { code, stdout, stderr } = await demo.rsctl(`recovery wait ${ID}`);
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain(word);
});

test.each([
  [
    'recovery clean-up web-shop-drill',
    'cleanupRecoveries',
    { batchCleanupResp: [{ recoveryId: ID, isScheduledSuccessfully: true }] },
  ],
  ['recovery-plan delete web-shop', 'deleteRecoveryPlansV2', { batchDeleteResponse: [] }],
])('%s fails unless the reply confirms that very target', async (line, root, data) => {
  const demo = await openConsole();
  demo.answer(root, reply({ data: { [root]: data } }));
  const { code, stdout, stderr } = await demo.rsctl(`${line} --yes`);
  expect(code).toBe(1);
  expect(stdout + stderr).toContain('did not');
});

test('resuming, cleaning up and deleting show on the landing and in the lists', async () => {
  const demo = await openConsole();
  expect(await demo.json('app-flows')).toMatchObject({ paused: 1, failed: 1, plans: 3 });
  await demo.json('recovery resume incident-triage --yes --wait');
  await demo.json('recovery clean-up incident-triage --yes --wait');
  expect(await demo.json('recovery get incident-triage')).toMatchObject({ status: 'CLEANUP_SUCCEEDED' });
  await demo.json('recovery-plan delete clean-room --yes');
  expect(await demo.json('app-flows')).toMatchObject({ paused: 0, plans: 2 });
  expect((await demo.json('recovery-plan list')).map(({ name }) => name)).toEqual([
    'web-shop',
    'erp-rollback',
  ]);
});
