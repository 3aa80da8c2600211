import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  opaque,
  str,
} from '#core/model';
import { roleActions } from './people/assignments';
import { adminWarnings, checkEmail, createdId, namesOf, roleInput } from './people/shared';
import {
  access,
  isCaller,
  nameOf,
  requireAnotherOwner,
  requireAnOwnerAfterAll,
  reread,
  userExists,
  users,
  withEmail,
  type User,
} from './user/read';
import { signInActions } from './user/sign-in';

export type { User };

const createUser = mutation('createUser', { email: 'String!', roleIds: '[String!]!' }, str);
const deleteUsers = mutation('deleteUsersFromAccount', { ids: '[String!]!' }, bool);
const unlockUsers = mutation('unlockUsersByAdmin', { input: 'UnlockUsersByAdminInput!' }, opaque);

const domain = defineEnum(
  'user domain',
  {
    LOCAL: {},
    SSO: { label: 'SSO' },
    LDAP: { label: 'LDAP' },
    CLIENT: {},
    PAT: { label: 'PAT' },
    SUPPORT: {},
  },
  'UserDomainEnum',
);
const state = defineEnum('user state', { ACTIVE: 'success', LOCKED: 'critical', DEACTIVATED: 'muted' });

const rolesOf = (user: User) => [
  ...new Set([...namesOf(user.directlyAssignedRoles), ...namesOf(user.inheritedRoles)]),
];

const invite = defineUntargetedAction({
  summary: 'Invite a local user by email',
  examples: ['user invite kim@acme.example --role "Backup operator" --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    email: { type: 'text', required: true, positional: true, help: 'Where the invitation goes' },
    role: { ...roleInput, required: true, help: 'The role' },
  },
  async plan(session, { email, role }) {
    checkEmail(email);
    const same = (user: User) => user.domain === 'LOCAL' && user.email?.toLowerCase() === email.toLowerCase();
    if ((await withEmail(session, email)).some(same))
      throw usageError(`${email} is a user already.`, 'Give them roles with: rsctl user add-role');
    return change(
      createUser,
      { email, roleIds: role.map(({ id }) => id) },
      {
        summary: `Invite ${email}`,
        target: { id: null, name: email },
        facts: { Roles: namesOf(role).join(', ') },
        warnings: adminWarnings(role),
        outcome: (id) => ({ data: { id: createdId(id) } }),
        verify: userExists(email),
      },
    );
  },
});

const remove = defineAction<User>()({
  summary: 'Delete users',
  examples: ['user delete contractor@acme.example --yes'],
  risk: 'destructive',
  access,
  prepare: requireAnOwnerAfterAll,
  async plan(session, user) {
    await requireAnotherOwner(session, [user]);
    return change(
      deleteUsers,
      { ids: [user.id] },
      {
        summary: `Delete the user ${nameOf(user)}`,
        facts: { Domain: user.domainName || user.domain, Roles: rolesOf(user).join(', ') },
        warnings: present([
          (await isCaller(session, user)) && 'This is you: you will be locked out.',
          !!user.isAccountOwner && 'This is an owner of the account.',
          present(user.inheritedRoles).length > 0 &&
            'A group gives this user roles, so they may sign in again.',
        ]),
        verify: {
          shows: async (after) => !(await reread(after, user)),
          lookWith: 'user list',
        },
      },
    );
  },
});

const unlock = defineAction<User>()({
  summary: 'Let locked users sign in again',
  examples: ['user unlock sam@acme.example --yes'],
  risk: 'disruptive',
  access,
  plan(_, user) {
    if (user.lockoutState?.isLocked === false) return { unchanged: `${nameOf(user)} is not locked.` };
    return change(
      unlockUsers,
      { input: { userIds: [user.id] } },
      {
        summary: `Unlock ${nameOf(user)}`,
        facts: {
          'Locked for': user.lockoutState?.lockMethod && state.describe(user.lockoutState.lockMethod).label,
        },
        verify: {
          shows: async (after) => (await reread(after, user))?.lockoutState?.isLocked === false,
          lookWith: 'user list --locked',
        },
      },
    );
  },
});

export default defineResource<User>()({
  name: 'user',
  room: 'settings',
  summary: 'People who can sign in, and their roles',
  examples: ['user list', 'user list --locked', 'user get sam@acme.example'],
  access: 'users',
  route: 'users',
  filters: {
    name: { type: 'text', help: 'Only those whose email holds this' },
    domain: { type: 'choice', of: domain, many: true, help: 'Only those who sign in this way' },
    role: { ...roleInput, help: 'Only those with this role' },
    locked: { type: 'boolean', help: 'Only those who are locked out' },
  },
  narrowBy: ['domain'],
  isId: (text) => isUuid(text) || text.includes('|'),
  sorts: { name: 'EMAIL', domain: 'DOMAIN', lastLoginAt: 'LAST_LOGIN' },
  list: ({ api }, { filters, sortBy = 'EMAIL', sortOrder = 'ASC' }) =>
    api.pages(users, {
      filter: {
        emailFilter: filters.name,
        domainFilter: filters.domain,
        roleIdsFilter: idsOf(filters.role),
        lockoutStateFilter: filters.locked ? 'LOCKED' : undefined,
      },
      sortBy: { field: sortBy, sortOrder },
      shouldIncludeUserWithoutRole: true,
    }),
  fields: {
    id: (user) => user.id,
    name: nameOf,
    status: {
      kind: 'enum',
      of: state,
      value: (user) => (user.lockoutState?.isLocked ? 'LOCKED' : user.status),
    },
    domain: { kind: 'enum', of: domain, value: (user) => user.domain },
    domainName: (user) => user.domainName,
    roles: { kind: 'list', value: rolesOf },
    inheritedRoles: { kind: 'list', value: (user) => namesOf(user.inheritedRoles) },
    groups: { kind: 'list', value: (user) => user.groups },
    isOwner: { kind: 'boolean', value: (user) => user.isAccountOwner },
    isMfaEnabled: { kind: 'boolean', value: (user) => user.totpStatus?.isEnabled },
    isMfaEnforced: { kind: 'boolean', value: (user) => user.totpStatus?.isEnforcedUserLevel },
    lastLoginAt: { label: 'Last sign-in', kind: 'time', value: (user) => user.lastLogin },
    lockedAt: { kind: 'time', value: ({ lockoutState: lock }) => (lock?.isLocked ? lock.lockedAt : null) },
    lockReason: {
      kind: 'enum',
      value: ({ lockoutState: lock }) => (lock?.isLocked ? lock.lockMethod : null),
    },
  },
  columns: ['name', 'status', 'domain', 'roles', 'lastLoginAt'],
  distinguishBy: ['domain', 'domainName'],
  actions: {
    invite,
    ...roleActions<User>({
      noun: 'user',
      key: 'userIds',
      identify: (user) => ({ id: user.id ?? '', name: nameOf(user) }),
      rolesOf: async (session, user) => (await reread(session, user))?.directlyAssignedRoles,
      isCaller,
      examples: {
        add: 'user add-role sam@acme.example --role "Security analyst" --yes',
        remove: 'user remove-role sam@acme.example --role "Report reader" --yes',
      },
    }),
    ...signInActions,
    unlock,
    delete: remove,
  },
});
