import { mutation, pagedQuery } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import { identified, onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest, copyOf, hostFor, mountChange, overwriting } from '../../kit/vms';
import { powerOutcome, recoveryChange } from '../../kit/vms';

// All three take the snapshot's id, not the VM's.
const restore = clusterRequest(
  'inplaceExportHypervVirtualMachine',
  'InplaceExportHypervVirtualMachineInput!',
);
const exportCopy = clusterRequest('exportHypervVirtualMachine', 'ExportHypervVirtualMachineInput!');
const mount = clusterRequest(
  'createHypervVirtualMachineSnapshotMount',
  'CreateHypervVirtualMachineSnapshotMountInput!',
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
const mounts = pagedQuery(
  'hypervMounts',
  {},
  {
    ...named,
    mountedVmStatus: str,
    mountTime: str,
    sourceVm: str,
    sourceVmFid: str,
    sourceSnapshot: { date: str },
    serverFid: str,
    serverName: str,
    cluster: named,
  },
);

const COPY_RESERVED = ['hostId', 'vmName', 'powerOn', 'disableNetwork'];

async function planCopy(order: RecoveryOrder, operation: typeof mount, path?: string) {
  const snapshot = await order.snapshot();
  const { name, powerOn, isIsolated, told } = copyOf(order, snapshot);
  const hostId = (await hostFor(order))?.id;
  const config = { hostId, path, vmName: name, powerOn, disableNetwork: isIsolated };
  const facts = { Path: path, ...told.facts };
  return recoveryChange(order, operation, { id: snapshot.id, config }, { ...told, facts });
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
      mountedAt: row.mountTime,
      recoveryPointAt: row.sourceSnapshot?.date,
    })),
  canForce: true,
  unmount: (order, force) => mountChange(order, unmount, { force }),
  power: (order, on) =>
    change(
      power,
      { input: { id: order.mount.id, config: { powerStatus: on } } },
      {
        ...order.told,
        outcome: (reply) => powerOutcome(order, on, reply.hypervVirtualMachineMountSummary?.powerStatus),
      },
    ),
};

export const hypervRecovery: Recovery = {
  restore: {
    takes: [],
    reserved: ['hostId'],
    plan: async (order) =>
      recoveryChange(order, restore, { id: (await order.snapshot()).id, config: {} }, overwriting(order)),
  },
  export: {
    takes: ['name', 'host', 'path', 'powerOn', 'network'],
    reserved: [...COPY_RESERVED, 'path'],
    plan(order) {
      const { path } = order.inputs;
      if (path !== undefined) return planCopy(order, exportCopy, path);
      throw usageError(
        `--path is required to export ${order.workload.name}.`,
        "Name a folder on the Hyper-V host for its disks, such as 'D:\\Exports'.",
      );
    },
  },
  mount: {
    takes: ['name', 'host', 'powerOn', 'network'],
    reserved: COPY_RESERVED,
    plan: (order) => planCopy(order, mount),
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
