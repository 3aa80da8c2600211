import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';

const CREATE = 'archival-location create cold --cluster london-01 --kind';
const AWS = `${CREATE} aws --account acme-prod --bucket cold --region eu-west-2 --password-file password.txt`;
const NFS = `${CREATE} nfs --export-dir /a --folder b`;

async function open() {
  const demo = await openConsole();
  writeExampleFiles(demo);
  return demo;
}

test('an AWS location is sent with its lock and one way to encrypt', async () => {
  const { json, mutations } = await open();
  const [{ locationId }] = await json(`${AWS} --lock-days 30 --storage-class standard-ia --yes`);
  expect(mutations()[0].variables.input).toEqual({
    name: 'cold',
    clusterUuid: (await json('cluster get london-01')).id,
    cloudAccountId: (await json('cloud-account get acme-prod')).id,
    bucketName: 'cold',
    region: 'EU_WEST_2',
    storageClass: 'STANDARD_IA',
    encryptionPassword: 'correct-horse-9',
    immutabilitySettings: { lockDurationDays: 30, isObjectLockEnabled: true },
    bypassProxy: false,
    isConsolidationEnabled: false,
  });
  expect(await json(`archival-location get ${locationId}`)).toMatchObject({ bucket: 'cold' });
});

test.for([
  [`${AWS} --host nas.example`, 'AWS does not take --host'],
  [`${AWS} --kms-key k`, 'only one key'],
  [`${AWS} --lock-days 3`, '--yes'],
  [`${AWS} --lock-days 3 --reader`, 'writes nothing'],
  [AWS.replace('eu-west-2', 'eu-wets-2'), 'not a known AWS region'],
  [NFS, 'NFS needs --host'],
  ['archival-location edit azure-vault --host nas.example --yes', 'does not take --host'],
  ['archival-location promote azure-vault --yes', 'not a reader'],
  ['archival-location disable ec2-archive --scope cloud-native --yes', 'cloud-native'],
])('%s is refused', async ([line, why]) => {
  const { rsctl, mutations } = await open();
  const { code, stdout, stderr } = await rsctl(line);
  expect([code > 0, stdout + stderr, mutations()]).toEqual([true, expect.stringContaining(why), []]);
});

test('a location that its cluster refuses is a failure', async () => {
  const { code, stdout, stderr } = await (await open()).rsctl(`${NFS} --host unreachable.example`);
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('cannot be reached')]);
});

test('an edit sends back what the API would otherwise reset', async () => {
  const { json, mutations } = await open();
  for (const target of ['azure-vault', 'cloud-vault', 'vm-archive --scope cloud-native'])
    await json(`archival-location edit ${target} --name renamed --yes`);
  expect(mutations().map(({ variables }) => variables.input)).toMatchObject([
    { bypassProxy: true },
    { lockDurationDays: 30 },
    { storageTier: 'COOL', storageAccountTags: { tagList: [{ key: 'owner', value: 'backup' }] } },
  ]);
});

test('an edit keeps the lock, the proxy and consolidation, and needs the proxy password again', async () => {
  const { rsctl, json, mutations } = await open();
  const secret = '--proxy-password-file old-password.txt';
  await json(
    `${AWS} --lock-days 30 --consolidate --proxy socks5://u@p.example:1080 ${secret} --network v --subnet s --security-group g --yes`,
  );
  expect((await rsctl('archival-location edit cold --subnet t --yes')).stderr).toContain(
    '--proxy-password-file is required',
  );
  await json(`archival-location edit cold --subnet t ${secret} --yes`);
  expect(mutations().at(-1).variables.input).toMatchObject({
    isConsolidationEnabled: true,
    immutabilitySettings: { lockDurationDays: 30 },
    proxySettings: { protocol: 'SOCKS5', proxyServer: 'p.example', portNumber: 1080, username: 'u' },
    cloudComputeSettings: { vpcId: 'v', subnetId: 't', securityGroupId: 'g' },
  });
  await json('archival-location edit nfs-archive --cluster frankfurt-01 --kerberos --yes');
  await json('archival-location edit nfs-archive --cluster frankfurt-01 --consolidate --yes');
  expect(mutations().at(-1).variables.input.nfsAuthType).toBe('KERBEROS');
});

test("Azure's cloud and key vault, and a store's maker, reach the request", async () => {
  const { json, mutations } = await open();
  const kmsKeyVaultId = '7d1f0c52-3b1e-4c55-9a10-52f6a1c0de01';
  await json(
    `${CREATE} azure --account acme-corp --storage-account a --bucket b --secret-file password.txt --azure-cloud government --key-vault ${kmsKeyVaultId} --key-name k/9f`,
  );
  await json(
    `${CREATE.replace('cold', 'warm')} s3-compatible --endpoint https://s3.example --bucket b --access-key k --secret-file password.txt --password-file password.txt --vendor minio --no-bypass-proxy`,
  );
  expect(mutations().map(({ variables }) => variables.input)).toMatchObject([
    { instanceType: 'AZURE_GOVERNMENT', azureKeyVaultKey: { kmsKeyVaultId, keyName: 'k', keyVersion: '9f' } },
    { subType: 'MINIO', useSystemProxy: true },
  ]);
});

test('a password within --proxy is refused, and not repeated', async () => {
  const { code, stderr } = await (await open()).rsctl(`${AWS} --proxy http://u:hunter2@p.example:1`);
  expect([code, stderr]).toEqual([2, expect.not.stringContaining('hunter2')]);
});

test('a private endpoint is approved once Azure has it, and any other refusal ends the wait', async () => {
  const { rsctl, json, answer } = await open();
  const line =
    'archival-location add-endpoint cloud-vault --yes --endpoint /subscriptions/1/privateEndpoints/';
  expect((await rsctl(`${line}a`)).stderr).toContain('must be paused');
  await json('archival-location pause cloud-vault --yes');
  expect(await rsctl(`${line}a`)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('with the request message'),
  });
  expect(await json(`${line}a`)).toMatchObject([{ status: 'unchanged' }]);
  answer(
    'approveRcvPrivateEndpoint',
    reply({ data: { approveRcvPrivateEndpoint: { success: false, errorMessage: 'AZURE_ERR' } } }),
  );
  const { code, stdout, stderr } = await rsctl(`${line}b`);
  expect([code, stdout + stderr]).toEqual([7, expect.stringContaining('AZURE_ERR')]);
});

test('nothing is deleted until the location shows as disabled', async () => {
  const { rsctl, answer, mutations } = await open();
  answer('disableTarget', reply({ data: { disableTarget: { status: 'DISABLED' } } }));
  expect((await rsctl('archival-location delete gcs-archive --yes')).code).toBe(8);
  expect(mutations()).toEqual([]);
});

test('no secret reaches a dry run, a trace or the journal', async () => {
  const { rsctl, folder } = await openConsole();
  writeFileSync(join(folder, 'a.secret'), '{\n "private_key": "first-s3cret\\nline"\n}');
  writeFileSync(join(folder, 'b.secret'), '-----BEGIN-----\nsecond-s3cret\n-----END-----');
  const line = `${CREATE} gcp --bucket cold --region us-east1 --secret-file a.secret --key-file b.secret --debug`;
  const runs = [await rsctl(`${line} --dry-run`), await rsctl(line)];
  const stored = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((one) => one.isFile() && !one.name.endsWith('.secret'))
    .map((one) => readFileSync(join(one.parentPath, one.name), 'utf8'));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(stored.join()).toContain('cold');
  expect(JSON.stringify([runs.map((run) => run.stdout + run.stderr), stored])).not.toContain('s3cret');
});
