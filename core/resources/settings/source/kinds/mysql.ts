import { requestStatus } from '#core/engine/jobs/request-status';
import { mutation, num, pagedQuery, str, type NodeOf } from '#core/model';
import type { Given } from '../inputs';
import { call, defineKind, inReply, itself, onCluster } from '../kind';
import { discovery, rediscovery, server, serverDetails, withRequest } from './shared';

const list = pagedQuery(
  'mysqlInstances',
  {},
  {
    ...onCluster,
    ...server,
    userDetails: {
      mysqlUserName: str,
      systemUserName: str,
      authenticationType: str,
      bindIpAddress: str,
      socketFile: str,
      sslConfig: { sslCaCertFile: str, sslCertFile: str, sslKeyFile: str },
    },
    advancedConfig: { dirtyPageFlushTimeoutInMinutes: num, mysqlBinaryPath: str },
  },
);
const add = mutation('addMysqlInstance', { input: 'AddMysqldbInstanceInput!' }, withRequest);
const patch = mutation('patchMysqlInstance', { input: 'PatchMysqldbInstanceInput!' }, withRequest);
const refresh = mutation('refreshMysqlInstance', { input: 'RefreshMysqldbInstanceInput!' }, requestStatus);
const remove = mutation('deleteMysqlInstance', { input: 'DeleteMysqldbInstanceInput!' }, requestStatus);

/** The console reads an unset value back as an empty one. */
const ifSet = <T>(value: T | null | undefined) => value || undefined;

function connectionOf(given: Given, known?: NodeOf<typeof list>['userDetails']) {
  const isSocket = Boolean(given.socket) || known?.authenticationType?.includes('SOCKET');
  const ssl = known?.sslConfig;
  return {
    username: given.username ?? known?.mysqlUserName,
    password: given.passwordFile,
    systemUsername: given.systemUser ?? known?.systemUserName,
    authenticationType: `MYSQLDB_AUTHENTICATION_TYPE_${isSocket ? 'SOCKET' : 'TCP'}_BASED` as const,
    socketFilePath: given.socket ?? ifSet(known?.socketFile),
    bindIpAddress: ifSet(known?.bindIpAddress),
    sslConfig: ssl
      ? {
          caCertFilePath: ifSet(ssl.sslCaCertFile),
          certFilePath: ifSet(ssl.sslCertFile),
          keyFilePath: ifSet(ssl.sslKeyFile),
        }
      : undefined,
  };
}

export const mysql = defineKind({
  key: 'mysql',
  label: 'MySQL',
  list,
  details: (node) => ({ ...serverDetails(node), username: node.userDetails?.mysqlUserName }),
  jobType: () => 'MYSQLDB_INSTANCE',
  add: {
    needs: ['cluster', 'host', 'systemUser', 'username', 'passwordFile'],
    takes: ['port', 'socket'],
    plan(order) {
      const mysqldbInstanceConfig = {
        discoveryInfo: discovery(order.name, order, 3306),
        connectionInfo: connectionOf(order),
      };
      return call(add, { input: { clusterUuid: order.clusterUuid, mysqldbInstanceConfig } }, inReply);
    },
  },
  edit: {
    needs: ['passwordFile'],
    takes: ['host', 'port', 'socket', 'systemUser', 'username'],
    plan(node, given) {
      const mysqldbInstanceConfig = {
        discoveryInfo: rediscovery(node, given),
        connectionInfo: connectionOf(given, node.userDetails),
        advancedConfigInfo: {
          dirtyPageFlushTimeoutInMinutes: ifSet(node.advancedConfig?.dirtyPageFlushTimeoutInMinutes),
          mysqlBinaryPath: ifSet(node.advancedConfig?.mysqlBinaryPath),
        },
      };
      return call(patch, { input: { id: node.id, mysqldbInstanceConfig } }, inReply);
    },
  },
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});
