import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const request = (number) => `7a1c0de0-0000-4000-8000-00000000000${number}`;
const ROTATE = 'service-account rotate svc-reporting --file key.json --yes';

test('removing a role keeps the others, and an inherited one is refused', async () => {
  const { json, rsctl } = await openConsole();
  await json('user remove-role sam@acme.example --role "Report reader" --yes');
  expect((await json('user get sam@acme.example')).roles).toEqual(['Backup operator']);
  const { code, stderr } = await rsctl('user remove-role noor@acme.example --role "Backup operator" --yes');
  expect([code, stderr]).toEqual([2, expect.stringContaining('through a group')]);
});

test('editing a role keeps what was not named', async () => {
  const { json } = await openConsole();
  await json(
    'role edit "Report reader" --grant view-inventory --object VSPHERE_ROOT --revoke view-dashboard --yes',
  );
  expect(await json('role get "Report reader"')).toMatchObject({
    description: 'Dashboards and reports',
    permissions: [
      { operation: 'VIEW_REPORT', objects: ['GlobalResource'] },
      { operation: 'VIEW_INVENTORY', objects: ['VSPHERE_ROOT'] },
    ],
  });
});

test('a role that is scoped by tags is not rewritten', async () => {
  const { json, rsctl, answer, mutations } = await openConsole();
  const { id } = await json('role get "Report reader"');
  const role = { id, explicitlyAssignedPermissions: [], tagPermissions: [{ operation: 'VIEW_SLA' }] };
  answer('getRolesByIds', reply({ data: { getRolesByIds: [role] } }));
  expect((await rsctl('role edit "Report reader" --name Other --yes')).code).toBe(2);
  expect(mutations()).toEqual([]);
});

test('new credentials are private, never shown, and sign in', async () => {
  const { rsctl, folder } = await openConsole();
  const { code, stdout, stderr } = await rsctl(`${ROTATE} --debug`);
  const path = join(folder, 'key.json');
  expect(code).toBe(0);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(stdout + stderr).not.toContain(JSON.parse(readFileSync(path, 'utf8')).client_secret);
  expect(stderr).toContain('suspended');
  const env = { RSC_URL: undefined, RSC_CLIENT_ID: undefined, RSC_CLIENT_SECRET: undefined };
  const login = await rsctl('auth login --credentials key.json', { env });
  expect(login.code, login.stderr).toBe(0);
});

test.for(['taken.json', 'missing/key.json', 'taken.json/key.json', '-'])(
  'nothing is sent for --file %s',
  async (file) => {
    const { rsctl, folder, mutations } = await openConsole();
    writeFileSync(join(folder, 'taken.json'), 'mine');
    expect((await rsctl(ROTATE.replace('key.json', file))).code).toBe(2);
    expect(mutations()).toEqual([]);
  },
);

test('a secret whose file is taken meanwhile is saved elsewhere', async () => {
  const { rsctl, folder, answer } = await openConsole();
  answer('rotateServiceAccountSecret', () => {
    writeFileSync(join(folder, 'key.json'), 'mine');
    return false;
  });
  const { code, stdout, stderr } = await rsctl(`${ROTATE} -o json`);
  expect(code).toBe(7);
  expect(readFileSync(join(folder, 'key.json'), 'utf8')).toBe('mine');
  expect(readFileSync(/It is in (\S+)/.exec(stdout + stderr)[1], 'utf8')).toContain('client_secret');
});

test('deleting the account in use warns', async () => {
  const { stdout, stderr } = await (
    await openConsole()
  ).rsctl('service-account delete rsctl-owner --dry-run');
  expect(stdout + stderr).toContain('signed in with this account');
});

test('approving shows the change, and tells a vote from a run', async () => {
  const { rsctl, json } = await openConsole();
  const { stdout, stderr } = await rsctl(`quorum-request approve ${request(2)} --dry-run`);
  expect(stdout + stderr).toMatch(/contractor@acme.example[^]*carried out at once/);
  const vote = await rsctl(`quorum-request approve ${request(1)} --yes -o json`);
  expect(vote.stdout).toMatch(/Stop enforcing MFA[^]*"pending"[^]*1 of 2 approvals[^]*requestStatus/);
  expect(JSON.stringify(await json(`quorum-request approve ${request(2)} --yes`))).toContain('COMPLETED');
  expect(await json('user list --name contractor')).toEqual([]);
});

test('a narrow table of requests says what is asked, and by whom', async () => {
  const { rsctl } = await openConsole();
  const { stdout } = await rsctl('quorum-request list', { tty: true, env: { NO_COLOR: '1' } });
  expect(stdout).toMatch(new RegExp(`Stop enforcing MFA +svc-reporting +${request(1)}`));
});

test('a held change is pending', async () => {
  const { rsctl, json } = await openConsole();
  expect((await rsctl('user delete priya@acme.example --yes')).code).toBe(8);
  expect(await json('user list --name priya')).toHaveLength(1);
});

test.for([
  ['TPR request has been created', 8],
  ['Another TPR request is already pending approval', 1],
  ['This needs quorum authorization', 1],
  ['The invoice is awaiting approval', 1],
])('the error "%s" exits %i', async ([message, code]) => {
  const { rsctl, answer } = await openConsole();
  answer('deleteRole', graphqlError(500, message));
  expect((await rsctl('role delete "Report reader" --yes')).code).toBe(code);
});

test.for([
  ['unlockUsersByAdmin', 'user unlock sam@acme.example', null, 8],
  ['disableSupportUserAccess', 'support-access disable 2', null, 8],
  ['approveTprRequest', `quorum-request approve ${request(1)}`, null, 8],
  ['deleteOrg', 'org delete acme-labs', false, 1],
])('%s without an effect is not done', async ([root, line, value, code]) => {
  const { rsctl, answer } = await openConsole();
  answer(root, reply({ data: { [root]: value } }));
  expect((await rsctl(`${line} --yes`)).code).toBe(code);
});
