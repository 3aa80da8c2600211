import { usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import {
  change,
  defineAction,
  defineEnum,
  defineList,
  defineResource,
  defineUntargetedAction,
  mutation,
  opaque,
  pagedQuery,
  str,
  trustingEmpty,
  type NodeOf,
  type Session,
} from '#core/model';
import { isDomainName } from '../data-protection/cluster/addresses';
import { readExternalClusters, type ExternalCluster } from '../data-protection/replication-pair/external';
import { grantOf } from './system/grant';

const pairs = trustingEmpty(
  'Most accounts have no pair, and the console judges a second one.',
  pagedQuery(
    'crossAccountPairs',
    {},
    {
      uuid: str,
      name: str,
      url: str,
      role: str,
      status: str,
      lastSyncedAt: str,
      organization: { name: str },
    },
  ),
);
const begin = mutation(
  'createCrossAccountRegOauthPayload',
  { input: 'CreateCrossAccountRegOauthPayloadInput!' },
  {
    oauthPayload: {
      clientId: str,
      codeChallenge: str,
      codeChallengeMethod: str,
      redirectUri: str,
      responseType: str,
      scope: str,
      state: str,
    },
  },
);
const createPair = mutation('createCrossAccountPair', { input: 'CreateCrossAccountPairInput!' }, opaque);
const deletePair = mutation('deleteCrossAccountPair', { input: 'DeleteCrossAccountPairInput!' }, opaque);

type Pair = NodeOf<typeof pairs>;

const status = defineEnum(
  'account pair status',
  { CONNECTED: 'success', TEMPORARILY_DISCONNECTED: 'warning', DISCONNECTED: 'critical' },
  'CrossAccountStatus',
);

const hostIn = (address: string) =>
  address
    .trim()
    .toLowerCase()
    .replace(/^https:\/\/|\/.*$/g, '');

function checkAccount(text: string): string {
  const host = hostIn(text);
  if (host.includes('.') && isDomainName(host)) return host;
  throw usageError(`"${text}" is not the address of an account.`, 'Give the host name of its console.');
}

const pairWith = async ({ api }: Session, host: string) =>
  (await api.all(pairs, {})).find(({ url }) => hostIn(url ?? '') === host);

const pairing = { access: { anyOf: ['CREATE_CROSS_ACCOUNT_PAIR'] } } as const;
const inputs = {
  account: {
    type: 'text',
    required: true,
    positional: true,
    help: "The host name of the other account's console",
  },
  renew: { type: 'boolean', help: 'Connect an existing pair again' },
} as const;

async function checked(session: Session, account: string, renew?: boolean) {
  const fqdn = checkAccount(account);
  const old = await pairWith(session, fqdn);
  if (renew && !old) throw usageError(`There is no pair with ${fqdn} to renew.`);
  if (!renew && old) throw usageError(`${fqdn} is paired already.`, 'To connect it again, give --renew.');
  return { fqdn, old, target: { id: null, name: fqdn } };
}

const authorize = defineUntargetedAction({
  ...pairing,
  summary: 'Get the link at which the other account agrees to a pair',
  examples: ['account-pair authorize initech.console.example'],
  risk: 'reversible',
  inputs,
  async plan(session, { account, renew }) {
    const { fqdn, target } = await checked(session, account, renew);
    return change(
      begin,
      { input: { fqdn, isRefresh: renew } },
      {
        summary: `Get a link that pairs with ${fqdn}`,
        target,
        outcome({ oauthPayload: payload }, later) {
          if (!payload?.state) throw unnamedResult('request');
          const query = Object.entries(payload).map(([key, value]): [string, string] => [
            key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
            value ?? '',
          ]);
          const link = `https://${fqdn}/oauth_authorize?${new URLSearchParams(query).toString()}`;
          const next = `rsctl account-pair create ${fqdn}${renew ? ' --renew' : ''}`;
          const message = `Have an administrator of ${fqdn} open the link and agree. Unless the pair is then listed, give the address that the browser ends on to: ${next}`;
          later.notify({ level: 'info', message });
          return { message: 'Not paired yet', data: { link } };
        },
      },
    );
  },
});

const create = defineUntargetedAction({
  ...pairing,
  summary: 'Pair with an account that has agreed',
  examples: [
    'account-pair authorize initech.console.example && rsctl account-pair create initech.console.example --address-file redirect.txt --yes',
  ],
  risk: 'disruptive',
  inputs: {
    ...inputs,
    addressFile: { type: 'secret', help: 'A file with the address that the browser ended on' },
  },
  async plan(session, { account, renew, addressFile }) {
    const { fqdn, old, target } = await checked(session, account, renew);
    const { code, state } = await grantOf(session, addressFile, `rsctl account-pair authorize ${fqdn}`);
    return change(
      createPair,
      { input: { fqdn, code, state, isRefresh: renew } },
      {
        summary: `Pair with ${fqdn}`,
        target,
        warnings: ['Snapshots can then be replicated to clusters of that account.'],
        verify: {
          async shows(after) {
            const now = await pairWith(after, fqdn);
            return (
              now?.status === 'CONNECTED' &&
              (old?.status !== 'CONNECTED' || now.lastSyncedAt !== old.lastSyncedAt)
            );
          },
          lookWith: 'account-pair list',
          tries: 3,
        },
      },
    );
  },
});

export default defineResource<Pair>()({
  name: 'account-pair',
  room: 'settings',
  summary: 'Other accounts that share clusters for replication',
  examples: ['account-pair list', 'account-pair get globex'],
  access: 'crossAccountPairing',
  route: 'cross_account_pairing',
  list: ({ api }) => api.pages(pairs, {}),
  fields: {
    id: (pair) => pair.uuid,
    name: (pair) => pair.name,
    status: { kind: 'enum', of: status, value: (pair) => pair.status },
    role: { kind: 'enum', value: (pair) => pair.role },
    url: (pair) => pair.url,
    organization: (pair) => pair.organization?.name,
    lastSyncedAt: { kind: 'time', value: (pair) => pair.lastSyncedAt },
  },
  columns: ['name', 'status', 'role', 'url', 'lastSyncedAt'],
  views: {
    clusters: defineList<ExternalCluster>()({
      summary: 'The clusters that paired accounts share',
      examples: ['account-pair clusters'],
      list: readExternalClusters,
      fields: {
        id: (row) => row.uuid,
        name: (row) => row.name,
        account: (row) => row.accountName,
        version: (row) => row.version,
      },
      columns: ['name', 'account', 'version', 'id'],
    }),
  },
  actions: {
    authorize,
    create,
    delete: defineAction<Pair>()({
      summary: 'End the pair with another account',
      examples: ['account-pair delete globex --yes'],
      risk: 'destructive',
      access: { anyOf: ['MANAGE_CROSS_ACCOUNT_PAIR'] },
      plan: (_, { uuid, name }) =>
        change(
          deletePair,
          { input: { crossAccountId: uuid } },
          {
            summary: `End the pair with ${name}`,
            warnings: [
              'Replication between the accounts stops. rsctl deletes no snapshot, but replicas in the other account can no longer be reached from this one.',
            ],
            verify: {
              shows: async ({ api }) => (await api.all(pairs, {})).every((one) => one.uuid !== uuid),
              lookWith: 'account-pair list',
            },
          },
        ),
    }),
  },
});
