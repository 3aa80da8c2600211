import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { requestStatus } from '#core/engine/jobs/request-status';
import { mutation, pagedQuery, query, str, type Data } from '#core/model';
import type { Given } from '../inputs';
import { addressIn, call, defineKind, itself, onCluster, type Order } from '../kind';
import { connectionOf, refreshable } from './shared';

const prism = { ...onCluster, ...refreshable, hostName: str, userName: str, nosVersion: str };
const batch = { responses: [requestStatus] };
const inBatch = ({ responses }: Data<typeof batch>) => responses;

const create = mutation('createNutanixCluster', { input: 'CreateNutanixClusterInput!' }, requestStatus);
const update = mutation(
  'updateNutanixCluster',
  { input: 'UpdateNutanixClusterInput!' },
  { connectionStatus: { status: str } },
);
const refresh = mutation('refreshNutanixCluster', { input: 'RefreshNutanixClusterInput!' }, requestStatus);
const remove = mutation('deleteNutanixCluster', { input: 'DeleteNutanixClusterInput!' }, requestStatus);
const createCentral = mutation(
  'createNutanixPrismCentral',
  { input: 'CreateNutanixPrismCentralInput!' },
  batch,
);
const updateCentral = mutation(
  'updateNutanixPrismCentral',
  { input: 'UpdateNutanixPrismCentralInput!' },
  { hostname: str },
);
const refreshCentral = mutation(
  'refreshNutanixPrismCentral',
  { input: 'RefreshNutanixPrismCentralInput!' },
  batch,
);
const removeCentral = mutation(
  'deleteNutanixPrismCentral',
  { input: 'DeleteNutanixPrismCentralInput!' },
  batch,
);

const NEEDS = ['cluster', 'element', 'username', 'passwordFile', 'caFile'] as const;
const EDITS = ['address', 'username', 'passwordFile', 'caFile'] as const;

const poll = query(
  'nutanixClusterAsyncRequestStatus',
  { input: 'GetNutanixClusterAsyncRequestStatusInput!' },
  requestStatus,
);

const details = (node: Data<typeof prism>) => ({
  ...connectionOf(node),
  address: node.hostName,
  username: node.userName,
  version: node.nosVersion,
});

const loginOf = (hostname: string | undefined, { username, passwordFile, caFile }: Given) => ({
  hostname,
  username,
  password: passwordFile,
  caCerts: caFile,
});

function elementsOf({ element = [] }: Order): string[] {
  const wrong = element.find((text) => !isUuid(text));
  if (wrong === undefined) return element;
  throw usageError(`"${wrong}" is not a UUID.`, "Prism shows it in the cluster's details.");
}

export const nutanix = defineKind({
  key: 'nutanix',
  label: 'Nutanix',
  list: pagedQuery('nutanixClusters', {}, prism),
  details,
  poll,
  add: {
    needs: NEEDS,
    plan(order) {
      const [nutanixClusterUuid, other] = elementsOf(order);
      if (other)
        throw usageError('A Nutanix cluster has one --element.', 'For several, add their Prism Central.');
      const nutanixClusterConfig = { ...loginOf(addressIn(order.name), order), nutanixClusterUuid };
      return call(create, { input: { clusterUuid: order.clusterUuid, nutanixClusterConfig } }, itself);
    },
  },
  edit: {
    takes: EDITS,
    plan: ({ id }, given) => call(update, { input: { id, patchProperties: loginOf(given.address, given) } }),
  },
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});

export const prismCentral = defineKind({
  key: 'prism-central',
  label: 'Prism Central',
  list: pagedQuery('nutanixPrismCentrals', {}, prism),
  details,
  poll,
  add: {
    needs: NEEDS,
    plan(order) {
      const prismElementCdmTuple = elementsOf(order).map((id) => ({
        nutanixClusterId: id,
        cdmClusterId: order.clusterUuid,
      }));
      const prismCentralConfig = loginOf(addressIn(order.name), order);
      return call(createCentral, { input: { prismCentralConfig, prismElementCdmTuple } }, inBatch);
    },
  },
  edit: {
    takes: EDITS,
    plan: ({ id }, given) =>
      call(updateCentral, { input: { id, patchProperties: loginOf(given.address, given) } }),
  },
  refresh: ({ id }) => call(refreshCentral, { input: { id } }, inBatch),
  delete: ({ id }) => call(removeCentral, { input: { id } }, inBatch),
});
