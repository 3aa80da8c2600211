import { expect, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { KEY, openUi } from '#tests/tui/harness';

const as = (name) => ({
  env: { RSC_CLIENT_ID: PERSONAS[name].clientId, RSC_CLIENT_SECRET: PERSONAS[name].clientSecret },
});
const roots = (server) => server.requests.flatMap(({ root }) => root ?? []);
const onlyReads = reply({
  data: {
    currentUser: {
      isAccountOwner: false,
      roles: [{ name: 'Reader', effectiveRbacPermissions: [{ operations: ['VIEW_INVENTORY'] }] }],
    },
  },
});

test('can-i answers for commands, operations, areas, rooms and routes', async () => {
  const { rsctl } = await openConsole();
  for (const [persona, what, code, says] of [
    ['operator', 'workload backup', 0, 'grants TAKE_ON_DEMAND_SNAPSHOT'],
    ['operator', 'workload backup --read-only', 5, 'read-only'],
    ['auditor', '"workload backup"', 5, 'Needs TAKE_ON_DEMAND_SNAPSHOT'],
    ['auditor', 'view_user', 0, 'Read-only auditor'],
    ['analyst', 'radar', 0, 'Security analyst'],
    ['operator', 'radar', 5, 'VIEW_THREAT_HUNT_RESULTS'],
    ['tenant', 'global-dashboard', 5, 'global organization'],
    ['tenant', 'VIEW_SNMP', 5, 'your organization'],
    ['tenant', 'overview', 0, 'administrator'],
    ['owner', 'feature-management', 0, 'own the account'],
    ['owner', '" "', 5, 'empty route name'],
    ['operator', '" sla/list "', 0, 'VIEW_SLA'],
    ['operator', 'https://acme.example/settings/users_access/roles', 5, 'VIEW_ROLE'],
    ['owner', 'VIEW_SL', 3, 'VIEW_SLA'],
    ['owner', 'workload fly', 3, 'backup'],
    ['owner', '', 2, '--list'],
  ]) {
    const result = await rsctl(`auth can-i ${what}`, as(persona));
    expect([result.code, result.stdout + result.stderr], what).toEqual([code, expect.stringContaining(says)]);
  }
});

test('can-i --list asks each question of the console once', async () => {
  const server = await openConsole();
  const rows = await server.json('auth can-i --list', as('auditor'));
  expect(rows.filter(({ kind }) => kind === 'room')).toHaveLength(14);
  expect(rows.find(({ name }) => name === 'workload backup').answer).toBe('denied');
  expect(roots(server).sort()).toEqual(['currentUser', 'currentUserLoginContext', 'featureFlagAll']);
});

test.each([
  ['refuses', graphqlError(403, 'no')],
  ['lists no roles', reply({ data: { currentUser: { roles: [] } } })],
  ['sends nulls', reply({ data: { currentUser: { roles: [null, { effectiveRbacPermissions: null }] } } })],
])('a console that %s gives unknown, and blocks nothing', async (_, handler) => {
  const server = await openConsole();
  server.answer('currentUser', handler);
  server.answer('featureFlagAll', graphqlError(400, 'Cannot query field'));
  const { code, stdout } = await server.rsctl('auth can-i workload backup -o json', as('operator'));
  expect([code, JSON.parse(stdout).answer]).toEqual([1, 'unknown']);
  expect((await server.rsctl('workload backup app-01 --yes', as('operator'))).code).toBe(0);
});

test('can-i with a wrong secret is a sign-in error', async () => {
  const { rsctl } = await openConsole();
  expect((await rsctl('auth can-i VIEW_SLA', { env: { RSC_CLIENT_SECRET: 'wrong' } })).code).toBe(4);
});

test('a change is sent first, and permissions are read only after its 403', async () => {
  const server = await openConsole();
  await server.rsctl('workload backup app-01 --yes', as('operator'));
  expect(roots(server)).not.toContain('currentUser');
  const { code, stderr } = await server.rsctl('workload backup app-01 --yes', as('auditor'));
  expect([code, stderr]).toEqual([5, expect.stringContaining('Needs TAKE_ON_DEMAND_SNAPSHOT, which')]);
  expect(server.mutations()).toHaveLength(2);
});

test('a refused list says what it needs', async () => {
  const server = await openConsole();
  server.answer('clusterConnection', graphqlError(403, 'no'));
  server.answer('currentUser', onlyReads);
  const { code, stderr } = await server.rsctl('cluster list');
  expect([code, stderr]).toEqual([5, expect.stringContaining('Needs VIEW_CLUSTER')]);
});

test('flag list puts the local overrides over the console, even one that refuses', async () => {
  const server = await openConsole();
  const env = { LOCAL_FF_PAUSE_POLLING: 'false', LOCAL_FF_WEBAUTHN: '1', LOCAL_FF_GRANULAR_RBAC: 'false' };
  const states = async () =>
    (await server.json('flag list', { env }))
      .filter(({ name }) => /pause|webauthn|granularrbac/i.test(name))
      .map(({ isOn, source }) => `${isOn} ${source}`);
  expect(await states()).toEqual(['true console', 'false local', 'true local']);
  server.answer('featureFlagAll', graphqlError(403, 'no'));
  expect(await states()).toEqual(['null unknown', 'false local', 'true local']);
  expect((await server.rsctl('flag list', { env })).stderr).toMatch(
    /did not list[^]*GRANULAR_RBAC is ignored/,
  );
});

test('after a 403 on a change, the terminal UI reads permissions again and explains the action', async () => {
  const ui = await openUi();
  ui.press(':workloads\r/app-01\r');
  await ui.see(/› app-01/);
  ui.press('a', KEY.enter, KEY.enter);
  await ui.see('Back up app-01 with SLA');
  await expect.poll(() => ui.server.sent.some(({ document }) => document.includes('Rbac'))).toBe(true);
  ui.server.answer('currentUser', onlyReads);
  ui.server.answer('vsphereOnDemandSnapshot', graphqlError(403, 'no'));
  ui.press(KEY.tab, KEY.enter);
  await ui.see(/Failed +Backup: app-01/);
  ui.press('a');
  await ui.see('Needs TAKE_ON_DEMAND_SNAPSHOT');
});
