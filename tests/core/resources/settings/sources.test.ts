import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphqlError, openConsole } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';

const SECRET = 'hunter2-of-the-source';
const UUID = '00057b6e-1234-5678-8000-000000abcdef';
const LOGIN = '--username svc --password-file pw';
const HOST = '--host linux-02.acme.example';

async function open() {
  const demo = await openConsole();
  writeExampleFiles(demo);
  const account = JSON.stringify({ name: 'k8s', client_id: 'client|1', client_secret: `${SECRET}-2` });
  for (const [name, text] of Object.entries({ pw: SECRET, bad: 'wrong', account }))
    writeFileSync(join(demo.folder, name), text);
  return demo;
}

const lastInput = (demo) => demo.mutations().at(-1).variables.input;
const journalOf = ({ folder }) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes('journal') && statSync(join(folder, path)).isFile())
    .map((path) => readFileSync(join(folder, path), 'utf8'))
    .join('');

const RELOGIN = ['--username next --password-file pw', { username: 'next' }] as const;

test.for([
  ['vcenter', 'new.example', `${LOGIN} --standalone`, { isStandaloneHost: true }, ...RELOGIN],
  [
    'nutanix',
    'new.example',
    `${LOGIN} --element ${UUID} --ca-file ca.pem`,
    { nutanixClusterUuid: UUID },
    ...RELOGIN,
  ],
  [
    'prism-central',
    'new.example',
    `${LOGIN} --element ${UUID} --ca-file ca.pem`,
    { nutanixClusterId: UUID },
    ...RELOGIN,
  ],
  [
    'scvmm',
    'new.example',
    '--run-as svc',
    { shouldDeployAgent: false },
    '--run-as next',
    { username: 'next' },
  ],
  [
    'nas',
    'new.example',
    `${LOGIN} --vendor netapp`,
    { apiPassword: SECRET },
    '--smb-username u --smb-password-file pw',
    {},
  ],
  [
    'cloud-direct',
    'new.example',
    '--vendor generic --protocol nfs',
    { systemType: 'GENERIC_NFS' },
    '--share /a',
    {},
  ],
  ['kubernetes', 'new', '--kubeconfig-file pw', { kubeconfig: SECRET }, '--registry r.example', {}],
  [
    'db2',
    'new',
    `${LOGIN} ${HOST}`,
    { instanceName: 'new' },
    '--password-file pw',
    { hosts: ['linux-02.acme.example'] },
  ],
  ['sap-hana', 'NEW', `${LOGIN} ${HOST} --instance-number 00`, { sid: 'NEW' }, '--password-file pw', {}],
  ['mongodb', 'new', `${LOGIN} ${HOST}`, { configurationPort: 27017 }, ...RELOGIN],
  [
    'ops-manager',
    'new',
    '--ops-node n --ops-group g --ops-cluster c --token-file pw',
    { opsManagerGroupId: 'g' },
    '--token-file pw',
    {},
  ],
  ['postgres', 'new', `${LOGIN} ${HOST} --system-user pg`, { portNumber: 5432 }, ...RELOGIN],
  ['mysql', 'new', `${LOGIN} ${HOST} --system-user my --socket /s`, { socketFilePath: '/s' }, ...RELOGIN],
] as const)(
  '%s is added, edited, refreshed and deleted, and no secret shows',
  async ([kind, name, flags, sent, edit, shown]) => {
    const demo = await open();
    const run = async (line) => {
      const { code, stdout, stderr } = await demo.rsctl(`source ${line} --debug`);
      expect(code, stderr).toBe(0);
      expect(stdout + stderr).not.toContain(SECRET);
    };
    const [add, target] = [`add ${kind} ${name} --cluster london-01 ${flags}`, `${name} --kind ${kind}`];
    await run(`${add} --dry-run`);
    await run(`${add} --wait`);
    expect(JSON.stringify(lastInput(demo))).toContain(JSON.stringify(sent).slice(1, -1));
    await run(add);
    expect(demo.mutations()).toHaveLength(1);
    await run(`edit ${target} ${edit} --yes --wait`);
    expect(await demo.json(`source get ${target}`)).toMatchObject({ kind, status: 'CONNECTED', ...shown });
    await run(`refresh ${target} --wait`);
    await run(`delete ${target} --yes --wait${kind === 'cloud-direct' ? ' --delete-snapshots' : ''}`);
    if (kind === 'kubernetes') expect(lastInput(demo).preserveSnapshots).toBe(true);
    expect((await demo.rsctl(`source get ${target}`)).code).toBe(3);
    expect(journalOf(demo)).toContain(name);
    expect(journalOf(demo)).not.toContain(SECRET);
  },
);

