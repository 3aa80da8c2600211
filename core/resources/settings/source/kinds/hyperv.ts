import { requestStatus } from '#core/engine/jobs/request-status';
import { bool, mutation, pagedQuery, query, str } from '#core/model';
import { addressIn, call, defineKind, itself, onCluster } from '../kind';

const register = mutation('registerHypervScvmm', { input: 'RegisterHypervScvmmInput!' }, requestStatus);
const update = mutation(
  'hypervScvmmUpdate',
  { input: 'HypervScvmmUpdateInput!' },
  { hypervScvmmSummary: { status: str } },
);
const refresh = mutation('refreshHypervScvmm', { input: 'RefreshHypervScvmmInput!' }, requestStatus);
const remove = mutation('hypervScvmmDelete', { input: 'HypervScvmmDeleteInput!' }, { success: bool });
const refreshServer = mutation('refreshHypervServer', { input: 'RefreshHypervServerInput!' }, requestStatus);

export const scvmm = defineKind({
  key: 'scvmm',
  label: 'SCVMM',
  list: pagedQuery(
    'hypervScvmms',
    {},
    { ...onCluster, connectionStatus: str, hostName: str, runAsAccount: str, shouldDeployAgent: bool },
  ),
  details: (node) => ({
    status: node.connectionStatus,
    address: node.hostName,
    runAs: node.runAsAccount,
    deployAgent: node.shouldDeployAgent,
  }),
  poll: query(
    'hypervScvmmAsyncRequestStatus',
    { input: 'GetHypervScvmmAsyncRequestStatusInput!' },
    requestStatus,
  ),
  add: {
    needs: ['cluster', 'runAs'],
    takes: ['deployAgent'],
    plan({ name, clusterUuid, runAs, deployAgent = false }) {
      const server = { hostname: addressIn(name), runAsAccount: runAs, shouldDeployAgent: deployAgent };
      return call(register, { input: { clusterUuid, scvmm: server } }, itself);
    },
  },
  edit: {
    takes: ['address', 'runAs', 'deployAgent'],
    plan(node, given) {
      const updateProperties = {
        hostname: given.address ?? node.hostName,
        runAsAccount: given.runAs ?? node.runAsAccount,
        shouldDeployAgent: given.deployAgent ?? node.shouldDeployAgent,
      };
      return call(update, { input: { id: node.id, updateProperties } });
    },
  },
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }),
});

export const hypervServer = defineKind({
  key: 'hyper-v',
  label: 'Hyper-V server',
  list: pagedQuery('hypervServersPaginated', {}, { ...onCluster, connectionStatus: str }),
  details: (node) => ({ status: node.connectionStatus }),
  poll: query(
    'hypervHostAsyncRequestStatus',
    { input: 'GetHypervHostAsyncRequestStatusInput!' },
    requestStatus,
  ),
  refresh: ({ id }) => call(refreshServer, { input: { id } }, itself),
  instead: 'A lone server is a Windows host: see rsctl host register. Refresh it here after that.',
});
