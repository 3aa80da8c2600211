import { requestStatus } from '#core/engine/jobs/request-status';
import { idsOf, mutation, pagedQuery, str } from '#core/model';
import { call, defineKind, inReply, itself, onCluster } from '../kind';
import { withRequest } from './shared';

const add = mutation('addDb2Instance', { input: 'AddDb2InstanceInput!' }, withRequest);
const patch = mutation('patchDb2Instance', { input: 'PatchDb2InstanceInput!' }, withRequest);
const discover = mutation('discoverDb2Instance', { input: 'DiscoverDb2InstanceInput!' }, requestStatus);
const remove = mutation('deleteDb2Instance', { input: 'DeleteDb2InstanceInput!' }, requestStatus);

export const db2 = defineKind({
  key: 'db2',
  label: 'Db2',
  list: pagedQuery(
    'db2Instances',
    {},
    { ...onCluster, status: str, statusMessage: [str], lastRefreshTime: str, hosts: [{ name: str }] },
  ),
  details: (node) => ({
    status: node.status,
    problem: node.statusMessage?.join(' '),
    refreshedAt: node.lastRefreshTime,
    hosts: node.hosts?.map(({ name }) => name),
  }),
  jobType: () => 'DB2_INSTANCE',
  add: {
    needs: ['cluster', 'host', 'username', 'passwordFile'],
    plan({ name, clusterUuid, host, username, passwordFile: password }) {
      const db2InstanceRequestConfig = { instanceName: name, hostIds: idsOf(host), username, password };
      return call(add, { input: { clusterUuid, db2InstanceRequestConfig } }, inReply);
    },
  },
  edit: {
    takes: ['host', 'username', 'passwordFile'],
    plan: ({ id }, { host, username, passwordFile: password }) =>
      call(
        patch,
        { input: { id, db2InstanceRequestConfig: { hostIds: idsOf(host), username, password } } },
        inReply,
      ),
  },
  refresh: ({ id }) => call(discover, { input: { id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});
