import { expect, test } from 'vitest';
import { AREAS, roomAccess } from '#core/access/areas';
import { judge } from '#core/access/judge';
import { OPERATIONS } from '#core/access/operations';
import { PERSONAS } from '#demo/auth/personas';

/** Grants are `OPERATION` or `OPERATION@object`. */
const user = (grants = '', { flags = {}, ...more } = {}) => ({
  grants: grants
    .split(' ')
    .filter(Boolean)
    .map((grant) => grant.split('@'))
    .map(([operation, objectId = 'GlobalResource']) => ({ operation, objectId, role: 'Role' })),
  isOwner: false,
  isAdmin: false,
  org: 'global',
  flags: Object.entries(flags).map(([name, isOn]) => ({ name, isOn })),
  ...more,
});
const answer = (...args) => judge(...args).answer;
const GRANULAR = { flags: { granularRbac: true, granularRadarRbac: true } };

// Each entry after the area is enough by itself, and no part of it is.
test.each([
  ['activities', 'VIEW_SYSTEM_EVENT', 'VIEW_NON_SYSTEM_EVENT', 'VIEW_AUDIT_LOG'],
  ['downloads', 'VIEW_REPORT'],
  ['reports', 'VIEW_REPORT'],
  ['reportCreate', 'VIEW_REPORT CREATE_REPORT'],
  ['sla', 'VIEW_SLA', 'MANAGE_SLA'],
  ['slaAudit', 'VIEW_SLA VIEW_REPORT', 'MANAGE_SLA VIEW_REPORT'],
  ['slaUpgrade', 'VIEW_SLA'],
  ['radar', 'VIEW_ANOMALY_DETECTION_RESULTS', 'VIEW_THREAT_HUNT_RESULTS'],
  ['radarFiles', 'VIEW_ANOMALY_DETECTION_FILE_DETAILS'],
  ['threatHunts', 'VIEW_THREAT_HUNT_RESULTS'],
  ['threatMonitoring', 'VIEW_THREAT_HUNT_RESULTS'],
  ['intelFeeds', 'VIEW_THREAT_HUNT_RESULTS'],
  ['classification', 'VIEW_DATA_CLASS_GLOBAL'],
  ['classificationConfigure', 'CONFIGURE_DATA_CLASS_GLOBAL'],
  ['classificationAccess', 'VIEW_DATA_CLASS_GLOBAL VIEW_DATA_ACCESS_GOVERNANCE'],
  ['users', 'VIEW_USER'],
  ['authDomains', 'MANAGE_AUTH_DOMAIN'],
  ['cors', 'VIEW_CORS_SETTINGS'],
  ['notifications', 'VIEW_DL_EMAIL_SETTINGS', 'VIEW_SNMP', 'VIEW_SYSLOG', 'VIEW_WEBHOOKS'],
  ['webhooksManage', 'MANAGE_WEBHOOKS'],
  ['vsphereSetup', 'MANAGE_DATA_SOURCE@VSPHERE_ROOT', 'ADD_INVENTORY'],
  ['identity', 'VIEW_IDENTITY_RESILIENCY', 'VIEW_INVENTORY@OKTA_ROOT'],
  ['quorumPolicies', 'VIEW_TPR_POLICY'],
])('%s', (area, ...ways) => {
  for (const way of ways) {
    expect(answer(area, user(way, GRANULAR))).toBe('allowed');
    for (const part of way.split(' '))
      expect(answer(area, user(way.replace(part, ''), GRANULAR))).toBe('denied');
  }
});

test('the flag chooses old or granular checks, and an unknown flag decides nothing', () => {
  const by = (isOn) => ({ flags: { granularRbac: isOn, granularRadarRbac: isOn } });
  const across = (area, grants, more) =>
    [true, false, null].map((isOn) => answer(area, user(grants, { ...by(isOn), ...more })));
  expect(across('users', 'VIEW_USER_MANAGEMENT')).toEqual(['denied', 'allowed', 'unknown']);
  expect(across('users', 'VIEW_USER')).toEqual(['allowed', 'allowed', 'allowed']);
  expect(across('radar', '')).toEqual(['denied', 'allowed', 'unknown']);
  expect(across('radar', '', { org: 'tenant' })).toEqual(['denied', 'denied', 'denied']);
});

test('flags combine as any-of and all-of', () => {
  const standing = user('', { flags: { SSO_LOGIN: true, LdapLoginEnabled: false } });
  expect(answer({ flags: { anyOf: ['ldapLogin', 'ssoLogin'] } }, standing)).toBe('allowed');
  expect(answer({ flags: { allOf: ['ldapLogin', 'ssoLogin'] } }, standing)).toBe('denied');
  expect(answer({ flags: { allOf: ['passwordless', 'ssoLogin'] } }, standing)).toBe('unknown');
});

test('setup goes by root, and host setup by hostType', () => {
  const standing = user('ADD_INVENTORY@WINDOWS_HOST_ROOT');
  expect(answer('hostSetup', standing, { hostType: 'windows' })).toBe('allowed');
  expect(answer('hostSetup', standing, { hostType: 'unix_like' })).toBe('denied');
  expect(answer('hostSetup', standing)).toBe('unknown');
  expect(answer('oracleSetup', user('ADD_INVENTORY@3f2a'))).toBe('unknown');
  expect(judge('onPremAdSetup', standing).reason).toMatch(/^No permissions to access OnPrem AD setup/);
});

test('owners, admins and tenants', () => {
  const people = [
    { isOwner: true },
    { isAdmin: true },
    {},
    { org: 'tenant', isAdmin: true },
    { org: 'tenant' },
  ];
  const who = (area) =>
    people.map((more) => Number(answer(area, user('VIEW_SLA', more)) === 'allowed')).join('');
  expect(who('featureManagement')).toBe('10000');
  expect(who('policyBanners')).toBe('11010');
  expect(who('overview')).toBe('11110');
  for (const area of ['globalDashboard', 'cloudWorkloadsDashboard', 'slaUpgrade'])
    expect(who(area)).toBe('11100');
});

test('an organization has operations of its own', () => {
  const tenant = (orgOperations) => user('', { org: 'tenant', orgOperations });
  const answers = [['VIEW_TAG'], ['VIEW_SLA'], undefined].map((held) =>
    answer({ orgHas: 'VIEW_TAG' }, tenant(held)),
  );
  expect(answers).toEqual(['allowed', 'denied', 'unknown']);
});

test('nothing is denied to a user of whom nothing is known', () => {
  const stranger = { grants: [], gap: 'No answer.', flags: [] };
  const rules = [...Object.keys(AREAS), ...Object.values(roomAccess)].filter((rule) => rule !== 'everyone');
  expect(new Set(rules.map((rule) => answer(rule, stranger)))).toEqual(new Set(['unknown']));
});

test('the personas hold real operations', () => {
  expect(OPERATIONS).toEqual(
    expect.arrayContaining(Object.values(PERSONAS).flatMap((one) => one.operations)),
  );
});
