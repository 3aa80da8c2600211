import {
  byId,
  drop,
  everywhere,
  knownRoleIds,
  people,
  rolesWith,
  type Holder,
  type Permission,
} from '../../estate/people';
import { holdDeletion } from '../../estate/quorum';
import {
  connection,
  contains,
  definePart,
  filtered,
  invalid,
  isoOrNull,
  oneOf,
  requires,
  sorted,
  stableUuid,
  type Context,
  type Fields,
  type ListArguments,
  type World,
} from '../../kit';

const PROVIDER = 'acme-okta';

const TEMPLATES = [
  {
    name: 'Compliance auditor',
    description: 'Reads reports and SLAs',
    operations: ['VIEW_REPORT', 'VIEW_SLA'],
  },
  { name: 'Help desk', description: 'Looks after users', operations: ['VIEW_USER', 'MANAGE_USER'] },
];

const groupsOf = (world: World, user: Holder) =>
  people(world).groups.filter(({ id }) => user.groupIds?.includes(id));
const inheritedBy = (world: World, user: Holder) => groupsOf(world, user).flatMap((group) => group.roleIds);

const userView = (world: World, user: Holder) => ({
  id: user.id,
  email: user.name,
  username: user.name,
  domain: user.domain ?? 'LOCAL',
  domainName: user.domain ? PROVIDER : null,
  status: 'ACTIVE',
  lastLogin: isoOrNull(user.lastLogin),
  isAccountOwner: !!user.isOwner,
  groups: groupsOf(world, user).map(({ name }) => name),
  directlyAssignedRoles: rolesWith(world, user.roleIds),
  inheritedRoles: rolesWith(world, inheritedBy(world, user)),
  lockoutState: {
    isLocked: !!user.lockedAt,
    lockMethod: user.lockedAt ? (user.isLockedByAdmin ? 'ADMINISTRATIVE_LOCK' : 'BRUTE_FORCE') : 'NO_LOCK',
    lockedAt: isoOrNull(user.lockedAt),
  },
  totpStatus: { isEnabled: !!user.hasMfa, isEnforcedUserLevel: !!user.mustUseMfa },
});

const assigning =
  (merge: (held: string[], given: string[]) => string[]) =>
  (args: { userIds?: string[]; groupIds?: string[]; roleIds: string[] }, context: Context) => {
    requires(context, 'ASSIGN_ROLE');
    const { users, groups, accounts } = people(context.world);
    const given = knownRoleIds(context.world, args.roleIds);
    const ids = [...(args.userIds ?? []), ...(args.groupIds ?? [])];
    const holders = ids.map((id) => byId([...users, ...groups, ...accounts], 'user or group', id));
    if (holders.some((one) => one.isBuiltIn)) throw invalid('the demo keeps its own sign-ins as they are');
    for (const holder of holders) holder.roleIds = [...new Set(merge(holder.roleIds, given))];
    return true;
  };

interface RoleInput {
  roleId?: string;
  name: string;
  description: string;
  permissions: Permission[];
  protectableClusters: string[];
  isSynced?: boolean;
}

function editableRole(world: World, id: string) {
  const role = byId(people(world).roles, 'role', id);
  if (role.isReadOnly) throw invalid('the role is read-only');
  return role;
}

