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

test.for([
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
