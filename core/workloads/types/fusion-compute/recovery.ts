import { pagedQuery } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { LiveMounts } from '../../declaration/live-mount';
import type { Recovery } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { identified, onClusterOf } from '../../kit/destinations';
import { copyOf } from '../../kit/vms';
import type { OPTIONS } from './index';

// An export takes the VM's id, and a mount the snapshot's.
const exportCopy = clusterRequest('exportFusionComputeSnapshot', 'ExportFusionComputeSnapshotInput!');
const mount = clusterRequest('createFusionComputeMount', 'CreateFusionComputeMountInput!');
const unmount = clusterRequest('deleteFusionComputeMount', 'DeleteFusionComputeMountInput!');

const hosts = pagedQuery('fusionComputeHosts', { filter: '[Filter!]' }, named);
const datastores = pagedQuery('fusionComputeDatastores', { filter: '[Filter!]' }, named);
const mounts = pagedQuery(
  'fusionComputeMounts',
  {},
  {
    fid: str,
    mountedVmName: str,
    sourceVmFid: str,
    sourceVmName: str,
    hostName: str,
    vmStatus: str,
    mountTimestamp: str,
    snapshotDate: str,
    cluster: named,
  },
);

const liveMounts: LiveMounts = {
  list: async ({ api }) =>
    (await api.all(mounts, {})).map((row) => ({
      id: row.fid,
      name: row.mountedVmName,
      source: { id: row.sourceVmFid, name: row.sourceVmName },
      cluster: row.cluster,
      host: { name: row.hostName },
      status: row.vmStatus,
      // The schema calls this a string, and does not say that it is a time.
      mountedAt: Number.isNaN(Date.parse(row.mountTimestamp ?? '')) ? undefined : row.mountTimestamp,
      recoveryPointAt: row.snapshotDate,
    })),
  canForce: true,
  unmount: async (order, isForce) =>
    change(unmount, { input: { id: order.mount.id, config: { isForce } } }, await mountJob(order)),
};

export const recovery: Recovery<typeof OPTIONS> = {
  export: {
    reserved: ['targetHostId', 'targetDatastoreId', 'recoveredVmName', 'shouldPowerOn'],
    hasOnlySchema: true,
    async plan(order) {
      const snapshot = await order.snapshot();
      const { name, powerOn, changeSpec } = copyOf(order, snapshot);
      const config = {
        snapshotId: snapshot.id,
        targetHostId: (await order.requireDestination('host')).id,
        targetDatastoreId: (await order.requireDestination('datastore')).id,
        recoveredVmName: name,
        shouldPowerOn: powerOn,
      };
      const warnings = powerOn ? ['The copy may take the IP address of the original.'] : [];
      return change(
        exportCopy,
        { input: { id: order.workload.id, config } },
        await recoveryJob(order, { ...changeSpec, warnings }),
      );
    },
  },
  mount: {
    reserved: ['targetHostId', 'newVmName', 'shouldPowerOn', 'shouldDisableNetwork'],
    hasOnlySchema: true,
    async plan(order) {
      const snapshot = await order.snapshot();
      const { name, powerOn, isIsolated, changeSpec } = copyOf(order, snapshot);
      const config = {
        targetHostId: (await order.requireDestination('host')).id,
        newVmName: name,
        shouldPowerOn: powerOn,
        shouldDisableNetwork: isIsolated,
      };
      return change(mount, { input: { id: snapshot.id, config } }, await recoveryJob(order, changeSpec));
    },
  },
  destinations: {
    host: async ({ session, workload }) =>
      identified(await session.api.all(hosts, { filter: onClusterOf(workload) })),
    datastore: async ({ session, workload }) =>
      identified(await session.api.all(datastores, { filter: onClusterOf(workload) })),
  },
  liveMounts,
};