export default definePart({
  queries: {
    usersInCurrentAndDescendantOrganization(
      args: { first?: number; filter?: Fields; sortBy?: { field?: string; sortOrder?: string } },
      context,
    ) {
      requires(context, 'VIEW_USER');
      const { world } = context;
      const users = filtered(people(world).users, args.filter, {
        emailFilter: (user, text: string) => contains(user.name, text),
        domainFilter: oneOf((user) => user.domain ?? 'LOCAL'),
        roleIdsFilter: (user, ids: string[]) =>
          [...user.roleIds, ...inheritedBy(world, user)].some((id) => ids.includes(id)),
        lockoutStateFilter: (user, state: string) =>
          state === 'ALL' || (state === 'LOCKED') === !!user.lockedAt,
      });
      const ordered = sorted(
        users,
        { sortBy: args.sortBy?.field, sortOrder: args.sortBy?.sortOrder },
        {
          EMAIL: (user) => user.name,
          DOMAIN: (user) => user.domain ?? 'LOCAL',
          LAST_LOGIN: (user) => user.lastLogin,
        },
      );
      return connection(ordered, args, (user) => userView(world, user));
    },
    groupsInCurrentAndDescendantOrganization(args: { first?: number; filter?: Fields }, context) {
      requires(context, 'VIEW_USER');
      const { world } = context;
      const groups = filtered(people(world).groups, args.filter, {
        nameFilter: (group, text: string) => contains(group.name, text),
        roleIdsFilter: (group, ids: string[]) => group.roleIds.some((id) => ids.includes(id)),
      });
      return connection(groups, args, ({ id, name, roleIds }) => ({
        groupId: id,
        groupName: name,
        domainName: PROVIDER,
        roles: rolesWith(world, roleIds),
        users: people(world)
          .users.filter((user) => user.groupIds?.includes(id))
          .map((user) => userView(world, user)),
      }));
    },
    getAllRolesInOrgConnection(args: ListArguments & { nameFilter?: string }, context) {
      requires(context, 'VIEW_ROLE');
      const roles = people(context.world).roles.filter(({ name }) => contains(name, args.nameFilter ?? ''));
      return connection(sorted(roles, args, { Name: (role) => role.name }), args);
    },
    getRolesByIds({ roleIds }: { roleIds: string[] }, context) {
      requires(context, 'VIEW_ROLE');
      return rolesWith(context.world, roleIds).map((role) => ({
        ...role,
        explicitlyAssignedPermissions: role.permissions,
        explicitProtectableClusters: role.protectableClusters,
        tagPermissions: [],
      }));
    },
    roleTemplates: (args: ListArguments) =>
      connection(TEMPLATES, args, ({ operations, ...template }) => ({
        ...template,
        id: stableUuid('template', template.name),
        explicitlyAssignedPermissions: everywhere(operations),
      })),
  },
  mutations: {
    createUser({ email, roleIds }: { email: string; roleIds: string[] }, context) {
      requires(context, 'MANAGE_USER');
      const user = { id: context.newId(), name: email, roleIds: knownRoleIds(context.world, roleIds) };
      people(context.world).users.push(user);
      return user.id;
    },
    deleteUsersFromAccount({ ids }: { ids: string[] }, context) {
      requires(context, 'MANAGE_USER');
      const { users } = people(context.world);
      const doomed = ids.map((id) => byId(users, 'user', id));
      if (doomed.some((user) => user.isBuiltIn)) throw invalid('the demo keeps its own sign-ins as they are');
      for (const user of doomed) holdDeletion(context.world, user);
      return doomed.every((user) => drop(users, user));
    },
    unlockUsersByAdmin({ input }: { input: { userIds: string[] } }, context) {
      requires(context, 'MANAGE_USER');
      for (const id of input.userIds) delete byId(people(context.world).users, 'user', id).lockedAt;
      return null;
    },
    addRoleAssignments: assigning((held, given) => [...held, ...given]),
    updateRoleAssignments: assigning((_, given) => given),
    inviteSsoGroup({ input }: { input: { groupName: string; roleIds: string[] } }, context) {
      requires(context, 'MANAGE_USER');
      const { groups } = people(context.world);
      if (groups.some(({ name }) => name === input.groupName)) throw invalid('the group is invited already');
      groups.push({
        id: context.newId(),
        name: input.groupName,
        roleIds: knownRoleIds(context.world, input.roleIds),
      });
      return true;
    },
    mutateRole({ roleId, isSynced = false, ...definition }: RoleInput, context) {
      requires(context, 'MANAGE_ROLE');
      if (roleId) return Object.assign(editableRole(context.world, roleId), definition, { isSynced }).id;
      const role = { ...definition, id: context.newId(), isSynced, isOrgAdmin: false, isReadOnly: false };
      people(context.world).roles.push(role);
      return role.id;
    },
    deleteRole({ roleId }: { roleId: string }, context) {
      requires(context, 'MANAGE_ROLE');
      return drop(people(context.world).roles, editableRole(context.world, roleId));
    },
  },
});
