import { readIdentity } from '#core/accounts/identity';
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
  named,
  opaque,
  pagedQuery,
  str,
  type NodeOf,
  type Session,
} from '#core/model';
import { roleActions } from './people/assignments';
import { adminWarnings, createdId, namesOf, roleInput } from './people/shared';

const users = pagedQuery(
  'usersInCurrentAndDescendantOrganization',
  { filter: 'UserFilterInput', sortBy: 'UserSortByParam', shouldIncludeUserWithoutRole: 'Boolean' },
  {
    id: str,
    email: str,
    username: str,
    domain: str,
    domainName: str,
    status: str,
    lastLogin: str,
    isAccountOwner: bool,
    groups: [str],
    directlyAssignedRoles: [named],
    inheritedRoles: [named],
    lockoutState: { isLocked: bool, lockMethod: str, lockedAt: str },
    totpStatus: { isEnabled: bool },
  },
);
const createUser = mutation('createUser', { email: 'String!', roleIds: '[String!]!' }, str);
const deleteUsers = mutation('deleteUsersFromAccount', { ids: '[String!]!' }, bool);
const unlockUsers = mutation('unlockUsersByAdmin', { input: 'UnlockUsersByAdminInput!' }, opaque);

export type User = NodeOf<typeof users>;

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

const access = { anyOf: ['MANAGE_USER', 'EDIT_USER_MANAGEMENT'] } as const;
const nameOf = (user: User) => user.email || user.username || user.id || '';
const rolesOf = (user: User) => [
  ...new Set([...namesOf(user.directlyAssignedRoles), ...namesOf(user.inheritedRoles)]),
];
const isCaller = async (session: Session, user: User) => (await readIdentity(session)).userId === user.id;
const withEmail = ({ api }: Session, email: string | null | undefined) =>
  api.all(users, { filter: { emailFilter: email || undefined }, shouldIncludeUserWithoutRole: true });
const reread = async (session: Session, user: User) =>
  (await withEmail(session, user.email)).find(({ id }) => id === user.id);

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
    if (!/^[^\s@]+@[^\s@]+$/.test(email)) throw usageError(`"${email}" is not an email address.`);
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
      },
    );
  },
});

const remove = defineAction<User>()({
  summary: 'Delete users',
  examples: ['user delete contractor@acme.example --yes'],
  risk: 'destructive',
  access,
  plan: async (session, user) =>
    change(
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
    ),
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
    lastLoginAt: { kind: 'time', value: (user) => user.lastLogin },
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
    unlock,
    delete: remove,
  },
});
