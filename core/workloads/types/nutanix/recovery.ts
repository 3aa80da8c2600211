import { mutation, pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { RsctlError, usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import { identified, onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { copyOf, hostFor, overwriting, pathNode, powerOutcome } from '../../kit/vms';
import { diskMountOf, wantsDisks } from '../../kit/vm-disks';
import type { OPTIONS } from './index';

// All take the snapshot's id, not the VM's.
const restore = clusterRequest('inplaceExportNutanixSnapshot', 'CreateNutanixInplaceExportInput!');
const exportCopy = clusterRequest('exportNutanixSnapshot', 'ExportNutanixSnapshotInput!');
const mount = clusterRequest('mountNutanixSnapshotV1', 'MountNutanixSnapshotV1Input!');
const mountDisks = clusterRequest('mountNutanixVdisks', 'CreateNutanixVdisksMountInput!');

const unmount = clusterRequest('deleteNutanixMountV1', 'DeleteNutanixMountV1Input!');
const migrate = clusterRequest('migrateNutanixMountV1', 'MigrateNutanixMountV1Input!');
const power = mutation(
  'patchNutanixMountV1',
  { input: 'PatchNutanixMountV1Input!' },
  { nutanixVmMountSummary: { powerStatus: str } },
);

const ancestors = query('hierarchyObject', { fid: 'UUID!' }, { logicalPath: [pathNode] });
export const clusters = pagedQuery('nutanixClusters', { filter: '[Filter!]' }, named);
export const containers = query(
  'nutanixClusterContainers',
  { input: 'GetContainersInput!' },
  { data: [{ name: str, naturalId: str }], hasMore: bool },
);
const disks = query(
  'nutanixSnapshotVdisks',
  { input: 'GetNutanixVmSnapshotVdisksInput!' },
  { data: [{ vmDiskUuid: str, label: str }], hasMore: bool },
);
const mounts = pagedQuery(
  'nutanixMounts',
  {},
  {
    ...named,
    mountStatus: str,
    mountedDate: str,
    isDiskLevelMount: bool,
    snapshotDate: str,
    sourceVmFid: str,
    sourceVmName: str,
    nutanixClusterFid: str,
    nutanixClusterName: str,
    isMigrationDisabled: bool,
    cluster: named,
  },
);

async function ownCluster({ session, workload }: DestinationQuery) {
  const path = (await session.api.send(ancestors, { fid: workload.id }))?.logicalPath;
  const node = path?.find(({ objectType }) => objectType === 'NutanixCluster');
  if (node?.fid) return { id: node.fid, name: node.name };
  throw usageError(`The console did not say which Nutanix cluster ${workload.name} is on.`, 'Give --host.');
}

async function listContainers(where: DestinationQuery) {
  const { id, name: location } = where.host ?? (await ownCluster(where));
  const reply = await where.session.api.send(containers, { input: { id } });
  if (reply?.hasMore)
    where.session.notify({ level: 'warning', message: 'The console listed only some of the containers.' });
  return identified((reply?.data ?? []).map(({ naturalId, name }) => ({ id: naturalId, name, location })));
}

async function listDisks({ session }: RecoveryOrder, id: string) {
  const reply = await session.api.send(disks, { input: { id } });
  if (reply?.hasMore) throw new RsctlError('failed', 'The console listed only some of the disks.');
  return identified((reply?.data ?? []).map(({ vmDiskUuid, label }) => ({ id: vmDiskUuid, name: label })));
}

const COPY_RESERVED = ['nutanixClusterId', 'containerNaturalId', 'vmName'];

const liveMounts: LiveMounts = {
  list: async ({ api }) =>
    (await api.all(mounts, {})).map((row) => ({
      id: row.id,
      name: row.name,
      source: { id: row.sourceVmFid, name: row.sourceVmName },
      cluster: row.cluster,
      host: { id: row.nutanixClusterFid, name: row.nutanixClusterName },
      status: row.mountStatus,
      isDisksOnly: row.isDiskLevelMount,
      mountedAt: row.mountedDate,
      recoveryPointAt: row.snapshotDate,
      migrationRefusal: row.isMigrationDisabled
        ? 'it was mounted without --datastore, so it cannot be migrated.'
        : undefined,
    })),
  unmount: async (order) => change(unmount, { input: { id: order.mount.id } }, await mountJob(order)),
  power: (order, on) =>
    change(
      power,
      { input: { id: order.mount.id, config: { shouldPowerOn: on } } },
      {
        ...order.changeSpec,
        outcome: (reply) => powerOutcome(order, on, reply.nutanixVmMountSummary?.powerStatus),
      },
    ),
  async migrate(order, datastore) {
    if (datastore === undefined)
      return change(migrate, { input: { id: order.mount.id } }, await mountJob(order));
    throw usageError(
      'A Nutanix VM moves to the container that it was mounted with.',
      'Leave out --datastore.',
    );
  },
};

export const recovery: Recovery<typeof OPTIONS> = {
  restore: {
    reserved: ['containerNaturalId', 'powerOn'],
    async plan(order) {
      const { id } = await order.snapshot();
      const { powerOn = true } = order.inputs;
      const config = { containerNaturalId: (await order.requireDestination('datastore')).id, powerOn };
      return change(
        restore,
        { input: { id, config } },
        await recoveryJob(order, overwriting(order, powerOn)),
      );
    },
  },
  export: {
    reserved: [...COPY_RESERVED, 'powerOn', 'removeNetworkDevices'],
    async plan(order) {
      const snapshot = await order.snapshot();
      const { name, powerOn, isIsolated, changeSpec } = copyOf(order, snapshot);
      const config = {
        nutanixClusterId: (await hostFor(order))?.id,
        containerNaturalId: (await order.requireDestination('datastore')).id,
        vmName: name,
        powerOn,
        removeNetworkDevices: isIsolated,
      };
      return change(exportCopy, { input: { id: snapshot.id, config } }, await recoveryJob(order, changeSpec));
    },
  },
  mount: {
    reserved: [
      ...COPY_RESERVED,
      'shouldPowerOn',
      'shouldRemoveNetwork',
      'targetVirtualMachineId',
      'virtualDiskIds',
    ],
    async plan(order) {
      if (wantsDisks(order.inputs)) {
        const { id, vmId, diskIds, job } = await diskMountOf(order, (snapshotId) =>
          listDisks(order, snapshotId),
        );
        const config = {
          targetVirtualMachineId: vmId,
          virtualDiskIds: diskIds,
          shouldDisableMigration: true,
        };
        return change(mountDisks, { input: { id, config } }, job);
      }
      const snapshot = await order.snapshot();
      const { name, powerOn, isIsolated, changeSpec } = copyOf(order, snapshot);
      const nutanixClusterId = (await hostFor(order))?.id;
      const container = await order.destination('datastore');
      const config = {
        nutanixClusterId,
        containerNaturalId: container?.id,
        shouldDisableMigration: !container,
        vmName: name,
        shouldPowerOn: powerOn,
        shouldRemoveNetwork: isIsolated,
      };
      const warnings = [
        ...(changeSpec.warnings ?? []),
        ...(container ? [] : ['Without --datastore, this mount cannot be migrated later.']),
      ];
      return change(
        mount,
        { input: { id: snapshot.id, config } },
        await recoveryJob(order, { ...changeSpec, warnings }),
      );
    },
  },
  destinations: {
    host: async ({ session, workload }) =>
      identified(await session.api.all(clusters, { filter: onClusterOf(workload) })),
    datastore: listContainers,
  },
  liveMounts,
};
