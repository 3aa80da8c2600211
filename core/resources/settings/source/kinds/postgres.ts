import { requestStatus } from '#core/engine/jobs/request-status';
import { mutation, pagedQuery, str } from '#core/model';
import { call, defineKind, inReply, itself, onCluster } from '../kind';
import { discovery, rediscovery, server, serverDetails, withRequest } from './shared';

const list = pagedQuery(
  'postgreSQLDbClusters',
  {},
  {
    ...onCluster,
    ...server,
    userDetails: { postgreSQLDatabaseUserName: str, postgreSQLSystemUserName: str },
  },
);
const add = mutation('addPostgreSQLDbCluster', { input: 'AddPostgreSqlDbClusterInput!' }, withRequest);
const patch = mutation('patchPostgreSQLDbCluster', { input: 'PatchPostgresDbClusterInput!' }, withRequest);
const refresh = mutation(
  'refreshPostgreSQLDbCluster',
  { input: 'RefreshPostgresDbClusterInput!' },
  requestStatus,
);
const remove = mutation(
  'deletePostgreSQLDbCluster',
  { input: 'DeletePostgresDbClusterInput!' },
  requestStatus,
);

export const postgres = defineKind({
  key: 'postgres',
  label: 'PostgreSQL',
  list,
  details: (node) => ({ ...serverDetails(node), username: node.userDetails?.postgreSQLDatabaseUserName }),
  jobType: () => 'POSTGRES_DB_CLUSTER',
  add: {
    needs: ['cluster', 'host', 'systemUser', 'username', 'passwordFile'],
    takes: ['port'],
    plan(order) {
      const postgresqlDbClusterConfig = {
        discoveryInfo: discovery(order.name, order, 5432),
        systemUsername: order.systemUser,
        loginInfo: { username: order.username, password: order.passwordFile },
      };
      return call(add, { input: { clusterUuid: order.clusterUuid, postgresqlDbClusterConfig } }, inReply);
    },
  },
  edit: {
    needs: ['passwordFile'],
    takes: ['host', 'port', 'systemUser', 'username'],
    plan(node, given) {
      const username = given.username ?? node.userDetails?.postgreSQLDatabaseUserName;
      const postgresqlDbClusterConfig = {
        discoveryInfo: rediscovery(node, given),
        systemUsername: given.systemUser ?? node.userDetails?.postgreSQLSystemUserName,
        loginInfo: { username, password: given.passwordFile },
      };
      return call(patch, { input: { id: node.id, postgresqlDbClusterConfig } }, inReply);
    },
  },
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});
