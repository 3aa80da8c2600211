import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { changesOf, isShown } from '#core/resources/settings/quorum-request/changes';
import { openConsole, reply } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';
import { realSchema } from '#tests/support/schema';

async function open() {
  const demo = await openConsole();
  writeExampleFiles(demo);
  return {
    ...demo,
    last: () => demo.mutations().at(-1).variables.input,
    async refuses(line, why, code = 2) {
      const count = demo.mutations().length;
      expect(await demo.rsctl(line), line).toMatchObject({ code, stderr: expect.stringContaining(why) });
      expect(demo.mutations()).toHaveLength(count);
    },
  };
}

test('two owners cannot both go, and a locked one is no way back', async () => {
  const { json, refuses } = await open();
  const owner = (await json('user list')).find((user) => user.isOwner).id;
  await json('user make-owner contractor@acme.example --yes');
  await refuses(`user delete ${owner} contractor@acme.example --yes`, 'last owners');
  await json('user lock contractor@acme.example --yes');
  await refuses(`user delete ${owner} --yes`, 'last owner');
});

test.for([
  'identity-provider remove acme-okta',
  'identity-provider edit acme-okta --metadata idp.xml',
  'identity-provider edit acme-okta --group-claim teams',
  'ldap edit corp --base-dn dc=x --password-file password.txt',
  'ldap remove corp',
  'ip-allowlist enable',
  'org edit acme-emea --sign-in local',
])('what may lock people out is destructive: %s', async (line) => {
  const { json } = await open();
  expect(JSON.stringify(await json(`${line} --dry-run`))).toContain('"risk":"destructive"');
});

test.for([
  ['createUser', 'user invite kim@acme.example --role "Report reader"', 'x'],
  [
    'createUserWithPassword',
    'user create kim@acme.example --role "Report reader" --password-file password.txt',
    'x',
  ],
  [
    'createSsoUsers',
    'user create kim@acme.example --role "Report reader" --provider acme-okta',
    { userIds: ['x'] },
  ],
  ['addIdentityProvider', 'identity-provider add entra --metadata idp.xml', { id: 'x' }],
  ['generateCsr', 'csr create portal --hostname a.example', { csrFid: 'x', csr: 'x' }],
  ['createOrg', 'org create apac', { organizationId: 'x' }],
  ['inviteSsoGroup', 'sso-group invite dbas --role "Report reader"', true],
  ['startClusterReportMigrationJob', 'migration copy-reports --cluster london-01', { jobInstanceId: 'x' }],
])('a reply alone does not make %s done', async ([root, line, result]) => {
  const { rsctl, answer } = await open();
  answer(root, reply({ data: { [root]: result } }));
  expect((await rsctl(`${line} --yes`)).code).toBe(8);
});

test.for(['enable', 'remove 203.0.113.0/24'])('the allowlist does not shut you out: %s', async (verb) => {
  const { json, refuses } = await open();
  await json(`ip-allowlist ${verb === 'enable' ? 'remove 203.0.113.0/24' : 'enable'} --yes`);
  await refuses(`ip-allowlist ${verb} --yes`, 'lock you out');
});

test('a claim is changed, and the other is restated', async () => {
  const { json, last } = await open();
  await json('identity-provider edit acme-okta --group-claim teams --yes');
  expect(last().idpClaimAttributes).toEqual([
    { attributeType: 'EMAIL', name: 'email' },
    { attributeType: 'GROUPS', name: 'teams' },
  ]);
  await json('identity-provider edit acme-okta --name okta --yes');
  expect(last()).not.toHaveProperty('idpClaimAttributes');
});

test('a test sign-in is written as a page that posts to the provider', async () => {
  const { json, requests, folder } = await open();
  const { id } = await json('identity-provider get acme-okta');
  await json('auth test-sso --idp acme-okta --file test.html');
  expect(JSON.parse(requests.find(({ url }) => url === '/api/saml/test/request').body)).toEqual({
    idp_id: id,
    use_temp_sp: false,
  });
  expect(readFileSync(join(folder, 'test.html'), 'utf8')).toMatch(
    /action="https:\/\/sso.acme.example\/saml\/login".*name="SAMLRequest"/s,
  );
});

test('after reset-mfa a password is enough to sign in to the demo', async () => {
  const { json, origin } = await open();
  const { email: username, password } = PERSONAS.analyst;
  const signIn = async () => {
    const headers = { 'content-type': 'application/json' };
    const body = JSON.stringify({ username, password });
    return (await fetch(`${origin}/api/session`, { method: 'POST', headers, body })).json();
  };
  expect(await signIn()).toHaveProperty('mfa_token');
  await json(`user reset-mfa ${username} --yes`);
  expect(await signIn()).toEqual({ access_token: expect.stringMatching(/./) });
});

