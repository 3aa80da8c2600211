import { permissionOperation } from '#core/enums/operation';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  named,
  num,
  pagedQuery,
  query,
  str,
  table,
  type Data,
  asSent,
} from '#core/model';
import { inWords } from '#core/model/field';
import { checkGrant, checkName, signIn } from './org/checks';
import { edit } from './org/edit';
import { quotas } from './org/quotas';
import {
  describeSelfService,
  selfServiceAfter,
  selfServiceInputs,
  selfServiceShape,
} from './org/self-service';
import { createdId } from './people/shared';
import { objectInput, scopeOfGrant } from './role/objects';
import { granting, parseOperations, suggestOperations } from './role/permissions';
import { describeScope, permissionShape, scopeOf } from './role/read';

const brief = {
  ...named,
  fullName: str,
  description: str,
  mfaStatus: str,
  physicalStorageUsed: num,
  allowedClusters: [str],
};
const whole = {
  ...brief,
  permissions: [permissionShape],
  users: [{ isOrgAdmin: bool, user: { email: str } }],
  ssoGroups: [{ name: str, isOrgAdmin: bool }],
  selfServicePermissions: [selfServiceShape],
};
const orgs = pagedQuery('orgs', { nameFilter: 'String' }, brief);
const oneOrg = query('org', { orgId: 'String!' }, whole);
const createOrg = mutation('createOrg', { input: 'CreateOrgInput!' }, { organizationId: str });
const deleteOrg = mutation('deleteOrg', { input: 'DeleteOrgInput!' }, bool);

type Org = Data<typeof whole>;

const access = { anyOf: ['EDIT_ORGANIZATION'] } as const;

const create = defineUntargetedAction({
  summary: 'Create a tenant organization',
  examples: ['org create acme-apac --admin lee@acme.example --grant view-sla,view-report --yes'],
  steps: [
    { title: 'Details', inputs: ['name', 'fullName', 'description'] },
    { title: 'Users', inputs: ['admin', 'adminGroup', 'signIn', 'requireMfa'] },
    { title: 'Permissions', inputs: ['cluster', 'grant'] },
    { title: 'Objects', inputs: ['object'], when: { grant: true } },
    { title: 'Self-service', inputs: ['selfService', 'selfServiceGrant'] },
  ],
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its unique short name' },
    fullName: { type: 'text', help: 'Its name in full' },
    description: { type: 'text', help: 'What it is for' },
    admin: { type: 'text', many: true, help: 'An email address to invite as its administrator' },
    adminGroup: { type: 'text', many: true, help: 'An SSO group to add as administrators' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster that it may use' },
    grant: {
      type: 'text',
      many: true,
      suggest: suggestOperations,
      help: 'An operation that its administrators get, such as view-sla',
    },
    object: objectInput,
    signIn: { type: 'choice', of: signIn, default: 'inherit', help: 'Whose SSO and LDAP settings it uses' },
    requireMfa: { type: 'boolean', help: 'All its users must use MFA' },
    ...selfServiceInputs,
  },
  async plan(
    session,
    {
      name,
      fullName = name,
      description = '',
      admin = [],
      cluster = [],
      grant,
      object,
      signIn,
      requireMfa = false,
      adminGroup = [],
      ...asked
    },
  ) {
    const bad = admin.find((email) => !/^[^\s@]+@[^\s@]+$/.test(email));
    if (bad !== undefined) throw usageError(`--admin: "${bad}" is not an email address.`);
    const operations = parseOperations(grant);
    const { ids, on, warnings } = await scopeOfGrant(session, { grant, object });
    const selfService = selfServiceAfter([], asked);
    await checkName(session, name, fullName);
    const taken = await checkGrant(session, {
      operations: [...operations, ...selfService.operations],
      ids,
      allowedClusters: cluster.map(({ id }) => id),
    });
    const input = {
      name,
      fullName,
      description,
      allowedClusters: idsOf(cluster),
      authDomainConfig: signIn,
      isEnvoyRequired: false,
      permissions: asSent(granting([], operations, ids)),
      selfServicePermissions: asSent(selfService.permissions),
      newSsoGroups:
        adminGroup.length > 0 ? adminGroup.map((name) => ({ name, isOrgAdmin: true })) : undefined,
      shouldEnforceMfaForAll: requireMfa,
      userInvites: admin.map((email) => ({ email, isOrgAdmin: true, note: '' })),
    };
    return change(
      createOrg,
      { input },
      {
        summary: `Create the organization ${name}`,
        target: { id: null, name },
        facts: {
          Administrators: [...admin, ...adminGroup].join(', ') || 'none',
          Clusters: cluster.map((one) => one.name).join(', ') || 'none',
          Grants: operations.map(inWords).join(', ') || 'none',
          On: on,
          'Self-service': describeSelfService(selfService.permissions) || undefined,
        },
        warnings: [...warnings, ...taken],
        outcome: (reply) => ({ data: { id: createdId(reply.organizationId) } }),
        verify: {
          shows: async ({ api }, reply) =>
            (await api.all(orgs, { nameFilter: name })).some(({ id }) => id === reply.organizationId),
          lookWith: 'org list',
        },
      },
    );
  },
});

