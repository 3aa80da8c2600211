import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineList,
  flow,
  mutation,
  noun,
  opaque,
  query,
  str,
  trustingEmpty,
  waiting,
  type Data,
  type Session,
} from '#core/model';
import type { Location } from './read';

const endpoint = {
  name: str,
  storageAccountId: str,
  privateEndpointConnection: { privateEndpointId: str, privateEndpointConnectionStatus: str },
};
const list = trustingEmpty(
  'A vault has none until the first is added.',
  query('allRcvPrivateEndpointConnections', { input: 'UUID!' }, [endpoint]),
);
const request = mutation(
  'createRcvPrivateEndpointApprovalRequest',
  { input: 'CreateRcvPrivateEndpointApprovalRequestInput!' },
  { requestMessage: str, storageAccountId: str },
);
const approve = mutation(
  'approveRcvPrivateEndpoint',
  { input: 'ApproveRcvPrivateEndpointInput!' },
  { success: bool, errorMessage: str },
);
const drop = mutation(
  'removePrivateEndpointConnection',
  { input: 'RemovePrivateEndpointConnectionInput!' },
  opaque,
);

const status = defineEnum(
  'private endpoint status',
  { APPROVED: 'success', PENDING: 'progress', REJECTED: 'critical', REMOVED: 'muted' },
  'PrivateEndpointConnectionStatus',
);

const readEndpoints = async ({ api }: Session, id: Location['id']) =>
  present(await api.send(list, { input: id ?? '' }));

/** Azure's ids ignore case. */
const connectionOf = async (session: Session, row: Location, id: string) =>
  (await readEndpoints(session, row.id))
    .map((one) => one.privateEndpointConnection)
    .find(
      (one) =>
        one?.privateEndpointId?.toLowerCase() === id.toLowerCase() &&
        one.privateEndpointConnectionStatus !== 'REMOVED',
    );

const isApproved = async (session: Session, row: Location, id: string) =>
  (await connectionOf(session, row, id))?.privateEndpointConnectionStatus === 'APPROVED';

export const endpoints = defineList<Data<typeof endpoint>>()({
  summary: 'The private endpoints of a cloud vault location',
  examples: ['archival-location endpoints cloud-vault'],
  access: 'storageSettings',
  filters: {
    location: {
      type: 'reference',
      to: noun('archival-location'),
      positional: true,
      required: true,
      help: 'The vault location',
    },
  },
  list: (session, { filters }) => readEndpoints(session, filters.location.id),
  fields: {
    id: (one) => one.privateEndpointConnection?.privateEndpointId,
    name: (one) => one.name,
    status: {
      kind: 'enum',
      of: status,
      value: (one) => one.privateEndpointConnection?.privateEndpointConnectionStatus,
    },
    storageAccount: (one) => one.storageAccountId,
  },
  columns: ['name', 'status', 'id'],
});

const GROUP = '/subscriptions/7d1f/resourceGroups/net/providers/Microsoft.Network/privateEndpoints';
const common = {
  targets: 'one',
  risk: 'disruptive',
  access: { anyOf: ['EDIT_STORAGE_SETTINGS'] },
  inputs: { endpoint: { type: 'text', required: true, help: "Azure's resource id of the private endpoint" } },
  refuses: ({ targetType, mapping }: Location) =>
    targetType === 'RCS_AZURE' && !mapping ? undefined : "it is not a cluster's cloud vault in Azure.",
} as const;

export const addEndpoint = defineAction<Location>()({
  ...common,
  summary: 'Let a paused cloud vault location be reached through a private endpoint',
  examples: [
    `archival-location pause cloud-vault --yes && rsctl archival-location add-endpoint cloud-vault --endpoint ${GROUP}/osaka --yes`,
  ],
  plan(session, row, { endpoint: privateEndpointId }) {
    const name = /^\/subscriptions\/.+\/privateEndpoints\/([^/]+)$/i.exec(privateEndpointId)?.[1];
    if (!name) throw usageError('--endpoint must be a resource id that ends in /privateEndpoints/NAME.');
    const input = { locationId: row.id, privateEndpointId, name };
    const summary = 'Have the console expect the endpoint';
    const approving = (requestMessage: string) =>
      waiting(
        'Approve it, once you have created it',
        (carry) =>
          `In Azure, create ${privateEndpointId} for the blobs of ${carry.storageAccountId as string}, with the request message ${requestMessage}`,
        async (later) => {
          if (await isApproved(later, row, privateEndpointId)) return {};
          const reply = await later.api.send(approve, { input: { ...input, requestMessage } });
          if (reply?.success)
            return (await isApproved(later, row, privateEndpointId))
              ? {}
              : { pending: true, message: 'Approved, but not shown yet.' };
          if (reply?.errorMessage === 'NO_PENDING_PE') return undefined;
          throw new RsctlError('failed', `The console did not approve the endpoint: ${reply?.errorMessage}`);
        },
      );
    return flow(session, { summary: `Add the private endpoint ${name} to ${row.name}` }, [
      {
        summary,
        async plan(planning) {
          if (await isApproved(planning, row, privateEndpointId)) return { unchanged: 'Already approved.' };
          if (row.status !== 'PAUSED')
            throw usageError(
              `${row.name} must be paused for this.`,
              `Run: rsctl archival-location pause ${row.id}`,
            );
          return change(
            request,
            { input },
            {
              summary,
              outcome({ requestMessage, storageAccountId }) {
                if (!requestMessage || !storageAccountId) throw unnamedResult('request');
                return { carry: { requestMessage, storageAccountId } };
              },
            },
          );
        },
      },
      {
        ...approving(''),
        plan: (planning, carry) =>
          typeof carry.requestMessage === 'string'
            ? approving(carry.requestMessage).plan(planning, carry, false)
            : { unchanged: 'Already approved.' },
      },
    ]);
  },
});

export const removeEndpoint = defineAction<Location>()({
  ...common,
  summary: 'Remove a private endpoint from a cloud vault location',
  examples: [`archival-location remove-endpoint cloud-vault --endpoint ${GROUP}/tokyo --yes`],
  async plan(session, row, { endpoint: id }) {
    const found = await connectionOf(session, row, id);
    if (!found)
      throw usageError(
        `${row.name} has no such endpoint.`,
        `See: rsctl archival-location endpoints ${row.id}`,
      );
    return change(
      drop,
      { input: { locationId: row.id, privateEndpointId: found.privateEndpointId } },
      {
        summary: `Remove the private endpoint ${id.split('/').at(-1)} from ${row.name}`,
        warnings: ['Archiving and recovery through it stop. Snapshots are kept.'],
        verify: {
          shows: async (after) => !(await connectionOf(after, row, id)),
          lookWith: `archival-location endpoints ${row.id}`,
          tries: 30,
        },
      },
    );
  },
});
