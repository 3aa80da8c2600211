import { expect, test } from 'vitest';
import { remediationType } from '#core/resources/posture/shared/enums';
import { openConsole, reply } from '#tests/support/console';

const OBJECT = ['violation', 'DV-101', 'OBJECT'];
const RIGHTS = ['identity-violation', 'IV-201', 'IDENTITY'];
const PASSWORD = ['identity-violation', 'IV-202', 'IDENTITY'];

const REMEDIES = [
  ['revoke-access', 'REVOKE_ACCESS', OBJECT],
  [
    'apply-label --label Confidential',
    'APPLY_MIP_LABEL',
    OBJECT,
    { mipLabelInfo: { labelId: expect.any(String), labelName: 'Confidential', allowDowngrade: false } },
  ],
  [
    'servicenow',
    'TICKETING_SERVICENOW',
    OBJECT,
    { ticketInfo: { title: 'Payroll open to all: finance-share' } },
  ],
  ['fix-in-ad', 'REMEDIATE_AD_RISK', RIGHTS],
  ['fix-in-entra-id', 'REMEDIATE_ENTRA_ID_RISK', ['identity-violation', 'IV-203', 'IDP']],
  ['reset-password', 'RESET_PASSWORD', PASSWORD],
  ['expire-password', 'DISABLE_NEVER_EXPIRES', PASSWORD],
  ['disable-delegation', 'DISABLE_DELEGATION', RIGHTS],
  ['disable-protocol-transition', 'DISABLE_PROTOCOL_TRANSITION', RIGHTS],
  ['disable-des', 'DISABLE_DES_ENCRYPTION', PASSWORD],
  ['disable-reversible-encryption', 'DISABLE_REVERSIBLE_ENCRYPTION', PASSWORD],
  ['enable-aes', 'ENABLE_AES_ENCRYPTION', PASSWORD],
  ['enable-kerberos-preauth', 'ENABLE_KERBEROS_PREAUTH', RIGHTS],
  ['revert', 'IDP_EVENT_REVERT', ['identity-alert', 'IA-301', 'IDENTITY']],
] as const;

const inputFor = ({ id, subjectId }, type, resource, more = {}) => ({
  policyViolationId: id,
  resourceId: subjectId,
  resourceType: `RESOURCE_TYPE_${resource}`,
  remediationType: `REMEDIATION_TYPE_${type}`,
  location: 'REMEDIATION_LOCATION_VIOLATION',
  targets: { targetType: 'REMEDIATION_TARGET_TYPE_VIOLATION', targetIds: [id] },
  ...more,
});

test.for(REMEDIES)('remediate --with %s', async ([words, type, [noun, name, resource], more]) => {
  const { json, mutations } = await openConsole();
  const violation = await json(`${noun} get ${name}`);
  await json(`${noun} remediate ${name} --with ${words} --yes`);
  expect(mutations().map(({ variables }) => variables)).toEqual([
    { input: inputFor(violation, type, resource, more) },
  ]);
  expect((await json(`${noun} get ${name}`)).remediations).toMatchObject([{ type }]);
});

test('a Jira ticket takes a title and a comment', async () => {
  const { json, mutations, answer } = await openConsole();
  const violation = await json('violation get DV-101');
  const policyViolation = {
    policyViolationId: violation.id,
    possibleRemediationsForViolationTarget: [{ type: 'REMEDIATION_TYPE_TICKETING_JIRA', isAvailable: true }],
  };
  answer('policyViolation', reply({ data: { policyViolation } }));
  await json('violation remediate DV-101 --with jira --title Open --comment Soon --yes');
  const ticket = { ticketInfo: { title: 'Open', comment: 'Soon' } };
  expect(mutations()[0].variables).toEqual({
    input: inputFor(violation, 'TICKETING_JIRA', 'OBJECT', ticket),
  });
});

test('every remedy has a case', () => {
  const tested = [...REMEDIES.map(([, type]) => type), 'TICKETING_JIRA'];
  expect(tested.map((type) => `REMEDIATION_TYPE_${type}`).sort()).toEqual([...remediationType.keys].sort());
});

test('a remedy that is not on offer is not sent', async () => {
  const { rsctl, mutations } = await openConsole();
  const { code, stderr } = await rsctl('identity-alert remediate IA-302 --with revert --yes');
  expect([code, mutations()]).toEqual([2, []]);
  expect(stderr).toContain('does not offer "Revert"');
});

test('a directory change is reverted once', async () => {
  const { json, mutations } = await openConsole();
  const { id, targetId } = await json('identity-activity get "Admin added"');
  await json(`identity-activity revert ${id} --yes`);
  await json(`identity-activity revert ${id} --yes`);
  expect(mutations().map(({ variables }) => variables.input)).toEqual([
    {
      resourceId: targetId,
      resourceType: 'RESOURCE_TYPE_IDENTITY',
      remediationType: 'REMEDIATION_TYPE_IDP_EVENT_REVERT',
      location: 'REMEDIATION_LOCATION_ACTIVITY_LOG',
      targets: { targetType: 'REMEDIATION_TARGET_TYPE_ACTIVITY_EVENT', targetIds: [id] },
    },
  ]);
  expect((await json(`identity-activity get ${id}`)).revert).toBe('SUCCESS');
});

test.each([
  [true, 'FAILED', 1],
  [true, 'IN_PROGRESS', 8],
  [false, 'FAILED', 2],
])('a revert on offer: %s, that is then %s, exits %i', async (isAvailable, state, code) => {
  const { json, rsctl, answer } = await openConsole();
  const { id } = await json('identity-activity get "Admin added"');
  const activity = {
    id,
    primaryTargetEntity: { entity: { id: 'group' } },
    remediationTypes: [{ type: 'REMEDIATION_TYPE_IDP_EVENT_REVERT', isAvailable }],
    remediationStatuses: [{ remediationId: 'r', state: `REMEDIATION_STATE_${state}` }],
  };
  answer(
    'activities',
    reply({ data: { activities: { nodes: [activity], pageInfo: { hasNextPage: false } } } }),
  );
  answer(
    'createViolationRemediation',
    reply({ data: { createViolationRemediation: { remediationId: 'r' } } }),
  );
  expect((await rsctl(`identity-activity revert ${id} --yes`)).code).toBe(code);
});

const CREATE = 'identity-policy create Ours --severity low --category identity-hygiene --yes';

test.each([
  [
    "provider --provider okta --when 'idp-anonymous-access-enabled is yes'",
    'IDP',
    { idpPolicyInfo: { idpType: ['OKTA'] } },
  ],
  [
    "event --provider on-prem-ad,entra-id --when 'identity-event-group-is-privileged is yes'",
    'IDENTITY_EVENT',
    { identityEventPolicyInfo: { eventProviders: ['ON_PREM_AD_EVENT', 'ENTRA_ID_AUDIT_LOG'] } },
  ],
])('a policy of --type %s', async (flags, type, policyTypeInfo) => {
  const { json, mutations } = await openConsole();
  await json(`${CREATE} --type ${flags}`);
  await json('identity-policy edit Ours --severity high --yes');
  const input = { policyType: `POLICY_TYPE_${type}`, policyTypeInfo };
  expect(mutations().map(({ variables }) => variables)).toMatchObject([{ input }, { input }]);
});

test('an event policy must name its providers', async () => {
  const { rsctl } = await openConsole();
  const ran = await rsctl(`${CREATE} --type event --when 'identity-name contains a'`);
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining('--provider') });
});
