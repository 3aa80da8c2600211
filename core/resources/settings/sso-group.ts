import {
  bool,
  change,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  named,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';
import { roleActions } from './people/assignments';
import { adminWarnings, namesOf, roleInput } from './people/shared';

const groups = pagedQuery(
  'groupsInCurrentAndDescendantOrganization',
  { filter: 'GroupFilterInput', shouldIncludeGroupsWithoutRole: 'Boolean' },
  { groupId: str, groupName: str, domainName: str, roles: [named], users: [{ email: str }] },
);
const inviteGroup = mutation('inviteSsoGroup', { input: 'InviteSsoGroupInput!' }, bool);

type Group = NodeOf<typeof groups>;

const invite = defineUntargetedAction({
  summary: "Let the members of an identity provider's group sign in",
  examples: ['sso-group invite dba-team --role "Backup operator" --yes'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_USER', 'EDIT_USER_MANAGEMENT'] },
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'The group, as the provider spells it' },
    role: { ...roleInput, required: true, help: 'The role' },
    provider: { type: 'reference', to: 'identity-provider', help: 'Where there are several' },
  },
  plan: (_, { name, role, provider }) =>
    change(
      inviteGroup,
      { input: { groupName: name, roleIds: idsOf(role), authDomainId: provider?.id } },
      {
        summary: `Invite the group ${name}`,
        target: { id: null, name },
        facts: { Roles: namesOf(role).join(', '), Provider: provider?.name },
        warnings: adminWarnings(role),
        verify: {
          shows: async ({ api }) =>
            (await api.all(groups, { filter: { nameFilter: name } })).some(
              (group) =>
                group.groupName === name &&
                role.every(({ id }) => group.roles?.some((held) => held?.id === id)),
            ),
          lookWith: 'sso-group list',
        },
      },
    ),
});

export default defineResource<Group>()({
  name: 'sso-group',
  title: 'SSO groups',
  room: 'settings',
  summary: 'Directory groups whose members can sign in',
  examples: ['sso-group list', 'sso-group get backup-admins'],
  access: 'users',
  route: 'groups',
  filters: {
    name: { type: 'text', help: 'Only those whose name holds this' },
    role: { ...roleInput, help: 'Only those with this role' },
  },
  // The API does not say what a group's id looks like.
  isId: () => true,
  list: ({ api }, { filters }) =>
    api.pages(groups, {
      filter: { nameFilter: filters.name, roleIdsFilter: idsOf(filters.role) },
      shouldIncludeGroupsWithoutRole: true,
    }),
  fields: {
    id: (group) => group.groupId,
    name: (group) => group.groupName,
    domainName: (group) => group.domainName,
    roles: { kind: 'list', value: (group) => namesOf(group.roles) },
    users: { kind: 'list', value: (group) => group.users?.map((user) => user?.email) },
  },
  columns: ['name', 'domainName', 'roles', 'users'],
  actions: {
    invite,
    ...roleActions<Group>({
      noun: 'sso-group',
      key: 'groupIds',
      identify: (group) => ({ id: group.groupId ?? '', name: group.groupName ?? '' }),
      async rolesOf({ api }, { groupId, groupName }) {
        const found = await api.all(groups, {
          filter: { nameFilter: groupName },
          shouldIncludeGroupsWithoutRole: true,
        });
        return found.find((group) => group.groupId === groupId)?.roles;
      },
      examples: {
        add: 'sso-group add-role backup-admins --role "Report reader" --yes',
        remove: 'sso-group remove-role backup-admins --role "Backup operator" --yes',
      },
    }),
  },
});
