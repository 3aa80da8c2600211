import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGateway } from '#core/resources/data-protection/cluster/addresses';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const answering = (root, value) => reply({ data: { [root]: value } });
const UPGRADE = 'cluster upgrade frankfurt-01 --to 9.3.1-p2 --yes';

test('an upgrade is followed to the new version, and fails for the cluster that refused it', async () => {
  const { json, rsctl, mutations } = await openConsole();
  const { id } = await json('cluster get frankfurt-01');
  expect(await json(`${UPGRADE} --wait`)).toMatchObject([{ status: 'succeeded' }]);
  expect(mutations()[0].variables).toEqual({
    listClusterUuid: [id],
    mode: 'rolling',
    action: 'START',
    version: '9.3.1-p2',
  });
  expect(await json('cluster upgrade-status frankfurt-01')).toMatchObject([
    { version: '9.3.1-p2', status: 'Stable' },
  ]);
  expect(await json(UPGRADE)).toMatchObject([{ status: 'unchanged' }]);
  const refused = await rsctl('cluster upgrade london-01 --to 9.9.0 --yes');
  expect([refused.code, refused.stdout + refused.stderr]).toEqual([1, expect.stringContaining('not ready')]);
});

test('a schedule given outside UTC is sent in UTC', async () => {
  const { json } = await openConsole();
  await json('cluster schedule-upgrade frankfurt-01 --to 9.3.1-p2 --at 2040-03-03T22:00+09:00 --yes');
  expect(await json('cluster upgrade-status frankfurt-01')).toMatchObject([
    { scheduledAt: '2040-03-03T13:00:00.000Z' },
  ]);
});

