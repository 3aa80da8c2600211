import { sameName } from '#core/base/choose';
import { usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import {
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  named,
  opaque,
  pagedQuery,
  str,
  type Data,
  type Session,
} from '#core/model';
import { workloadScope } from '#core/workloads/filters';

const credential = { id: str, username: str, domain: str, description: str, cluster: named };
const credentials = pagedQuery('guestCredentialsV2', {}, credential);
const create = mutation('createGuestCredential', { input: 'CreateGuestCredentialInput!' }, { id: str });
const update = mutation(
  'updateGuestCredential',
  { input: 'UpdateGuestCredentialInput!' },
  { __typename: str },
);
const remove = mutation('deleteGuestCredentialById', { input: 'DeleteGuestCredentialByIdInput!' }, opaque);

type GuestCredential = Data<typeof credential>;

const access = { anyOf: ['MANAGE_GUEST_OS_CREDENTIAL'] } as const;

const inputs = {
  username: { type: 'text', help: 'The user in the guest' },
  domain: { type: 'text', help: "The user's Windows domain" },
  description: { type: 'text', help: 'What it is for' },
  passwordFile: { type: 'secret', help: 'The password' },
} as const;

const loginOf = ({ domain, username }: GuestCredential) =>
  domain ? `${domain}\\${username}` : `${username}`;

const readAll = ({ api }: Session) => api.all(credentials, {});

const findLogin = async (session: Session, wanted: GuestCredential) =>
  (await readAll(session)).find(
    (one) => one.cluster?.id === wanted.cluster?.id && sameName(loginOf(one), loginOf(wanted)),
  );

async function definitionOf(session: Session, wanted: GuestCredential, given?: string) {
  const password = await requireSecret(session, given, 'passwordFile', `The password of ${loginOf(wanted)}`);
  return {
    domain: wanted.domain || undefined,
    description: wanted.description || undefined,
    baseGuestCredential: { username: wanted.username, password },
  };
}

export default defineResource<GuestCredential>()({
  name: 'guest-credential',
  room: 'settings',
  summary: 'The credentials with which clusters enter VMs, to restore files and deploy the agent',
  examples: ['guest-credential list', 'guest-credential get svc-backup'],
  access: { anyOf: ['VIEW_GUEST_OS_CREDENTIAL', 'MANAGE_GUEST_OS_CREDENTIAL'] },
  route: 'settings/guest_os',
  isId: (text) => /[\da-f]{8}-[\da-f-]{27}$/i.test(text),

  filters: { cluster: workloadScope.cluster },
  list: async (session, { filters: { cluster } }) =>
    (await readAll(session)).filter((row) => idsOf(cluster)?.includes(row.cluster?.id ?? '') ?? true),
  narrowBy: ['cluster'],
  distinguishBy: ['domain', 'cluster'],

  fields: {
    id: (row) => row.id,
    name: (row) => row.username,
    domain: (row) => row.domain || undefined,
    cluster: (row) => row.cluster?.name,
    clusterId: (row) => row.cluster?.id,
    description: (row) => row.description || undefined,
  },
  columns: ['name', 'domain', 'cluster', 'description'],

  actions: {
    create: defineUntargetedAction({
      summary: 'Store a guest credential on a cluster',
      examples: ['guest-credential create root --cluster london-01 --password-file password.txt'],
      risk: 'reversible',
      access,
      inputs: {
        ...inputs,
        username: { ...inputs.username, positional: true, required: true },
        cluster: { type: 'reference', to: 'cluster', required: true, help: 'The cluster that will use it' },
      },
      async plan(session, wanted) {
        const { cluster, username, passwordFile } = wanted;
        const existing = await findLogin(session, wanted);
        if (existing)
          throw usageError(
            `${cluster.name} already has ${loginOf(wanted)}.`,
            `Change it with: rsctl guest-credential edit ${existing.id}`,
          );
        return change(
          create,
          {
            input: { clusterUuid: cluster.id, definition: await definitionOf(session, wanted, passwordFile) },
          },
          {
            target: { id: null, name: username },
            summary: `Store ${loginOf(wanted)} on ${cluster.name}`,
            verify: {
              async shows(after) {
                const added = await findLogin(after, wanted);
                return added !== undefined && { data: { id: added.id ?? null } };
              },
              lookWith: 'guest-credential list',
              tries: 10,
            },
          },
        );
      },
    }),
    edit: defineAction<GuestCredential>()({
      summary: 'Change a guest credential, which takes its password again',
      examples: ['guest-credential edit svc-backup --description Servers --password-file password.txt'],
      risk: 'reversible',
      targets: 'one',
      access,
      inputs,
      prefill: (row) => ({ username: (row as GuestCredential).username ?? undefined }),
      async plan(session, row, given) {
        const { username = row.username, domain = row.domain, description = row.description } = given;
        const wanted = { ...row, username, domain, description };
        const definition = await definitionOf(session, wanted, given.passwordFile);
        return change(
          update,
          { input: { id: row.id, clusterUuid: row.cluster?.id, definition } },
          {
            summary: `Change ${loginOf(row)} on ${row.cluster?.name}`,
            facts: { Credential: loginOf(wanted), Description: given.description },
            verify: {
              // A password cannot be read back, so only the reply shows that it arrived.
              async shows(after, reply) {
                const now = await findLogin(after, wanted);
                return Boolean(reply.__typename) && now?.id === row.id && now?.description === description;
              },
              lookWith: 'guest-credential list',
              tries: 10,
            },
          },
        );
      },
    }),
    delete: defineAction<GuestCredential>()({
      summary: 'Delete guest credentials',
      examples: ['guest-credential delete svc-backup --yes'],
      risk: 'destructive',
      access,
      plan: (_session, row) =>
        change(
          remove,
          { input: { id: row.id, clusterUuid: row.cluster?.id } },
          {
            summary: `Delete ${loginOf(row)} from ${row.cluster?.name}`,
            warnings: ['File restores and agent deployments that rely on it will fail.'],
            verify: {
              shows: async (after) => !(await readAll(after)).some(({ id }) => id === row.id),
              lookWith: 'guest-credential list',
              tries: 10,
            },
          },
        ),
    }),
  },
});
