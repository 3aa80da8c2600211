import { usageError } from '#core/base/errors';
import { requestStatus } from '#core/engine/jobs/request-status';
import { bool, idsOf, mutation, pagedQuery, str } from '#core/model';
import type { Given } from '../inputs';
import { call, defineKind, inReply, itself, onCluster } from '../kind';
import { withRequest } from './shared';

const list = pagedQuery(
  'sapHanaSystems',
  {},
  {
    ...onCluster,
    isRelic: bool,
    status: str,
    statusMessage: [str],
    lastRefreshTime: str,
    hosts: [{ hostName: str }],
    systemInfo: { hanaVersion: str },
  },
);
const add = mutation('addSapHanaSystem', { input: 'AddSapHanaSystemInput!' }, withRequest);
const patch = mutation('patchSapHanaSystem', { input: 'PatchSapHanaSystemInput!' }, withRequest);
const refresh = mutation(
  'createSapHanaSystemRefresh',
  { input: 'CreateSapHanaSystemRefreshInput!' },
  requestStatus,
);
const remove = mutation('deleteSapHanaSystem', { input: 'DeleteSapHanaSystemInput!' }, requestStatus);

const TAKES = ['host', 'instanceNumber', 'username', 'passwordFile'] as const;

function configOf({ host, instanceNumber, username, passwordFile }: Given) {
  if (instanceNumber && !/^\d\d$/.test(instanceNumber))
    throw usageError('--instance-number has two digits, such as 00.');
  return { hostIds: idsOf(host), instanceNumber, username, password: passwordFile };
}

export const hana = defineKind({
  key: 'sap-hana',
  label: 'SAP HANA',
  also: ['hana'],
  list,
  details: (node) => ({
    status: node.status,
    problem: node.statusMessage?.join(' '),
    refreshedAt: node.lastRefreshTime,
    hosts: node.hosts?.map(({ hostName }) => hostName),
    version: node.systemInfo?.hanaVersion,
    isRemoved: node.isRelic,
  }),
  jobType: () => 'SAP_HANA_SYSTEM',
  add: {
    needs: ['cluster', ...TAKES],
    plan(order) {
      const { name: sid, clusterUuid } = order;
      if (!/^[A-Z][A-Z\d]{2}$/.test(sid))
        throw usageError(`"${sid}" is not a SID.`, 'Name the system by its SID, such as HDB.');
      return call(add, { input: { clusterUuid, sapHanaSystem: { sid, ...configOf(order) } } }, inReply);
    },
  },
  edit: {
    takes: TAKES,
    plan: ({ id }, given) => call(patch, { input: { id, updateProperties: configOf(given) } }, inReply),
  },
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});