test.for([
  ['cluster upgrade edge-austin --to 9.3.1-p2', 'disconnected'],
  ['cluster upgrade london-01 --to 9.2.0', 'newer'],
  ['cluster schedule-upgrade frankfurt-01 --to 9.3.1-p2 --at 2020-01-01', 'has passed'],
  ['cluster set-dns london-01 --server 10.0.0.300', 'not an IP address'],
  ['cluster set-proxy london-01 --port 8080', '--password-file'],
  ['replication-pair create --source tokyo-01 --target tokyo-01', 'itself'],
  ['replication-pair create --source london-01 --target tokyo-01', 'already'],
  ['replication-pair create --source tokyo-01 --target london-01 --network nat', 'gateway'],
  ['archival-location pause nfs-archive --cluster tokyo-01', 'read-only'],
  ['tag-rule create x --type ec2 --tag a=b', '--all-accounts'],
])('`%s` is refused before anything is sent', async ([line, reason]) => {
  const { rsctl, mutations } = await openConsole();
  expect(await rsctl(`${line} --yes`)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  expect(mutations()).toEqual([]);
});

test.for([
  [UPGRADE, 'startUpgradeBatchJob', []],
  [
    'cluster set-dns london-01 --server 10.0.0.1 --yes',
    'updateDnsServersAndSearchDomains',
    { success: true },
  ],
  ['cluster set-ntp london-01 --server 10.0.0.1 --yes', 'updateClusterNtpServers', { success: false }],
  ['replication-pair delete london-01:tokyo-01 --yes', 'deleteReplicationPair', null],
  ['archival-location pause azure-vault --yes', 'pauseTarget', { locationId: 'other', status: 'PAUSED' }],
  ['tag-rule delete dev-machines --yes', 'deleteCloudNativeTagRule', null],
])('`%s` is not done when the console did nothing', async ([line, root, value]) => {
  const { rsctl, answer, requests } = await openConsole();
  answer(root, answering(root, value));
  expect((await rsctl(line)).code).not.toBe(0);
  expect(requests.filter((request) => request.root === root)).toHaveLength(1);
});

test('network changes keep what was not named, and show no secret', async () => {
  const { json, rsctl, mutations } = await openConsole();
  await json('cluster set-dns london-01 --server 10.0.0.1,2001:db8::1 --yes');
  const ntp = 'cluster set-ntp london-01 --server ntp1.acme.example';
  const proxy = 'cluster set-proxy london-01 --port 8080 --password-file -';
  const stdin = 'not-a-real-proxy-password\n';
  for (const line of [ntp, proxy]) {
    const { code, stdout, stderr } = await rsctl(`${line} --dry-run --debug`, { stdin });
    expect([code, stdout + stderr]).toEqual([0, expect.not.stringMatching(/not-a-real-(ntp|proxy)/)]);
    await json(`${line} --yes`, { stdin });
  }
  expect(mutations()[1].variables.input.ntpServerConfigs[0].symmetricKey.key).toBe('not-a-real-ntp-key');
  expect(await json('cluster network london-01')).toMatchObject({
    dnsServers: ['10.0.0.1', '2001:db8::1'],
    searchDomains: ['acme.example'],
    ntpServers: ['ntp1.acme.example'],
    proxy: 'http://proxy.acme.example:8080',
    proxyUser: 'svc-backup',
  });
});

test('a part of the network settings that cannot be read is marked', async () => {
  const { json, rsctl, answer } = await openConsole();
  answer('clusterProxy', graphqlError(403, 'Not yours'));
  expect(await json('cluster network london-01')).toMatchObject({ proxy: null, unreadableParts: ['proxy'] });
  expect((await rsctl('cluster network london-01 -o table')).stdout).toMatch(/Proxy +Could not be read/);
  expect((await rsctl('cluster network edge-austin')).code).toBe(1);
});

test('a pause is asked of the target, and only touches its own pair', async () => {
  const { json, mutations } = await openConsole();
  const pair = await json('replication-pair get london-01:tokyo-01');
  await json(`replication-pair pause ${pair.id} --yes`);
  expect(mutations()[0].variables.input).toEqual({
    clusterUuid: pair.targetId,
    enablePerLocationPause: { sourceClusterUuids: [pair.sourceId], shouldCancelImmediately: false },
  });
  expect(
    (await json('replication-pair list --cluster tokyo-01 --status paused')).map(({ id }) => id),
  ).toEqual([pair.id]);
});

test.for([
  ['azure-vm', 'acme-corp'],
  ['rds', 'acme-prod'],
  ['gce', 'acme-analytics'],
])('a rule for %s is created in one account and deleted', async ([type, account]) => {
  const { json } = await openConsole();
  const before = await json('tag-rule list');
  await json(`tag-rule create new --type ${type} --tag a=b=c --sla Gold --account ${account} --yes`);
  expect(await json('tag-rule get new')).toMatchObject({ tags: ['a=b=c'], sla: 'Gold', accounts: [account] });
  await json('tag-rule delete new --yes');
  expect(await json('tag-rule list')).toEqual(before);
});

test('a list of tag rules that misses a type says so', async () => {
  const { rsctl, answer } = await openConsole();
  answer('cloudNativeLabelRules', graphqlError(403, 'Not yours'));
  expect(await rsctl('tag-rule list')).toMatchObject({
    code: 7,
    stdout: expect.stringContaining('dev-machines'),
    stderr: expect.stringContaining('gce'),
  });
});

test('a gateway reads back as it was written, and needs ports in range', () => {
  const ports = fc.uniqueArray(fc.integer({ min: 1, max: 65535 }), { minLength: 1 });
  const roundTrip = fc.property(fc.ipV4(), ports, (address, list) => {
    expect(parseGateway('--g', `${address}:${list.join(',')}`)).toEqual({ address, ports: list });
  });
  fc.assert(roundTrip, { seed: 1 });
  for (const text of ['10.0.0.1', '10.0.0.1:0', '10.0.0.1:65536', 'host:1'])
    expect(() => parseGateway('--g', text)).toThrow('not a gateway');
});
