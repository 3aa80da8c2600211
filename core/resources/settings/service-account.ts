import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { freePath } from '#core/engine/read/secret-file';
import {
  bool,
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  named,
  pagedQuery,
  str,
  type NodeOf,
  type Session,
} from '#core/model';
import { roleActions } from './people/assignments';
import { adminWarnings, namesOf, roleInput } from './people/shared';
import { credentialsShape, saveCredentials } from './service-account/credentials-file';

const accounts = pagedQuery(
  'serviceAccounts',
  { searchText: 'String', roleIds: '[UUID!]' },
  { clientId: str, name: str, description: str, lastLogin: str, integrationName: str, roles: [named] },
);
const createAccount = mutation(
  'createServiceAccount',
  { input: 'CreateServiceAccountInput!' },
  credentialsShape,
);
const rotateSecret = mutation(
  'rotateServiceAccountSecret',
  { input: 'RotateServiceAccountSecretInput!' },
  { ...credentialsShape, suspendedTprPolicyIds: [str] },
);
const deleteAccounts = mutation(
  'deleteServiceAccountsFromAccount',
  { input: 'DeleteServiceAccountsFromAccountInput!' },
  bool,
);
const updateAccount = mutation(
  'updateServiceAccount',
  { input: 'UpdateServiceAccountInput!' },
  { clientId: str },
);

type Account = NodeOf<typeof accounts>;

const access = { anyOf: ['MANAGE_SERVICE_ACCOUNT', 'EDIT_USER_MANAGEMENT'] } as const;
const file = {
  type: 'text',
  required: true,
  help: 'The new credentials file to write, readable only by you',
} as const;

const isInUse = ({ signIn: { grant } }: Session, account: Account) =>
  'clientId' in grant && grant.clientId === account.clientId;
const usedBy = ({ integrationName }: Account) =>
  !!integrationName && `The integration ${integrationName} uses it.`;

const create = defineUntargetedAction({
  summary: 'Create a service account and save its credentials',
  examples: ['service-account create svc-nightly --role "Backup operator" --file svc-nightly.json --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The account's name" },
    role: { ...roleInput, required: true, help: 'The role' },
    file,
    description: { type: 'text', help: 'What it is for' },
  },
  async plan(session, { name, role, file, description }) {
    const path = await freePath(session, file);
    return change(
      createAccount,
      { input: { name, description, roleIds: idsOf(role) } },
      {
        summary: `Create the service account ${name}`,
        target: { id: null, name },
        facts: { Roles: namesOf(role).join(', '), File: path },
        warnings: adminWarnings(role),
        async outcome(reply, after) {
          await saveCredentials(after, path, reply);
          return {
            message: `Created ${name}. Its credentials are in ${path}`,
            data: { id: reply.clientId ?? null, file: path },
          };
        },
      },
    );
  },
});

const rotate = defineAction<Account>()({
  summary: 'Replace the secret and save the new credentials',
  examples: ['service-account rotate svc-reporting --file svc-reporting.json --yes'],
  targets: 'one',
  risk: 'destructive',
  access: { anyOf: ['MANAGE_SERVICE_ACCOUNT_CREDENTIALS', ...access.anyOf] },
  inputs: { file },
  async plan(session, account, { file }) {
    const path = await freePath(session, file);
    const isOwn = isInUse(session, account);
    return change(
      rotateSecret,
      { input: { id: account.clientId } },
      {
        summary: `Replace the secret of ${account.name}`,
        facts: { File: path },
        warnings: present([
          'The old secret stops working.',
          usedBy(account),
          isOwn && 'rsctl is signed in with this account: sign in again with the new file.',
        ]),
        async outcome(reply, after) {
          const suspendedPolicyIds = present(reply.suspendedTprPolicyIds);
          if (suspendedPolicyIds.length > 0) {
            const message = `Rotating suspended this account's exemption from quorum policies: ${suspendedPolicyIds.join(', ')}`;
            after.notify({ level: 'warning', message });
          }
          await saveCredentials(after, path, reply);
          if (reply.clientId !== account.clientId)
            throw new RsctlError(
              'outcome-unknown',
              `The console answered for ${reply.clientId}. Its credentials are in ${path}`,
            );
          if (isOwn)
            after.notify({ level: 'warning', message: 'Sign in again with the new file: rsctl auth login' });
          return {
            message: `The new credentials of ${account.name} are in ${path}`,
            data: { file: path, suspendedPolicyIds },
          };
        },
      },
    );
  },
});