test('an edit says again what it was not asked to change', async () => {
  const demo = await open();
  await demo.json('source edit vcenter.acme.example --password-file pw --yes');
  expect(lastInput(demo).updateProperties).toEqual({
    hostname: 'vcenter.acme.example',
    username: 'backup@vsphere.local',
    password: SECRET,
    conflictResolutionAuthz:
      'VCENTER_UPDATE_CONFIG_V2_CONFLICT_RESOLUTION_AUTHZ_ALLOW_AUTO_CONFLICT_RESOLUTION',
    shouldEnableHotAddProxyForOnPrem: true,
  });
  await demo.json('source edit mysql-shop --password-file pw --yes');
  expect(lastInput(demo).mysqldbInstanceConfig).toMatchObject({
    discoveryInfo: { hostInfo: [{ portNumber: 3306 }] },
    connectionInfo: { systemUsername: 'mysql', sslConfig: { caCertFilePath: '/etc/mysql/ca.pem' } },
    advancedConfigInfo: { dirtyPageFlushTimeoutInMinutes: 20, mysqlBinaryPath: '/opt/mysql/bin' },
  });
});

test('what does not fit is refused before anything is sent', async () => {
  const demo = await open();
  const at = '--cluster london-01';
  for (const [line, why] of [
    [`add vcenter a ${at} ${LOGIN} --port 1`, '--port does not apply to vCenter'],
    [`add vcenter https://a ${at} ${LOGIN}`, 'not a host name'],
    [`add vcenter a ${at} --username u`, '--password-file is required'],
    [`add nutanix a ${at} ${LOGIN}`, 'needs --element, --ca-file'],
    [`add nas a ${at} --vendor flashblade ${LOGIN}`, 'take --token-file'],
    [`add db2 a --cluster frankfurt-01 ${LOGIN} ${HOST}`, 'another cluster'],
    ['add active-directory a', 'host register'],
    ['edit prism.acme.example --yes', 'Nothing to change'],
    ['delete qumulo-01.acme.example --yes', 'accept their loss'],
    ['delete prism.acme.example --delete-snapshots --yes', 'does not apply'],
    ['finish --consent-file pw', 'is not a file that'],
  ])
    expect(await demo.rsctl(`source ${line}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(why),
    });
  expect(demo.mutations()).toEqual([]);
});

test('a refused password fails the job, and a kind that may not be seen is named', async () => {
  const demo = await open();
  const added = await demo.rsctl(
    'source add vcenter a --cluster london-01 --username u --password-file bad --wait',
  );
  expect(added.code).toBe(1);
  demo.answer('o365Orgs', graphqlError(403, 'No'));
  expect(await demo.rsctl('source list')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Microsoft 365 is left out'),
  });
});

test('a manifest goes to a private file, and the cluster is waited for', async () => {
  const demo = await open();
  const { code, stdout, stderr } = await demo.rsctl(
    'source add kubernetes edge --cluster london-01 --file m.yaml --credentials-file account --token-file pw --distribution EKS --transport LoadBalancer --debug',
  );
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('kubectl apply -f m.yaml');
  const path = join(demo.folder, 'm.yaml');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  for (const secret of [SECRET, readFileSync(path, 'utf8').trim().slice(-36)])
    expect(stdout + stderr + journalOf(demo)).not.toContain(secret);
});

test.for([
  [`source add m365 ${UUID} --region uksouth`, 'source list --kind m365'],
  ['source add entra-id labs.example --region uksouth', 'source list --kind entra-id'],
  ['m365-app add teams --org acme.example', 'm365-app list'],
])('%s is pending until the consent is given', async ([line, list]) => {
  const demo = await open();
  const before = (await demo.json(list)).length;
  const { code, stdout, stderr } = await demo.rsctl(`${line} --file state --debug`);
  expect([code, stderr]).toEqual([8, expect.stringContaining('/adminconsent?client_id=')]);
  const { stateToken } = JSON.parse(readFileSync(join(demo.folder, 'state'), 'utf8'));
  await demo.json('source finish --consent-file state');
  expect(await demo.json(list)).toHaveLength(before + 1);
  expect(stdout + stderr + journalOf(demo)).not.toContain(stateToken);
});

test('tenants, domains and Hyper-V servers take the verbs that they have', async () => {
  const demo = await open();
  const idOf = async (kind) => (await demo.json(`source list --kind ${kind}`))[0].id;
  for (const kind of ['m365', 'active-directory', 'hyper-v'])
    await demo.json(`source refresh ${await idOf(kind)} --wait`);
  await demo.json(`source edit ${await idOf('m365')} --display-name Renamed --yes`);
  await demo.json(`source delete Renamed ${await idOf('entra-id')} --delete-snapshots --yes --wait`);
  expect(await demo.json('source list --kind m365,entra-id')).toEqual([]);
});

test('a refresh fails while the source refuses its password', async () => {
  const { rsctl, folder } = await openConsole();
  const refresh = async () => (await rsctl('source refresh vc-lab.acme.example --wait')).code;
  expect(await refresh()).toBe(1);
  writeFileSync(join(folder, 'new.txt'), 'a-better-one');
  await rsctl('source edit vc-lab.acme.example --username backup --password-file new.txt --yes');
  expect(await refresh()).toBe(0);
});
