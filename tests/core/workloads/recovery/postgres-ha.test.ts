import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const RESTORE = 'workload restore pg-orders --snapshot latest --yes -o json';

async function onTwoHosts(roles) {
  const demo = await openConsole();
  const [{ variables }] = await demo.json('workload restore pg-orders --snapshot latest --dry-run');
  const [{ hostId: home }] = variables.input.restoreConfig.restoreInfo.hostRestoreTargets;
  const other = (await demo.json('destination list pg-orders --for export')).find(({ id }) => id !== home).id;
  const hostsInfo = [other, home].map((id, at) => ({
    hostId: `h${at}`,
    portNumber: 5432,
    host: { id, name: `pg-${at}` },
  }));
  const postgresHaClusterInfo = { replicas: roles.map((role, at) => ({ hostId: `h${at}`, role })) };
  demo.answer('postgreSQLDbCluster', (response, { body }) =>
    body.includes('hostsInfo')
      ? reply({ data: { postgreSQLDbCluster: { hostsInfo, postgresHaClusterInfo } } })(response)
      : false,
  );
  return { demo, home, other };
}

test('a cluster on two hosts is restored on both in their roles, and is done only when both jobs are', async () => {
  const { demo, home, other } = await onTwoHosts(['SECONDARY', 'PRIMARY']);
  const { code, stdout, stderr } = await demo.rsctl(`${RESTORE} --wait`);
  expect([code, stderr]).toEqual([8, expect.stringMatching(/Primary.*pg-1:5432[^]*Replicas.*pg-0:5432/)]);
  expect(demo.mutations()[0].variables.input.restoreConfig).toMatchObject({
    restoreInfo: { hostRestoreTargets: [{ hostId: home }, { hostId: other }] },
    multiPostgresRestoreSettings: [
      { hostId: home, portNumber: 5432, restoreSettings: { shouldRestoreAsReplica: false } },
      { hostId: other, portNumber: 5432, restoreSettings: { shouldRestoreAsReplica: true } },
    ],
  });
  const [{ jobs }] = JSON.parse(stdout);
  expect(await demo.json(['job', 'wait', ...jobs])).toMatchObject([
    { status: 'succeeded' },
    { status: 'succeeded' },
  ]);
});

test.for([[], ['PRIMARY'], ['PRIMARY', 'PRIMARY'], ['SECONDARY', 'SECONDARY'], ['PRIMARY', 'UNSPECIFIED']])(
  'roles that are in doubt are refused: %j',
  async (roles) => {
    const { demo } = await onTwoHosts(roles);
    const { code, stderr } = await demo.rsctl(RESTORE);
    expect([code, stderr, demo.mutations()]).toEqual([2, expect.stringContaining('one primary'), []]);
  },
);
