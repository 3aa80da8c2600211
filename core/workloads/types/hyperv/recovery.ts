import { mutation, pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import { identified, onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { Recovery } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { copyOf, hostFor, instantly, overwriting, powerOutcome, type CopyOrder } from '../../kit/vms';
import { diskMountOf, wantsDisks } from '../../kit/vm-disks';
import type { OPTIONS } from './index';

// All take the snapshot's id, not the VM's.
const restore = clusterRequest(
  'inplaceExportHypervVirtualMachine',
  'InplaceExportHypervVirtualMachineInput!',
);
const exportCopy = clusterRequest('exportHypervVirtualMachine', 'ExportHypervVirtualMachineInput!');
const mount = clusterRequest(
  'createHypervVirtualMachineSnapshotMount',
  'CreateHypervVirtualMachineSnapshotMountInput!',
);
const instant = clusterRequest(
  'instantRecoverHypervVirtualMachineSnapshot',
  'InstantRecoverHypervVirtualMachineSnapshotInput!',
);
const mountDisks = clusterRequest(
  'createHypervVirtualMachineSnapshotDiskMount',
  'CreateMountHypervVirtualDisksInput!',
);

const unmount = clusterRequest(
  'deleteHypervVirtualMachineSnapshotMount',
  'DeleteHypervVirtualMachineSnapshotMountInput!',
);
const power = mutation(
  'updateHypervVirtualMachineSnapshotMount',
  { input: 'UpdateHypervVirtualMachineSnapshotMountInput!' },
  { hypervVirtualMachineMountSummary: { powerStatus: str } },
);

const servers = pagedQuery(
  'hypervServersPaginated',
  { filter: '[Filter!]' },
  { ...named, connectionStatus: str },
);
const disks = query(
  'hypervVmDetail',
  { input: 'GetHypervVirtualMachineInput!' },
  { virtualDiskInfo: [named] },
);
const mounts = pagedQuery(
  'hypervMounts',
  {},
  {
    ...named,
    mountedVmStatus: str,
    mountTime: str,
    isDiskLevelMount: bool,
    sourceVm: str,
    sourceVmFid: str,
    sourceSnapshot: { date: str },
    serverFid: str,
    serverName: str,
    cluster: named,
  },
);

const COPY_RESERVED = ['hostId', 'vmName', 'powerOn', 'disableNetwork'];

async function copy(order: CopyOrder, path?: string) {
  const snapshot = await order.snapshot();
  const { name, powerOn, isIsolated, changeSpec } = copyOf(order, snapshot);
  const hostId = (await hostFor(order))?.id;
  const config = { hostId, vmName: name, powerOn, disableNetwork: isIsolated };
  const facts = { Path: path, ...changeSpec.facts };
  return { id: snapshot.id, config, job: await recoveryJob(order, { ...changeSpec, facts }) };
}

const liveMounts: LiveMounts = {
  list: async ({ api }) =>
    (await api.all(mounts, {})).map((row) => ({
      id: row.id,
      name: row.name,
      source: { id: row.sourceVmFid, name: row.sourceVm },
      cluster: row.cluster,
      host: { id: row.serverFid, name: row.serverName },
      status: row.mountedVmStatus,
      isDisksOnly: row.isDiskLevelMount,
      mountedAt: row.mountTime,
      recoveryPointAt: row.sourceSnapshot?.date,
    })),
  canForce: true,
  unmount: async (order, force) =>
    change(unmount, { input: { id: order.mount.id, force } }, await mountJob(order)),
  power: (order, on) =>
    change(
      power,
      { input: { id: order.mount.id, config: { powerStatus: on } } },
      {
        ...order.changeSpec,
        outcome: (reply) => powerOutcome(order, on, reply.hypervVirtualMachineMountSummary?.powerStatus),
      },
    ),
};

export const recovery: Recovery<typeof OPTIONS> = {
  restore: {
    reserved: ['hostId', 'vmName'],
    async plan(order) {
      const { id } = await order.snapshot();
      if (!order.inputs.instant)
        return change(restore, { input: { id, config: {} } }, await recoveryJob(order, overwriting(order)));
      const job = await recoveryJob(
        order,
        instantly(order, true, 'Keep it by moving its storage in Hyper-V.'),
      );
      return change(instant, { input: { id, config: { vmName: order.workload.name } } }, job);
    },
  },
  export: {
    reserved: [...COPY_RESERVED, 'path'],
    async plan(order) {
      const { path } = order.inputs;
      if (path === undefined)
        throw usageError(
          `--path is required to export ${order.workload.name}.`,
          "Name a folder on the Hyper-V host for its disks, such as 'D:\\Exports'.",
        );
      const { id, config, job } = await copy(order, path);
      return change(exportCopy, { input: { id, config: { ...config, path } } }, job);
    },
  },
  mount: {
    reserved: [...COPY_RESERVED, 'targetVirtualMachineId', 'virtualDiskIds'],
    async plan(order) {
      if (wantsDisks(order.inputs)) {
        const { id, vmId, diskIds, job } = await diskMountOf(order, async () => {
          const vm = await order.session.api.send(disks, { input: { id: order.workload.id } });
          return identified(vm?.virtualDiskInfo ?? []);
        });
        return change(
          mountDisks,
          { input: { id, config: { targetVirtualMachineId: vmId, virtualDiskIds: diskIds } } },
          job,
        );
      }
      const { id, config, job } = await copy(order);
      return change(mount, { input: { id, config } }, job);
    },
  },
  destinations: {
    async host({ session, workload }) {
      const rows = await session.api.all(servers, { filter: onClusterOf(workload) });
      return identified(
        rows.map(({ id, name, connectionStatus }) => ({ id, name, status: connectionStatus })),
      );
    },
  },
  liveMounts,
};