const reread = async ({ api }: Session, { name, clientId }: Account) =>
  (await api.all(accounts, { searchText: name })).find((one) => one.clientId === clientId);

const edit = defineAction<Account>()({
  summary: 'Change the description',
  examples: ['service-account edit svc-reporting --description "Monthly reports"'],
  targets: 'one',
  risk: 'reversible',
  access,
  inputs: { description: { type: 'text', required: true, help: 'What it is for' } },
  plan: (_, account, { description }) =>
    change(
      updateAccount,
      { input: { id: account.clientId, description } },
      {
        summary: `Change the description of ${account.name}`,
        verify: {
          shows: async (after) => (await reread(after, account))?.description === description,
          lookWith: 'service-account list',
        },
      },
    ),
});

const remove = defineAction<Account>()({
  summary: 'Delete service accounts',
  examples: ['service-account delete svc-reporting --yes'],
  risk: 'destructive',
  access,
  plan(session, account) {
    const isOwn = isInUse(session, account);
    return change(
      deleteAccounts,
      { input: { ids: [account.clientId] } },
      {
        summary: `Delete the service account ${account.name}`,
        facts: { Roles: namesOf(account.roles).join(', ') },
        warnings: present([
          usedBy(account),
          isOwn && 'rsctl is signed in with this account, and will be locked out.',
        ]),
        // An account that has deleted itself can read nothing.
        verify: {
          shows: async ({ api }) =>
            isOwn ||
            !(await api.all(accounts, { searchText: account.name })).some(
              (one) => one.clientId === account.clientId,
            ),
          lookWith: 'service-account list',
        },
      },
    );
  },
});

export default defineResource<Account>()({
  name: 'service-account',
  room: 'settings',
  summary: 'Accounts that scripts and integrations sign in with',
  examples: ['service-account list', 'service-account get svc-reporting'],
  access: 'serviceAccounts',
  route: 'service_accounts',
  filters: {
    name: { type: 'text', help: 'Only those whose name holds this' },
    role: { ...roleInput, help: 'Only those with this role' },
  },
  isId: (text) => text.startsWith('client|'),
  list: ({ api }, { filters }) =>
    api.pages(accounts, { searchText: filters.name, roleIds: idsOf(filters.role) }),
  fields: {
    id: (account) => account.clientId,
    name: (account) => account.name,
    description: (account) => account.description,
    roles: { kind: 'list', value: (account) => namesOf(account.roles) },
    lastLoginAt: { label: 'Last sign-in', kind: 'time', value: (account) => account.lastLogin },
    integration: (account) => account.integrationName,
  },
  columns: ['name', 'roles', 'lastLoginAt', 'description'],
  actions: {
    create,
    edit,
    rotate,
    ...roleActions<Account>({
      noun: 'service-account',
      key: 'userIds',
      identify: (account) => ({ id: account.clientId ?? '', name: account.name ?? '' }),
      rolesOf: async (session, account) => (await reread(session, account))?.roles,
      isCaller: (session, account) => Promise.resolve(isInUse(session, account)),
      examples: {
        add: 'service-account add-role svc-reporting --role "Security analyst" --yes',
        remove: 'service-account remove-role svc-reporting --role "Backup operator" --yes',
      },
    }),
    delete: remove,
  },
});
