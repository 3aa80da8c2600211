import { usageError } from '#core/base/errors';
import { bool, mutation, named, opaque, pagedQuery, str } from '#core/model';
import { addressIn, call, defineKind, type Order } from '../kind';

const list = pagedQuery(
  'cloudDirectNasSystems',
  {},
  {
    ...named,
    cluster: named,
    systemName: str,
    isRelic: bool,
    lastStatus: str,
    lastRefreshTime: str,
    osVersion: str,
  },
);
// No query takes these job ids, so each change is read back.
const add = mutation('addCloudDirectSystem', { input: 'AddCloudDirectSystemInput!' }, { jobId: str });
const addShares = mutation(
  'addCloudDirectSharesToSystem',
  { input: 'AddCloudDirectSharesToSystemInput!' },
  { success: bool },
);
const rescan = mutation(
  'cloudDirectSystemRescan',
  { input: 'CloudDirectSystemRescanInput!' },
  { jobId: str },
);
const remove = mutation('cloudDirectSystemDelete', { input: 'CloudDirectSystemDeleteInput!' }, opaque);

function typeOf({ vendor, protocol = [], username }: Order) {
  const [first, second] = protocol;
  if (vendor === 'GENERIC') {
    if (!first || second) throw usageError('A generic system needs one --protocol.');
    return `GENERIC_${first}` as const;
  }
  if (first) throw usageError('--protocol applies only to a generic system.');
  if (!username) throw usageError("This vendor's systems need --username.");
  return vendor === 'NETAPP' ? 'NETAPP_CLUSTER_MODE' : vendor;
}

export const cloudDirect = defineKind({
  key: 'cloud-direct',
  label: 'Cloud Direct',
  list,
  details: (node) => ({
    status: node.lastStatus,
    address: node.systemName,
    refreshedAt: node.lastRefreshTime,
    version: node.osVersion,
    isRemoved: node.isRelic,
  }),
  add: {
    needs: ['cluster', 'vendor'],
    takes: ['protocol', 'username', 'passwordFile'],
    plan: (order) =>
      call(add, {
        input: {
          clusterId: order.clusterUuid,
          host: addressIn(order.name),
          systemType: typeOf(order),
          username: order.username,
          password: order.passwordFile,
          skipServiceAccountCreation: false,
          verifySsl: true,
        },
      }),
  },
  edit: {
    needs: ['share'],
    plan: ({ id, cluster }, { share }) =>
      call(addShares, { input: { clusterUuid: cluster?.id, systemId: id, shares: share } }),
  },
  refresh: ({ id, cluster }) => call(rescan, { input: { clusterUuid: cluster?.id, systemFid: id } }),
  delete: ({ id, cluster }) => call(remove, { input: { clusterUuid: cluster?.id, systemFid: id } }),
  snapshots: 'at risk',
});
