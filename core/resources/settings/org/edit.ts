import { isDeepStrictEqual } from 'node:util';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { asSent, bool, change, defineAction, idsOf, mutation, query, str, type Session } from '#core/model';
import { checkEmail, differences, given, namesOf, requireSome } from '../people/shared';
import { objectInput, scopeOfGrant } from '../role/objects';
import { granting, parseOperations, suggestOperations } from '../role/permissions';
import { permissionShape, scopeOf } from '../role/read';
import { checkGrant, signIn } from './checks';

const member = { id: str, isOrgAdmin: bool };
/** All that the mutation takes, which replaces the whole organization. */
const definition = query(
  'org',
  { orgId: 'String!' },
  {
    name: str,
    fullName: str,
    description: str,
    allowedClusters: [str],
    replicationOnlyClusters: [str],
    authDomainConfig: str,
    crossAccountCapabilities: [str],
    isEnvoyRequired: bool,
    isInheritIpAllowlistDisabled: bool,
    isServiceAccountDisabled: bool,
    shouldEnforceMfaForAll: bool,
    permissions: [permissionShape],
    selfServicePermissions: [{ hierarchyRoot: str, inventoryWorkloadType: str, operations: [str] }],
    users: [member],
    ssoGroups: [member],
  },
);
const updateOrg = mutation('updateOrg', { input: 'UpdateOrgInput!' }, { organizationId: str });

async function read({ api }: Session, orgId: string) {
  const { users, ssoGroups, permissions, ...rest } = given(
    await api.send(definition, { orgId }),
    'the organization',
  );
  return {
    ...rest,
    permissions: given(permissions, 'its permissions'),
    existingUsers: given(users, 'its users'),
    existingSsoGroups: given(ssoGroups, 'its groups'),
  };
}

type Definition = Awaited<ReturnType<typeof read>>;

const settingsOf = (org: Definition) => ({
  fullName: org.fullName,
  description: org.description,
  signIn: org.authDomainConfig,
  requireMfa: org.shouldEnforceMfaForAll,
});
const comparable = (org: Definition) => [
  settingsOf(org),
  new Set(org.allowedClusters),
  new Set(org.permissions.flatMap((one) => scopeOf(one).map((scope) => `${one.operation} ${scope}`))),
];

export const edit = defineAction<{ id?: string | null; name?: string | null }>()({
  summary: 'Change an organization, and keep all that is not named',
  examples: ['org edit acme-labs --description Research --grant view-sla --yes'],
  targets: 'one',
  steps: [
    { title: 'Details', inputs: ['fullName', 'description'] },
    { title: 'Users', inputs: ['admin', 'adminGroup', 'signIn', 'requireMfa'] },
    { title: 'Permissions', inputs: ['addCluster', 'removeCluster', 'grant', 'revoke'] },
    { title: 'Objects', inputs: ['object'], when: { grant: true } },
  ],
  risk: 'disruptive',
  access: { anyOf: ['EDIT_ORGANIZATION'] },
  inputs: {
    fullName: { type: 'text', help: 'Its name in full' },
    description: { type: 'text', help: 'What it is for' },
    admin: { type: 'text', many: true, help: 'An email address to invite as an administrator' },
    adminGroup: { type: 'text', many: true, help: 'An SSO group to add as administrators' },
    signIn: { type: 'choice', of: signIn, help: 'Whose SSO and LDAP settings it uses' },
    requireMfa: { type: 'boolean', negatable: true, help: 'All its users must use MFA' },
    addCluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster that it may use' },
    removeCluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster to take away' },
    grant: { type: 'text', many: true, suggest: suggestOperations, help: 'An operation to allow' },
    revoke: { type: 'text', many: true, suggest: suggestOperations, help: 'An operation to take away' },
    object: objectInput,
  },
  async plan(session, org, inputs) {
    requireSome(inputs);
    const { admin = [], adminGroup = [], addCluster = [], removeCluster = [] } = inputs;
    const orgId = org.id ?? '';
    const before = await read(session, orgId);
    const operations = parseOperations(inputs.grant, before.permissions);
    const revoked = parseOperations(inputs.revoke, before.permissions);
    const { ids, on, warnings } = await scopeOfGrant(session, inputs, before.permissions);
    const gone = idsOf(removeCluster) ?? [];
    if (addCluster.some(({ id }) => gone.includes(id)))
      throw usageError('A cluster cannot be both added and removed.');
    const allowedClusters = [
      ...new Set([...present(before.allowedClusters), ...addCluster.map(({ id }) => id)]),
    ].filter((id) => !gone.includes(id));
    const after = {
      ...before,
      fullName: inputs.fullName ?? before.fullName,
      description: inputs.description ?? before.description,
      authDomainConfig: inputs.signIn ?? before.authDomainConfig,
      shouldEnforceMfaForAll: inputs.requireMfa ?? before.shouldEnforceMfaForAll,
      allowedClusters,
      replicationOnlyClusters: present(before.replicationOnlyClusters).filter((id) => !gone.includes(id)),
      permissions: granting(
        before.permissions.filter(({ operation }) => !revoked.includes(operation ?? '')),
        operations,
        ids,
      ),
    };
    if (isDeepStrictEqual(before, after) && admin.length + adminGroup.length === 0)
      return { unchanged: `${org.name} is like that already.` };
    const movesSignIn = after.authDomainConfig !== before.authDomainConfig;
    const input = {
      ...asSent(after),
      organizationId: orgId,
      userInvites: admin.map((email) => ({ email: checkEmail(email), isOrgAdmin: true, note: '' })),
      newSsoGroups: adminGroup.map((name) => ({ name, isOrgAdmin: true })),
    };
    return change(
      updateOrg,
      { input },
      {
        summary: `Change the organization ${org.name}`,
        risk: movesSignIn ? 'destructive' : 'disruptive',
        facts: {
          ...differences(settingsOf(before), settingsOf(after)),
          'New administrators': [...admin, ...adminGroup].join(', ') || undefined,
          'Gains clusters': namesOf(addCluster).join(', ') || undefined,
          'Loses clusters': namesOf(removeCluster).join(', ') || undefined,
          Revokes: revoked.join(', ') || undefined,
          Grants: operations.join(', ') || undefined,
          On: on,
        },
        warnings: present([
          ...warnings,
          ...(await checkGrant(session, { operations, ids, allowedClusters, orgId })),
          movesSignIn && 'Those who sign in to it by SSO or LDAP may be locked out.',
        ]),
        verify: {
          shows: async (later) => isDeepStrictEqual(comparable(await read(later, orgId)), comparable(after)),
          lookWith: `org get ${orgId}`,
        },
      },
    );
  },
});
