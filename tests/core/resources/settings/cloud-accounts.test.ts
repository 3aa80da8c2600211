import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const ADD = 'cloud-account add labs --native-id 210987654321 --region eu-west-2 --yes --kind';
const ROLES = `${ADD} aws-roles --role-arn arn:aws:iam::210987654321:role/backup`;
const answering = (root, value) => reply({ data: { [root]: value } });
const roots = (requests, pattern) => requests.map(({ root }) => root).filter((root) => pattern.test(root));

test('a stack is named, and what the console prepared is passed on', async () => {
  const { rsctl, mutations } = await openConsole();
  const { code, stderr } = await rsctl(`${ADD} aws`);
  expect([code, stderr]).toEqual([0, expect.stringContaining('https://templates.example/210987654321.yml')]);
  expect(mutations()[1].variables.input).toMatchObject({
    externalId: expect.stringMatching(/^[\da-f-]{36}$/),
    stackName: 'backup',
    awsRegions: ['EU_WEST_2'],
    featureVersion: [{ feature: 'CLOUD_NATIVE_PROTECTION', version: 3 }],
  });
});

test('a stack that never comes is pending, and a failed validation stops all', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  const refused = await rsctl(`${ADD} aws`.replace('210987654321', '000000000000'));
  expect([refused.code, mutations().length]).toEqual([1, 1]);
  answer('allAwsCloudAccountsWithFeatures', answering('allAwsCloudAccountsWithFeatures', []));
  expect((await rsctl(`${ADD} aws`)).code).toBe(8);
});

test('a role is waited for, and its trust policy is never fetched by a dry run or read-only', async () => {
  const { rsctl, answer, requests } = await openConsole();
  await rsctl(`${ROLES} --dry-run`);
  await rsctl(`${ROLES} --read-only`);
  expect(roots(requests, /awsTrustPolicy/)).toEqual([]);
  const root = 'registerAwsFeatureArtifacts';
  answer(root, answering(root, { allAwsNativeIdtoRscIdMappings: [{ message: 'RBK30300003: no' }] }), {
    times: 2,
  });
  const { code, stderr } = await rsctl(ROLES);
  expect([code, stderr]).toEqual([0, expect.stringContaining('sts:AssumeRole')]);
  expect(roots(requests, /^register/)).toHaveLength(3);
});

test('the query that writes is not sent again after a server error', async () => {
  const { rsctl, answer, requests } = await openConsole();
  answer('awsTrustPolicy', reply('Bad gateway', 502));
  expect((await rsctl(ROLES)).code).not.toBe(0);
  expect(roots(requests, /awsTrustPolicy|^register/)).toEqual(['awsTrustPolicy']);
});

test('a removal keeps snapshots, stops at a failure, and names the stack', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  answer('startAwsNativeAccountDisableJob', graphqlError(403, 'No'), { times: 1 });
  expect((await rsctl('cloud-account remove acme-prod --yes')).code).not.toBe(0);
  expect(mutations()).toEqual([]);
  const { code, stdout, stderr } = await rsctl('cloud-account remove acme-prod --yes');
  expect([code, stdout + stderr]).toEqual([0, expect.stringContaining('stack/detail')]);
  expect(mutations()[0].variables.input.shouldDeleteNativeSnapshots).toBe(false);
});

test("GCP's other exocompute regions survive a change", async () => {
  const { json, mutations } = await openConsole();
  await json('cloud-account add-exocompute acme-analytics --region europe-west1 --network n --subnet s');
  expect(mutations()[0].variables.input.regionalExocomputeConfigs).toMatchObject([
    { region: 'EUROPE_WEST2', clusterSecondaryRangeName: 'pods' },
    { region: 'EUROPE_WEST1' },
  ]);
  await json('cloud-account remove-exocompute acme-analytics --region europe-west2 --yes');
  expect(await json('cloud-account exocompute acme-analytics')).toMatchObject([{ region: 'EUROPE_WEST1' }]);
});

test('a GCP region is not set over a list that is empty or incomplete', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  const line = 'cloud-account add-exocompute acme-analytics --region europe-west1 --network n --subnet s';
  const listing = (exocomputeConfigs) =>
    answer('gcpExocomputeConfigs', answering('gcpExocomputeConfigs', { exocomputeConfigs }), { times: 1 });
  listing([]);
  expect(await rsctl(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('add --first') });
  listing([
    {
      configId: 'a',
      healthCheckStatus: null,
      regionalExocomputeConfig: {
        region: 'US_EAST1',
        subnetName: '',
        vpcNetworkName: '',
        projectId: '',
        clusterSecondaryRangeName: '',
      },
    },
  ]);
  expect((await rsctl(line)).code).toBe(1);
  expect([(await rsctl(`${line} --first`)).code, mutations()]).toEqual([2, []]);
  await rsctl('cloud-account remove-exocompute acme-analytics --region europe-west2 --yes');
  expect((await rsctl(`${line} --first`)).code).toBe(0);
});

test('AWS is sent all its regions, and Azure the difference', async () => {
  const { json, mutations } = await openConsole();
  await json('cloud-account set-regions acme-prod --region eu-west-2 --region eu-west-1');
  await json('cloud-account set-regions acme-corp --region ukwest --yes');
  expect(mutations().map(({ variables }) => variables.input)).toMatchObject([
    { action: 'UPDATE_REGIONS', awsRegions: ['EU_WEST_2', 'EU_WEST_1'] },
    { regionsToAdd: ['UKWEST'], regionsToRemove: ['UKSOUTH'], subscriptions: [{ name: 'acme-corp' }] },
  ]);
});

test('an upgrade names the stack, and takes only the features that lack permissions', async () => {
  const { rsctl, json, mutations } = await openConsole();
  expect(await rsctl('cloud-account upgrade acme-prod --yes')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('stack/update'),
  });
  expect(await json('cloud-account upgrade acme-prod --yes')).toMatchObject([{ status: 'unchanged' }]);
  expect(mutations().map(({ variables }) => variables.input.features)).toEqual([['CLOUD_NATIVE_ARCHIVAL']]);
});

test("a cluster's manifest goes to its file only", async () => {
  const { rsctl, folder } = await openConsole();
  const { code, stdout, stderr } = await rsctl(
    'cloud-account connect-exocompute acme-prod --region eu-west-2 --name e --file e.yaml --yes --debug',
  );
  expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining('demo-tunnel-token')]);
  expect(readFileSync(join(folder, 'e.yaml'), 'utf8')).toContain('demo-tunnel-token');
});

test.for([
  ['cloud-account set-regions acme-prod --region eu-west-1', 'stops for all that is in eu-west-2'],
  [
    'cloud-account add-exocompute acme-prod --region eu-west-1 --own-cluster --network n',
    'does not take --network',
  ],
  [`${ADD} aws --tenant acme.example`, 'does not take --tenant'],
  [`${ADD} aws --feature blob`, 'no feature blob'],
  [`${ADD} aws`.replace('210987654321', '123456789012'), 'as acme-prod'],
  [`${ADD} aws`.replace('210987654321', '21'), 'twelve digits'],
  [`${ROLES} --feature exocompute`, '--artifact EXOCOMPUTE_EKS_MASTERNODE_ROLE_ARN'],
  [ROLES.replace('::2', '::3'), 'IAM ARN of the account'],
  ['cloud-account remove acme-prod --feature rds --yes', 'does not have rds'],
])('%s is refused', async ([line, why]) => {
  const { rsctl, mutations } = await openConsole();
  const { code, stdout, stderr } = await rsctl(line);
  expect([code, stdout + stderr, mutations()]).toEqual([2, expect.stringContaining(why), []]);
});
