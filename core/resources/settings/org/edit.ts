import { isDeepStrictEqual } from 'node:util';
import { ambiguousError, notFoundError } from '#core/base/choose';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  asSent,
  bool,
  change,
  defineAction,
  idsOf,
  mutation,
  query,
  str,
  type Data,
  type Session,
} from '#core/model';
import { inWords } from '#core/model/field';
import { checkEmail, differences, given, namesOf, requireSome } from '../people/shared';
import { objectInput, scopeOfGrant } from '../role/objects';
import { granting, parseOperations, suggestOperations } from '../role/permissions';
import { permissionShape, scopeOf } from '../role/read';
import { checkGrant, signIn } from './checks';
import {
  describeSelfService,
  rootInput,
  selfServiceAfter,
  selfServiceInputs,
  selfServiceShape,
} from './self-service';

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
    selfServicePermissions: [selfServiceShape],
    users: [{ ...member, user: { email: str } }],
    ssoGroups: [{ ...member, name: str }],
  },
);
const updateOrg = mutation('updateOrg', { input: 'UpdateOrgInput!' }, { organizationId: str });

type Member = Data<typeof member> & { name?: string | null };

const restated = (members: Member[]) => members.map(({ id, isOrgAdmin }) => ({ id, isOrgAdmin }));

const membersNamed = (members: Member[], texts: string[] = [], flag: string) =>
  texts.map((text) => {
    const found = members.filter(({ id, name }) => id === text || name?.toLowerCase() === text.toLowerCase());
    const [first, rival] = found;
    if (!first) throw notFoundError('member', text, 'See them with: rsctl org get', flag);
    const candidates = found.map(({ id, name }) => ({ id: id ?? '', name: name ?? '' }));
    if (rival) throw ambiguousError(text, candidates, { flag });
    return first;
  });

async function read({ api }: Session, orgId: string) {
  const { users, ssoGroups, permissions, selfServicePermissions, ...rest } = given(
    await api.send(definition, { orgId }),
    'the organization',
  );
  return {
    ...rest,
    permissions: given(permissions, 'its permissions'),
    selfServicePermissions: given(selfServicePermissions, 'its self-service permissions'),
    existingUsers: given(users, 'its users').map(({ user, ...one }): Member => ({
      ...one,
      name: user?.email,
    })),
    existingSsoGroups: given(ssoGroups, 'its groups'),
  };
}

type Definition = Awaited<ReturnType<typeof read>>;

const settingsOf = (org: Definition) => ({
  fullName: org.fullName,
  description: org.description,
  signIn: org.authDomainConfig,
  requireMfa: org.shouldEnforceMfaForAll,
  selfService: describeSelfService(org.selfServicePermissions) || null,
});
const membersOf = (org: Definition): Member[] => [...org.existingUsers, ...org.existingSsoGroups];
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
    { title: 'Users', inputs: ['admin', 'adminGroup', 'removeUser', 'removeGroup', 'signIn', 'requireMfa'] },
    { title: 'Permissions', inputs: ['addCluster', 'removeCluster', 'grant', 'revoke'] },
    { title: 'Objects', inputs: ['object'], when: { grant: true } },
    { title: 'Self-service', inputs: ['selfService', 'selfServiceGrant', 'removeSelfService'] },
  ],
  risk: 'disruptive',
  access: { anyOf: ['EDIT_ORGANIZATION'] },
  inputs: {
    fullName: { type: 'text', help: 'Its name in full' },
    description: { type: 'text', help: 'What it is for' },
    admin: { type: 'text', many: true, help: 'An email address to invite as an administrator' },
    adminGroup: { type: 'text', many: true, help: 'An SSO group to add as administrators' },
    removeUser: { type: 'text', many: true, help: 'A member to remove, by email address or id' },
    removeGroup: { type: 'text', many: true, help: 'An SSO group to remove, by name or id' },
    signIn: { type: 'choice', of: signIn, help: 'Whose SSO and LDAP settings it uses' },
    requireMfa: { type: 'boolean', negatable: true, help: 'All its users must use MFA' },
    addCluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster that it may use' },
    removeCluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster to take away' },
    grant: { type: 'text', many: true, suggest: suggestOperations, help: 'An operation to allow' },
    revoke: { type: 'text', many: true, suggest: suggestOperations, help: 'An operation to take away' },
    object: objectInput,
    ...selfServiceInputs,
    removeSelfService: { ...rootInput, help: 'An inventory root to which it may no longer add' },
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
    const selfService = selfServiceAfter(before.selfServicePermissions, inputs);
    const leaving = [
      ...membersNamed(before.existingUsers, inputs.removeUser, '--remove-user'),
      ...membersNamed(before.existingSsoGroups, inputs.removeGroup, '--remove-group'),
    ];
    const after = {
      ...before,
      selfServicePermissions: selfService.permissions,
      existingUsers: before.existingUsers.filter((one) => !leaving.includes(one)),
      existingSsoGroups: before.existingSsoGroups.filter((one) => !leaving.includes(one)),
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
    const losesAdmins =
      leaving.some((one) => one.isOrgAdmin) &&
      !membersOf(after).some((one) => one.isOrgAdmin) &&
      admin.length + adminGroup.length === 0;
    const input = {
      ...asSent(after),
      existingUsers: restated(after.existingUsers),
      existingSsoGroups: restated(after.existingSsoGroups),
      organizationId: orgId,
      userInvites: admin.map((email) => ({ email: checkEmail(email), isOrgAdmin: true, note: '' })),
      newSsoGroups: adminGroup.map((name) => ({ name, isOrgAdmin: true })),
    };
    return change(
      updateOrg,
      { input },
      {
        summary: `Change the organization ${org.name}`,
        risk: movesSignIn || losesAdmins ? 'destructive' : 'disruptive',
        facts: {
          ...differences(settingsOf(before), settingsOf(after)),
          'New administrators': [...admin, ...adminGroup].join(', ') || undefined,
          'Loses members': leaving.map((one) => one.name ?? one.id).join(', ') || undefined,
          'Gains clusters': namesOf(addCluster).join(', ') || undefined,
          'Loses clusters': namesOf(removeCluster).join(', ') || undefined,
          Revokes: revoked.map(inWords).join(', ') || undefined,
          Grants: operations.map(inWords).join(', ') || undefined,
          On: on,
        },
        warnings: present([
          ...warnings,
          ...(await checkGrant(session, {
            operations: [...operations, ...selfService.operations],
            ids,
            allowedClusters,
            orgId,
          })),
          losesAdmins && 'No administrator of its own is left.',
          movesSignIn && 'Those who sign in to it by SSO or LDAP may be locked out.',
        ]),
        verify: {
          async shows(later) {
            const now = await read(later, orgId);
            const isIn = ({ id }: Member) => membersOf(now).some((one) => one.id === id);
            return (
              isDeepStrictEqual(comparable(now), comparable(after)) &&
              membersOf(after).every(isIn) &&
              !leaving.some(isIn)
            );
          },
          lookWith: `org get ${orgId}`,
        },
      },
    );
  },
});
