import { requestStatus } from '#core/engine/jobs/request-status';
import { asSent, bool, mutation, pagedQuery, query, str } from '#core/model';
import { addressIn, call, defineKind, inReply, itself, onCluster } from '../kind';
import { connectionOf, refreshable, withRequest } from './shared';

const list = pagedQuery(
  'vSphereVCenterConnection',
  {},
  {
    ...onCluster,
    ...refreshable,
    username: str,
    caCerts: str,
    aboutInfo: { version: str },
    conflictResolutionAuthz: str,
    isHotAddEnabledForOnPremVcenter: bool,
    isComputeVisibilityFilterDisabled: bool,
  },
);
const create = mutation('createVsphereVcenter', { input: 'CreateVsphereVcenterInput!' }, withRequest);
const update = mutation('updateVcenterV2', { input: 'UpdateVcenterV2Input!' }, { output: { hostname: str } });
const refresh = mutation('refreshVsphereVcenter', { input: 'RefreshVsphereVcenterInput!' }, requestStatus);
const remove = mutation('vsphereDeleteVcenter', { input: 'VsphereDeleteVcenterInput!' }, requestStatus);

export const vcenter = defineKind({
  key: 'vcenter',
  label: 'vCenter',
  also: ['vsphere'],
  list,
  details: (node) => ({
    ...connectionOf(node),
    address: node.name,
    username: node.username,
    version: node.aboutInfo?.version,
  }),
  poll: query('vcenterAsyncRequestStatus', { input: 'VcenterAsyncRequestStatusInput!' }, requestStatus),
  add: {
    needs: ['cluster', 'username', 'passwordFile'],
    takes: ['caFile', 'standalone'],
    plan({ name, clusterUuid, username, passwordFile: password, caFile: caCerts, standalone }) {
      const vcenterDetail = {
        hostname: addressIn(name),
        username,
        password,
        caCerts,
        isStandaloneHost: standalone,
      };
      return call(create, { input: { clusterUuid, vcenterDetail } }, inReply);
    },
  },
  edit: {
    needs: ['passwordFile'],
    takes: ['address', 'username', 'caFile'],
    plan(node, given) {
      const linking = node.conflictResolutionAuthz?.replace('VCENTER_SUMMARY_', 'VCENTER_UPDATE_CONFIG_V2_');
      const updateProperties = {
        hostname: given.address ?? node.name,
        username: given.username ?? node.username,
        password: given.passwordFile,
        caCerts: given.caFile ?? (node.caCerts || undefined),
        conflictResolutionAuthz: asSent(linking),
        shouldEnableHotAddProxyForOnPrem: node.isHotAddEnabledForOnPremVcenter,
        // Clusters before 9.6 do not know it.
        isComputeVisibilityFilterDisabled: node.isComputeVisibilityFilterDisabled || undefined,
      };
      return call(update, { input: { id: node.id, updateProperties } });
    },
  },
  refresh: ({ id }) => call(refresh, { input: { fid: id } }, itself),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});
