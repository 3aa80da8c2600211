import { usageError } from '#core/base/errors';
import { requestStatus } from '#core/engine/jobs/request-status';
import { bool, mutation, pagedQuery, str, type NodeOf } from '#core/model';
import type { Given } from '../inputs';
import { call, defineKind, inReply, itself, onCluster } from '../kind';
import { withRequest } from './shared';

const list = pagedQuery(
  'mongoSources',
  {},
  {
    ...onCluster,
    isRelic: bool,
    managementType: str,
    status: str,
    username: str,
    lastRefreshTime: str,
  },
);
const add = mutation('addMongoSource', { input: 'AddMongoSourceInput!' }, withRequest);
const patch = mutation('patchMongoSource', { input: 'PatchMongoSourceInput!' }, requestStatus);
const addManaged = mutation(
  'addOpsManagerManagedMongoSource',
  { input: 'AddOpsManagerManagedMongoSourceInput!' },
  withRequest,
);
const patchManaged = mutation(
  'patchOpsManagerManagedMongoSource',
  { input: 'PatchOpsManagerManagedMongoSourceInput!' },
  requestStatus,
);
const discover = mutation('discoverMongoSource', { input: 'DiscoverMongoSourceInput!' }, requestStatus);
const remove = mutation('deleteMongoSource', { input: 'DeleteMongoSourceInput!' }, requestStatus);

type Node = NodeOf<typeof list>;

const common = {
  list,
  details: (node: Node) => ({
    status: node.status,
    username: node.username,
    refreshedAt: node.lastRefreshTime,
    isRemoved: node.isRelic,
  }),
  jobType: (verb: string) => (verb === 'delete' ? 'DELETE_MONGO_SOURCE' : 'ADD_MONGO_SOURCE'),
  refresh: ({ id }: Node) => call(discover, { input: { id } }, itself),
  delete: ({ id }: Node) => call(remove, { input: { id } }, itself),
};

const configOf = ({ host, port = 27017, username, passwordFile }: Given) => ({
  mongoClientHosts: host?.map(({ id }) => ({ hostId: id, configurationPort: port })),
  sourceDriverUser: username,
  sourceDriverPassword: passwordFile,
});

export const mongodb = defineKind<Node>({
  ...common,
  key: 'mongodb',
  label: 'MongoDB',
  owns: (node) => node.managementType !== 'OPSMANAGER',
  add: {
    needs: ['cluster', 'host'],
    takes: ['port', 'sharded', 'username', 'passwordFile'],
    plan(order) {
      if (order.passwordFile && !order.username) throw usageError('--password-file needs --username.');
      const mongoType = order.sharded ? 'MONGO_TYPE_SHARDED_CLUSTER' : 'MONGO_TYPE_REPLICA_SET';
      const mongoSourceAddRequestConfig = { sourceName: order.name, mongoType, ...configOf(order) } as const;
      return call(add, { input: { clusterUuid: order.clusterUuid, mongoSourceAddRequestConfig } }, inReply);
    },
  },
  edit: {
    takes: ['host', 'port', 'username', 'passwordFile'],
    plan(node, given) {
      if (!given.host !== !given.port) throw usageError('--host and --port go together.');
      const username = given.passwordFile && (given.username ?? node.username ?? undefined);
      const mongoSourcePatchRequestConfig = configOf({ ...given, username });
      return call(patch, { input: { id: node.id, mongoSourcePatchRequestConfig } }, itself);
    },
  },
});

export const opsManager = defineKind<Node>({
  ...common,
  key: 'ops-manager',
  label: 'MongoDB Ops Manager',
  owns: (node) => node.managementType === 'OPSMANAGER',
  add: {
    needs: ['cluster', 'opsNode', 'opsGroup', 'opsCluster', 'tokenFile'],
    plan(order) {
      const mongoOpsmanagerSourceAddRequestConfig = {
        sourceName: order.name,
        opsManagerNodes: order.opsNode,
        opsManagerGroupId: order.opsGroup,
        opsManagerClusterId: order.opsCluster,
        opsManagerApiToken: order.tokenFile,
      };
      return call(
        addManaged,
        { input: { clusterUuid: order.clusterUuid, mongoOpsmanagerSourceAddRequestConfig } },
        inReply,
      );
    },
  },
  edit: {
    needs: ['tokenFile'],
    plan: ({ id }, { tokenFile }) =>
      call(patchManaged, { input: { id, patch: { opsManagerApiToken: tokenFile } } }, itself),
  },
});