test("an organization's members and self-service come and go", async () => {
  const { json, last, refuses } = await open();
  await json(
    'org create apac --admin a@acme.example --admin b@acme.example --admin-group dbas --self-service vsphere --self-service-grant view-inventory --yes',
  );
  await json(
    'org edit apac --remove-user A@acme.example --self-service vsphere --self-service-grant view-sla --yes',
  );
  expect(last()).toMatchObject({
    existingUsers: [{ id: 'b@acme.example', isOrgAdmin: true }],
    existingSsoGroups: [{ id: 'dbas', isOrgAdmin: true }],
    selfServicePermissions: [{ hierarchyRoot: 'VSPHERE_ROOT', operations: ['VIEW_INVENTORY', 'VIEW_SLA'] }],
  });
  await refuses('org edit apac --remove-user a@acme.example --yes', 'a@acme.example', 3);
  await refuses('org edit apac --self-service vsphere --yes', 'go together');
  await refuses(
    'org edit apac --self-service vsphere --self-service-grant edit-organization --yes',
    'cannot be given',
  );
  const line = 'org edit apac --remove-user b@acme.example --remove-group dbas --remove-self-service vsphere';
  expect(JSON.stringify(await json(`${line} --dry-run`))).toContain('No administrator');
  await json(`${line} --yes`);
  expect(last()).toMatchObject({ existingUsers: [], existingSsoGroups: [], selfServicePermissions: [] });
});

test("a policy's clusters change, and a new one gets its rules", async () => {
  const { json, refuses } = await open();
  const [{ id: old }] = (await json('quorum-policy get "Keep snapshots"')).objects;
  const { id } = (await json('cluster list')).find((cluster) => cluster.id !== old);
  const edit = 'quorum-policy edit "Keep snapshots" --yes';
  await refuses(`${edit} --remove-cluster ${id}`, 'does not cover');
  await refuses(`${edit} --remove-cluster ${old}`, 'guard nothing');
  await refuses(`${edit} --add-sla Gold`, 'scope sla');
  await json(`${edit} --add-cluster ${id} --remove-cluster ${old}`);
  expect((await json('quorum-policy get "Keep snapshots"')).objects).toEqual([
    { id, rules: ['DELETE_SNAPSHOT'] },
  ]);
});

test("a system policy keeps the account's rules apart from those of its clusters", async () => {
  const { json, last, refuses } = await open();
  const line =
    'quorum-policy create Core --scope system --rule remove-cluster,manage-security-settings --yes';
  await refuses(line, 'Name the clusters');
  await json(`${line} --cluster london-01`);
  await json('quorum-policy edit Core --add-rule delete-cloud-accounts --yes');
  expect(last().policyRules.map((one) => [one.tprPolicyObject.clusterId, one.tprRules])).toEqual([
    [(await json('cluster get london-01')).id, ['REMOVE_CLUSTER']],
    ['', ['MANAGE_SECURITY_SETTINGS', 'DELETE_CLOUD_ACCOUNTS']],
  ]);
});

test('every kind of quorum request in the schema is shown', async ({ skip }) => {
  const schema = (await realSchema()) ?? skip();
  const kinds = schema.getPossibleTypes(schema.getType('RequestedChangesTemplate'));
  expect(kinds.map(({ name }) => name).filter((__typename) => !isShown({ __typename }))).toEqual([]);
});

test.for([
  [
    { tprClusterRemovalDetails: { id: '1', name: 'a', isForce: true } },
    ['Removes the cluster: a (1)', 'By force: yes'],
  ],
  [
    {
      quorumRequirement: { oldValue: '2', newValue: '1' },
      exemptServiceAccounts: { oldValue: [], newValue: [{ name: 'svc' }] },
    },
    ['Approvals: 2 -> 1', 'Exempt: none -> svc'],
  ],
  [
    {
      templateChanges: [
        {
          templateDisplayName: 'etc',
          oldValue: { name: 'etc', excludes: [] },
          newValue: { name: 'etc', excludes: ['/a', '/b'] },
        },
      ],
    },
    ['Fileset template: etc', 'Excludes: none -> /a, /b'],
  ],
  [{ vaultName: 'v', currentTier: 'BACKUP', requestedTier: null }, ['Vault: v']],
  [{ prevEnabled: true, newEnabled: false }, ['Enabled: yes -> no']],
])('a request says what it changes: %#', ([template, lines]) => {
  expect(changesOf(template)).toEqual(lines);
});

test("only the named cluster's reports are copied, and its schedules stay", async () => {
  const { json, last } = await open();
  await json('migration copy-reports --cluster london-01 --yes');
  expect(last().shouldDeleteCdmSchedules).toBe(false);
  const copied = await json('migration reports --status success');
  expect(copied.map((one) => one.cluster)).toEqual(['london-01', 'london-01']);
});

test('a synced role shows on its clusters', async () => {
  const { json } = await open();
  const states = async () => (await json('role clusters "Report reader"')).map((one) => one.status);
  expect(await states()).not.toContain('SYNCED');
  await json('role edit "Report reader" --synced --yes');
  expect(await states()).toContain('SYNCED');
});

test.for([
  [
    'lockout-policy',
    '--no-inactive-warning --inactive-self-service --inactive-warning-days 3',
    { isInactiveWarning: false, isInactiveSelfService: true, inactiveWarningDays: 3 },
  ],
  ['passkey-policy', '--no-roaming', { isRoaming: false }],
])('%s keeps what is not named', async ([noun, flags, changed]) => {
  const { json } = await open();
  const before = await json(`${noun} get`);
  await json(`${noun} set ${flags} --yes`);
  expect(await json(`${noun} get`)).toEqual({ ...before, ...changed });
});