const remove = defineAction<Org>()({
  summary: 'Delete tenant organizations',
  examples: ['org delete acme-labs --yes'],
  risk: 'destructive',
  access,
  plan: (_, org) =>
    change(
      deleteOrg,
      { input: { organizationId: org.id } },
      {
        summary: `Delete the organization ${org.name}`,
        facts: { 'Full name': org.fullName },
        warnings: ['Its users and service accounts lose their access.'],
        verify: {
          shows: async ({ api }) => !(await api.all(orgs, {})).some(({ id }) => id === org.id),
          lookWith: 'org list',
        },
      },
    ),
});

export default defineResource<Org>()({
  name: 'org',
  title: 'Organizations',
  room: 'settings',
  summary: 'Tenant organizations, and switching between yours',
  examples: ['org list', 'org get acme-emea'],
  access: 'organizations',
  route: 'settings/organizations',
  filters: { name: { type: 'text', help: 'Only those whose name holds this' } },
  list: ({ api }, { filters }) => api.pages(orgs, { nameFilter: filters.name }),
  get: ({ api }, orgId) => api.find(oneOrg, { orgId }),
  fields: {
    id: (org) => org.id,
    name: (org) => org.name,
    fullName: (org) => org.fullName,
    description: (org) => org.description,
    mfa: { kind: 'enum', value: (org) => org.mfaStatus },
    usedBytes: { kind: 'bytes', value: (org) => org.physicalStorageUsed },
    clusterIds: { kind: 'list', value: (org) => org.allowedClusters },
    users: table((org: Org) => present(org.users), {
      name: (member) => member.user?.email,
      isAdmin: { kind: 'boolean', value: (member) => member.isOrgAdmin },
    }),
    groups: table((org: Org) => (org.ssoGroups?.length ? present(org.ssoGroups) : null), {
      name: (group) => group.name,
      isAdmin: { kind: 'boolean', value: (group) => group.isOrgAdmin },
    }),
    selfServiceRoots: table(
      (org: Org) => (org.selfServicePermissions?.length ? present(org.selfServicePermissions) : null),
      {
        root: (one) => one.hierarchyRoot,
        operations: { kind: 'list', value: (one) => one.operations },
      },
    ),
    permissions: table((org: Org) => present(org.permissions), {
      operation: { kind: 'enum', of: permissionOperation, value: (permission) => permission.operation },
      objects: {
        kind: 'list',
        value: scopeOf,
        show: describeScope,
      },
    }),
  },
  columns: ['name', 'fullName', 'mfa', 'usedBytes'],
  views: { quotas },
  actions: { create, edit, delete: remove },
});
