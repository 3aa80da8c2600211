import { users } from '../../auth/users';
import { byId, drop, knownRoleIds, people, rolesWith, type Holder } from '../../estate/people';
import {
  connection,
  contains,
  definePart,
  invalid,
  isoOrNull,
  requires,
  stableUuid,
  type Context,
  type ListArguments,
  type World,
} from '../../kit';

function changeable(world: World, id: string) {
  const account = byId(people(world).accounts, 'service account', id);
  if (account.isBuiltIn) throw invalid('the demo keeps its own sign-ins as they are');
  return account;
}

function signOut(world: World, { id }: Holder) {
  const login = users(world).find(({ clientId }) => clientId === id);
  if (login) drop(users(world), login);
}

function issueSecret(account: Holder, context: Context) {
  const { world } = context;
  const credentials = { clientId: account.id, clientSecret: `not-a-real-secret-${context.newId()}` };
  const operations = rolesWith(world, account.roleIds).flatMap((role) =>
    role.permissions.map((one) => one.operation),
  );
  signOut(world, account);
  users(world).push({ ...credentials, id: account.id, email: account.name, isOwner: false, operations });
  // A resolver does not know the address that the demo listens on.
  return { ...credentials, name: account.name, accessTokenUri: '' };
}

export default definePart({
  queries: {
    serviceAccounts(args: ListArguments & { searchText?: string; roleIds?: string[] }, context) {
      requires(context, 'VIEW_SERVICE_ACCOUNT');
      const accounts = people(context.world).accounts.filter(
        ({ name, roleIds }) =>
          contains(name, args.searchText ?? '') &&
          (!args.roleIds?.length || args.roleIds.some((id) => roleIds.includes(id))),
      );
      return connection(accounts, args, ({ id, name, description = '', lastLogin, roleIds }) => ({
        clientId: id,
        name,
        description,
        lastLogin: isoOrNull(lastLogin),
        roles: rolesWith(context.world, roleIds),
      }));
    },
  },
  mutations: {
    createServiceAccount(
      { input }: { input: { name: string; description?: string; roleIds: string[] } },
      context,
    ) {
      requires(context, 'MANAGE_SERVICE_ACCOUNT');
      const { accounts } = people(context.world);
      if (accounts.some(({ name }) => name === input.name)) throw invalid('a service account has that name');
      const account = {
        ...input,
        id: `client|${context.newId()}`,
        roleIds: knownRoleIds(context.world, input.roleIds),
      };
      accounts.push(account);
      return issueSecret(account, context);
    },
    updateServiceAccount({ input }: { input: { id: string; description?: string } }, context) {
      requires(context, 'MANAGE_SERVICE_ACCOUNT');
      changeable(context.world, input.id).description = input.description;
      return { clientId: input.id };
    },
    rotateServiceAccountSecret({ input }: { input: { id: string } }, context) {
      requires(context, 'MANAGE_SERVICE_ACCOUNT');
      const account = changeable(context.world, input.id);
      const suspendedTprPolicyIds =
        account.name === 'svc-reporting' ? [stableUuid('quorum policy', 'reports')] : [];
      return { ...issueSecret(account, context), suspendedTprPolicyIds };
    },
    deleteServiceAccountsFromAccount({ input }: { input: { ids: string[] } }, context) {
      requires(context, 'MANAGE_SERVICE_ACCOUNT');
      for (const account of input.ids.map((id) => changeable(context.world, id))) {
        signOut(context.world, account);
        drop(people(context.world).accounts, account);
      }
      return true;
    },
  },
});
