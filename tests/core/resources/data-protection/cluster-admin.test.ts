import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '#core/base/clock';
import { openConsole, reply } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';

const answering = (root, value) => reply({ data: { [root]: value } });

async function open() {
  const demo = await openConsole();
  writeExampleFiles(demo);
  const idOf = async (name, noun = 'cluster') => (await demo.json(`${noun} get ${name}`)).id;
  return { ...demo, idOf, lastSent: () => demo.mutations().at(-1).variables };
}

const storedText = (folder) =>
  readdirSync(join(folder, 'config'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');

const COMMON = '--release 9.3.1-p2 --admin-email ops@acme.example --password-file password.txt';
const AWS = `${COMMON} --cloud aws --account acme-prod --region eu-west-2 --instance-type m6i.2xlarge --instance-profile nodes --network vpc-1 --security-group sg-1`;
const AZURE = `${COMMON} --cloud azure --account acme-corp --region uksouth --instance-type Standard_D8s_v5 --resource-group rg-backup --network vnet --subnet nodes --security-group nsg`;
const NEW = '--bucket store --dns 10.0.0.2 --ntp 10.0.0.3';
const ON_AWS = `cluster create c1 ${AWS} --subnet subnet-1 ${NEW}`;
const ON_AZURE = `cluster create c1 ${AZURE} ${NEW} --storage-account acme --identity backup-nodes`;
const awsNodes = {
  cdmVersion: '9.3.1-p2',
  cdmProduct: 'demo-product',
  instanceType: 'M6I_2XLARGE',
  instanceProfileName: 'nodes',
  vmType: 'DENSE',
  vpc: 'vpc-1',
  subnet: 'subnet-1',
  securityGroups: ['sg-1'],
};

test.for([
  ['cluster delete tokyo-01', 'replicates to'],
  ['cluster delete edge-austin --force', 'cannot be forced before'],
  ['cluster delete london-01 --force', 'disconnected for a week'],
  ['cluster register london-01', 'connected already'],
  ['cluster add-route london-01 --network 10.40.0.1/16 --gateway 10.10.0.254', '10.40.0.0/16'],
  ['cluster add-route london-01 --network 172.16.8.0/24 --gateway 10.10.0.9', 'already reaches'],
  ['cluster remove-route london-01 --network 172.16.0.0/16', 'no route'],
  ['cluster set-floating-ips london-01', '--clear'],
  ['cluster add-vlan tokyo-01 --vlan 5 --network 10.5.0.0/24 --ip 10.5.0.1', '4 nodes'],
  ['cluster add-vlan tokyo-01 --vlan 5 --network 10.5.0.0/24 --ip 10.6.0.1', 'not an address in'],
  ['cluster set-certificate london-01 --certificate acme-root', 'private key'],
  ['cluster set-throttle london-01 --traffic archival --window mon@18-8=1', 'not a window'],
  ['cluster edit london-01 --time-zone Mars/Base', 'not a time zone'],
  ['cluster download-package frankfurt-01 --to 9.4.0', 'straight to'],
  ['cluster roll-back london-01 --mode fast', 'no failed upgrade'],
  [`cluster recover edge-austin ${AZURE}`, 'not a cloud cluster'],
  [`${ON_AWS} --nodes 2`, 'at least three'],
  [ON_AWS.replace('c1', 'london-01'), 'exists already'],
  [ON_AWS.replace('acme-prod', 'acme-corp'), 'not an account in aws'],
  [ON_AWS.replace('m6i.2xlarge', 't2.nano'), 'M6I_4XLARGE'],
  [`${ON_AWS} --identity x`, 'does not go with'],
  ['support open-tunnel london-01 --node RVM20S001', 'has no node'],
  ['replication-pair edit london-01:tokyo-01 --network nat', '--source-gateway'],
  ['replication-pair create --source tokyo-01 --target london-01 --external-target globex-dr', 'either'],
  ['replication-pair create --source tokyo-01 --external-target london-01', 'no cluster'],
  ['account-pair authorize globex.console.example', '--renew'],
  ['account-pair create new.console.example --address-file password.txt', 'no code'],
])('`%s` is refused before anything is sent', async ([line, reason]) => {
  const { rsctl, mutations } = await open();
  expect(await rsctl(`${line} --yes`)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  expect(mutations()).toEqual([]);
});

test.for([
  ['cluster delete edge-austin', 'removeCdmCluster', true],
  ['cluster delete edge-austin', 'removeCdmCluster', false],
  ['cluster remove-proxy london-01', 'removeProxyConfig', { success: true }],
  ['cluster remove-route london-01 --network 172.16.8.0/24', 'deleteClusterRoute', null],
  ['cluster remove-vlan london-01 --vlan 20', 'removeVlans', { failureVlanIds: [20] }],
  ['cluster pause london-01', 'updateClusterPauseStatus', { pauseStatuses: [] }],
  [
    'cluster check-connectivity london-01',
    'refreshGlobalManagerConnectivityStatus',
    { urls: [{ url: 'a', isReachable: false }] },
  ],
  [
    'cluster run-prechecks london-01 --wait --wait-timeout 1m',
    'startPeriodicUpgradePrechecksOnDemandJob',
    { jobId: 'j' },
  ],
  ['cluster roll-back tokyo-01 --mode fast', 'startUpgradeBatchJob', []],
  [ON_AWS, 'createAwsCluster', { success: false, message: 'No quota' }],
  [`${ON_AWS} --wait --wait-timeout 1m`, 'createAwsCluster', { success: true, message: '' }],
  ['support close-tunnel frankfurt-01', 'updateTunnelStatus', { output: null }],
  ['replication-pair edit london-01:tokyo-01 --ipv6', 'updateReplicationTarget', null],
  ['account-pair delete globex', 'deleteCrossAccountPair', null],
])('`%s` is not done when the console did nothing', async ([line, root, value]) => {
  const { rsctl, answer, requests } = await open();
  answer(root, answering(root, value));
  expect((await rsctl(`${line} --yes`)).code).not.toBe(0);
  expect(requests.filter((request) => request.root === root)).toHaveLength(1);
});

test('a token is shown or filed, never kept, and the cluster is waited for', async () => {
  const { rsctl, folder, json } = await open();
  const shown = await rsctl('cluster register lyon-01');
  expect(shown).toMatchObject({ code: 8, stderr: expect.stringContaining('not-a-real-token-') });
  await json('cluster delete paris-01 --yes');
  const filed = await rsctl('cluster register paris-01 --file token.txt --debug');
  expect([filed.code, filed.stdout + filed.stderr]).toEqual([
    0,
    expect.not.stringContaining('not-a-real-token-'),
  ]);
  expect(readFileSync(join(folder, 'token.txt'), 'utf8')).toMatch(/^not-a-real-token-/);
  expect(statSync(join(folder, 'token.txt')).mode & 0o777).toBe(0o600);
  expect(storedText(folder)).not.toContain('not-a-real-token-');
});

test('an offline registration sends the nodes as they were given', async () => {
  const { json, lastSent } = await open();
  const nodeConfigs = [{ id: 'N1', serial: 'S1', isEntitled: true }];
  await json('cluster register paris-01 --nodes-file -', { stdin: JSON.stringify(nodeConfigs) });
  expect(lastSent()).toEqual({ input: { isOfflineRegistration: true, managedByPolaris: true, nodeConfigs } });
});

test('a removal is forced only after a week, and says what becomes of the snapshots', async () => {
  const { rsctl, json, idOf, lastSent, clock } = await open();
  const clusterUUID = await idOf('edge-austin');
  await clock.sleep(5 * DAY);
  const review = await rsctl('cluster delete edge-austin --force --dry-run');
  expect(review.stdout + review.stderr).toContain('deletes no snapshot');
  await json('cluster delete edge-austin --force --yes');
  expect(lastSent()).toEqual({ clusterUUID, isForce: true });
  expect((await rsctl('cluster get edge-austin')).code).toBe(3);
});

test('a cluster is built in AWS, and its password is not shown or kept', async () => {
  const { rsctl, json, idOf, lastSent, folder } = await open();
  const { code, stdout, stderr } = await rsctl(`${ON_AWS} --immutable --yes --wait --debug`);
  expect([code, stdout + stderr + storedText(folder)]).toEqual([
    0,
    expect.not.stringContaining('correct-horse'),
  ]);
  expect(lastSent().input).toEqual({
    cloudAccountId: await idOf('acme-prod', 'cloud-account'),
    isEsType: true,
    keepClusterOnFailure: false,
    validations: ['ALL_CHECKS'],
    region: 'eu-west-2',
    vmConfig: awsNodes,
    clusterConfig: {
      clusterName: 'c1',
      numNodes: 3,
      userEmail: 'ops@acme.example',
      adminPassword: 'correct-horse-9',
      dnsNameServers: ['10.0.0.2'],
      dnsSearchDomains: [],
      ntpServers: ['10.0.0.3'],
      awsEsConfig: {
        bucketName: 'store',
        shouldCreateBucket: false,
        enableImmutability: true,
        enableObjectLock: true,
      },
    },
  });
  expect(await json('cluster get c1')).toMatchObject({ status: 'Connected', type: 'Cloud' });
  expect((await rsctl(`cluster recover c1 ${AWS} --subnet s --yes`)).stderr).toContain('only a disconnected');
});

test("Azure is given the image's own version and the identity's client", async () => {
  const { json, lastSent } = await open();
  await json(`${ON_AZURE} --network-group rg-net --yes`);
  const { vmConfig, clusterConfig } = lastSent().input;
  expect(vmConfig).toEqual({
    cdmVersion: '931.2.0',
    cdmProduct: 'demo-sku',
    instanceType: 'STANDARD_D8S_V5',
    vmType: 'DENSE',
    location: 'uksouth',
    resourceGroup: 'rg-backup',
    vnet: 'vnet',
    subnet: 'nodes',
    networkSecurityGroup: 'nsg',
    networkResourceGroup: 'rg-net',
    vnetResourceGroup: 'rg-net',
    networkSecurityResourceGroup: 'rg-net',
  });
  expect(clusterConfig.azureEsConfig).toEqual({
    resourceGroup: 'rg-backup',
    storageAccount: 'acme',
    containerName: 'store',
    shouldCreateContainer: false,
    enableImmutability: false,
    managedIdentity: {
      name: 'backup-nodes',
      resourceGroup: 'rg-backup',
      clientId: '5f0c1d52-7a0e-4b8e-9a57-0d6a3c1f2b44',
    },
  });
});

test('a failed build fails, and its cluster is recovered in its own cloud', async () => {
  const { rsctl, json, idOf, lastSent } = await open();
  expect((await rsctl(`${ON_AWS.replace('subnet-1', 'subnet-isolated')} --yes --wait`)).code).toBe(1);
  expect((await rsctl(`cluster recover c1 ${AZURE} --yes`)).stderr).toContain('does not place');
  await json(`cluster recover c1 ${AWS} --subnet subnet-1 --yes --wait`);
  expect(lastSent().input).toEqual({
    clusterUuid: await idOf('c1'),
    cloudAccountId: await idOf('acme-prod', 'cloud-account'),
    awsRegion: 'eu-west-2',
    awsVmConfig: awsNodes,
    userEmail: 'ops@acme.example',
    adminPassword: 'correct-horse-9',
    shouldDisableAwsApiTermination: false,
    shouldKeepClusterOnFailure: false,
  });
  expect(await json('cluster get c1')).toMatchObject({ status: 'Connected' });
});

test.for([
  ['roll-back', 'ROLLBACK', '9.3.1-p2'],
  ['resume-upgrade', 'RESUME', '9.4.0'],
])('%s is followed to its version', async ([verb, action, version]) => {
  const { json, idOf, lastSent } = await open();
  await json(`cluster ${verb} tokyo-01 --mode rolling --yes --wait`);
  expect(lastSent()).toEqual({
    listClusterUuid: [await idOf('tokyo-01')],
    mode: 'rolling',
    action,
    version: '9.4.0',
  });
  expect(await json('cluster upgrade-status --location "Tokyo, Japan"')).toMatchObject([
    { version, status: 'Stable' },
  ]);
});

test('a package is downloaded and installed, and prechecks that warn are no success', async () => {
  const { json, rsctl } = await open();
  await json('cluster download-package london-01 --to 9.4.0 --wait');
  await json('cluster upgrade london-01 --to 9.4.0 --yes --wait');
  expect(await json('cluster get london-01')).toMatchObject({ version: '9.4.0' });
  const { code, stdout, stderr } = await rsctl('cluster run-prechecks frankfurt-01 --wait');
  expect([code, stdout + stderr]).toEqual([7, expect.stringContaining('Free space')]);
});

test('routes, VLANs, IPMI and throttles keep what was not named', async () => {
  const { json, idOf, lastSent } = await open();
  const id = await idOf('london-01');
  await json('cluster add-route london-01 --network 10.40.0.0/14 --gateway 10.10.0.9 --yes');
  const routeConfig = { network: '10.40.0.0', netmask: '255.252.0.0', gateway: '10.10.0.9', device: 'bond0' };
  expect(lastSent()).toEqual({ input: { clusterUuid: id, routeConfig } });
  await json('cluster set-ipmi london-01 --kvm --yes');
  expect(lastSent()).toEqual({ input: { id, updateProperties: { access: { https: true, iKvm: true } } } });
  const [vlan] = await json('cluster vlans london-01');
  await json('cluster edit-vlan london-01 --vlan 20 --alias nfs --yes');
  expect(await json('cluster vlans london-01')).toEqual([{ ...vlan, alias: 'nfs' }]);
  await json('cluster set-throttle london-01 --traffic archival --window sun,mon@8-18=100 --yes');
  const scheduledThrottles = [{ daysOfWeek: [1, 2], startTime: 480, endTime: 1080, throttleLimit: 100 }];
  expect(lastSent()).toEqual({
    input: { clusterUuid: id, id: 'ArchivalEgress', throttleUpdate: { scheduledThrottles } },
  });
});

test('an edit of a pair restates its other gateway', async () => {
  const { json, lastSent } = await open();
  const { sourceId, targetId } = await json('replication-pair get edge-austin:london-01');
  await json('replication-pair edit edge-austin:london-01 --source-gateway 203.0.113.9:7785 --yes');
  expect(lastSent().input).toEqual({
    sourceClusterUuid: sourceId,
    targetClusterUuid: targetId,
    setupType: 'NAT',
    sourceGateway: { address: '203.0.113.9', ports: [7785] },
    targetGateway: { address: '198.51.100.10', ports: [7785, 7786] },
  });
});

test('a paired account lends a target, which takes a confirmation', async () => {
  const { json, rsctl, lastSent } = await open();
  const fqdn = 'initech.console.example';
  const [{ link }] = await json(`account-pair authorize https://${fqdn}/`);
  expect(link).toMatch(
    /^https:\/\/initech.console.example\/oauth_authorize\?client_id=.*code_challenge_method=S256.*state=demo-pairing/,
  );
  await json(`account-pair create ${fqdn} --address-file redirect.txt --yes`);
  expect(lastSent()).toEqual({ input: { fqdn, code: 'demo-code', state: 'demo-pairing' } });
  const line = 'replication-pair create --source tokyo-01 --external-target initech-dr';
  expect((await rsctl(line)).code).toBe(2);
  await json(`${line} --yes`);
  expect(await json('replication-pair get tokyo-01:initech-dr')).toMatchObject({
    externalAccount: 'initech',
  });
});

test('a tunnel opens on one node, and a bundle gives its address', async () => {
  const { json, idOf, lastSent } = await open();
  await json('support open-tunnel london-01 --node RVM10S002 --hours 2 --yes');
  const config = { isTunnelEnabled: true, inactivityTimeoutInSeconds: 7200 };
  expect(lastSent()).toEqual({ input: { clusterUuid: await idOf('london-01'), id: 'RVM10S002', config } });
  expect((await json('support tunnels london-01')).filter(({ isOpen }) => isOpen)).toMatchObject([
    { node: 'RVM10S002' },
  ]);
  expect(await json('support bundle london-01 --wait')).toMatchObject([
    { url: expect.stringContaining('london-01') },
  ]);
});

test("a cluster's health counts its own nodes and failures", async () => {
  const { json } = await open();
  const failures = (await json('event list --cluster frankfurt-01 --status failure')).length;
  expect(await json('cluster health frankfurt-01')).toMatchObject([
    { nodeCount: 4, nodesNotOk: 0, failures },
  ]);
  expect(await json('cluster health edge-austin')).toMatchObject([{ nodesNotOk: 1 }]);
  expect(await json('cluster nodes london-01 --node RVM10S003')).toMatchObject([{ id: 'RVM10S003' }]);
});

test('a build that the console discards fails with its reason, and its failure is not held against the next', async () => {
  const { rsctl, answer } = await open();
  const failed = await rsctl(`${ON_AWS.replace('subnet-1', 'subnet-full')} --yes --wait`);
  expect([failed.code, failed.stdout + failed.stderr]).toEqual([
    1,
    expect.stringContaining('no free addresses'),
  ]);
  answer('createAwsCluster', answering('createAwsCluster', { success: true, message: '' }));
  expect((await rsctl(`${ON_AWS} --yes --wait --wait-timeout 1m`)).code).toBe(8);
});

test('a cluster spans zones, each with its subnet', async () => {
  const { json, lastSent } = await open();
  const zones = [
    { availabilityZone: '1', subnet: 'a' },
    { availabilityZone: '2', subnet: 'b' },
  ];
  await json(`${ON_AWS.replace('--subnet subnet-1', '--zone 1=a,2=b')} --yes`);
  expect(lastSent().input).toMatchObject({ isAzResilient: true, usePlacementGroups: false });
  expect(lastSent().input.vmConfig).toEqual({ ...awsNodes, subnet: undefined, subnetAzConfigs: zones });
  await json(`${ON_AZURE.replace('--subnet nodes', '--zone 1=a --zone 2=b').replace('c1', 'c2')} --yes`);
  expect(lastSent().input).toMatchObject({ isAzResilient: true, vmConfig: { subnetAzConfigs: zones } });
  expect(lastSent().input.vmConfig.subnet).toBeUndefined();
});

const OFFSITE = 'sla create Offsite --object-type vsphere --daily 30d --external-target globex-dr';

test.for([
  [`${ON_AWS} --zone 1=a,2=b`, 'either --subnet'],
  [ON_AWS.replace('--subnet subnet-1', ''), 'either --subnet'],
  [ON_AWS.replace('--subnet subnet-1', '--zone 1=a'), 'several zones'],
  [ON_AWS.replace('--subnet subnet-1', '--zone 1=a,2=b,1=c'), 'each named once'],
  [ON_AWS.replace('--subnet subnet-1', '--zone 1,2'), 'not ZONE=SUBNET'],
  [OFFSITE, 'go together'],
  [`${OFFSITE} --replica-retention 7d`, 'No cluster is paired'],
  [`${OFFSITE} --replica-retention 7d --replicate-to tokyo-01`, 'either'],
])('`%s` sends nothing', async ([line, reason]) => {
  const { rsctl, mutations } = await open();
  expect(await rsctl(`${line} --yes`)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  expect(mutations()).toEqual([]);
});

test('an SLA domain replicates to another account through its pairs, once confirmed, and an edit keeps them', async () => {
  const { rsctl, json, idOf, lastSent } = await open();
  await json('replication-pair create --source tokyo-01 --external-target globex-dr --yes');
  const [{ id }] = await json('account-pair clusters');
  const spec = (duration) => [
    {
      replicationPairs: [{ sourceClusterUuid: source, targetClusterUuid: id }],
      retentionDuration: { duration, unit: 'DAYS' },
    },
  ];
  const source = await idOf('tokyo-01');
  const line = `${OFFSITE} --replica-retention 7d`;
  expect(await rsctl(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('in another account') });
  await json(`${line} --yes`);
  expect(lastSent().input.replicationSpecsV2).toEqual(spec(7));
  await json('sla edit Offsite --external-target globex-dr --replica-retention 9d --yes');
  await json('sla edit Offsite --daily 40d --yes');
  expect(lastSent().input.replicationSpecsV2).toMatchObject(spec(9));
});

test("a configuration backup's contents are shown, and its passphrase is not", async () => {
  const { rsctl, lastSent, folder, answer } = await open();
  const line = 'cluster restore-form london-01 --backup london-01-config.zip --password-file password.txt';
  const { stdout, stderr } = await rsctl(`${line} --debug -o json`);
  expect(lastSent().input.restoreFormRequest.encryptionPassword).toBe('correct-horse-9');
  expect(stdout + stderr + storedText(folder)).not.toContain('correct-horse');
  expect(JSON.parse(stdout)).toMatchObject([
    { parts: ['sla-domains', 'vcenter-servers'], contents: expect.arrayContaining(['SLA domains: Gold']) },
  ]);
  const root = 'generateConfigProtectionRestoreForm';
  answer(root, answering(root, { configurationTypes: [] }));
  expect((await rsctl(line)).code).toBe(1);
});

test("an organization's quota counts by its own measure", async () => {
  const { json } = await open();
  expect(await json('org quotas acme-emea')).toMatchObject([
    {
      cluster: 'london-01',
      type: 'LOGICAL_BYTES',
      usedBytes: 7.4e12,
      softLimitBytes: 8e12,
      hardLimitBytes: 1e13,
    },
    { cluster: 'frankfurt-01', type: null, usedBytes: 2.1e12, hardLimitBytes: null },
  ]);
  expect(await json('org quotas acme-labs')).toEqual([]);
});
