import { mutation, pagedQuery } from '#core/console/api/operation';
import { bool, named, num, str, type Data } from '#core/console/api/shape';
import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { Session } from '#core/console/session';
import { chooseDestination, describeChoices, identified, onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { copyOf, hostFor, instantly, overwriting, pathNode, powerOutcome } from '../../kit/vms';
import { diskMountOf, wantsDisks } from '../../kit/vm-disks';
import type { OPTIONS } from './index';
import { logRanges, pointOf, type Point } from './points';

const restore = clusterRequest('vsphereVmInitiateInPlaceRecovery', 'VsphereVmInitiateInPlaceRecoveryInput!');
const exportCopy = clusterRequest('vsphereVmExportSnapshotV3', 'VsphereVmExportSnapshotV3Input!');
const mount = clusterRequest('vsphereVmInitiateLiveMountV2', 'VsphereVmInitiateLiveMountV2Input!');
const instant = clusterRequest(
  'vsphereVmInitiateInstantRecoveryV2',
  'VsphereVmInitiateInstantRecoveryV2Input!',
);
const mountDisks = clusterRequest('vsphereVmInitiateDiskMount', 'VsphereVmInitiateDiskMountInput!');
const unmount = clusterRequest('deleteVsphereLiveMount', 'DeleteVsphereLiveMountInput!');
const relocate = clusterRequest('vsphereVmMountRelocateV2', 'VsphereVmMountRelocateV2Input!');
const power = mutation(
  'vsphereVmPowerOnOffLiveMount',
  { input: 'VsphereVmPowerOnOffLiveMountInput!' },
  { powerStatus: str },
);

const placed = { ...named, physicalPath: [pathNode] };
const datastore = { ...placed, freeSpace: num };
export const hosts = pagedQuery('vSphereHostConnection', { filter: '[Filter!]' }, placed);
const datastores = pagedQuery('vSphereDatastoreConnection', { filter: '[Filter!]' }, datastore);
const datastoresOfHost = pagedQuery(
  'vSphereHost',
  { fid: 'UUID!', typeFilter: '[HierarchyObjectTypeEnum!]' },
  { '... on VsphereDatastore': datastore },
  { inside: { field: 'descendantConnection', arguments: ['typeFilter'] } },
);
const disks = pagedQuery(
  'vSphereVmNew',
  { fid: 'UUID!' },
  { fid: str, fileName: str },
  { inside: { field: 'vsphereVirtualDisks', arguments: [] } },
);
const mounts = pagedQuery(
  'vSphereLiveMounts',
  {},
  {
    id: str,
    newVmName: str,
    vmStatus: str,
    hasAttachingDisk: bool,
    mountTimestamp: str,
    mountedVm: { name: str },
    sourceVm: named,
    sourceSnapshot: { date: str },
    cluster: named,
    host: named,
  },
);

const toDestination = ({ id, name, physicalPath, freeSpace }: Data<typeof datastore>) => ({
  id,
  name,
  location: physicalPath?.find(({ objectType }) => objectType === 'VSphereVCenter')?.name,
  freeBytes: freeSpace,
});

export async function listDatastores(
  { api }: Session,
  owner: Parameters<typeof onClusterOf>[0],
  hostId?: string | null,
) {
  const rows = hostId
    ? await api.all(datastoresOfHost, { fid: hostId, typeFilter: ['VSphereDatastore'] })
    : await api.all(datastores, { filter: onClusterOf(owner) });
  return identified(rows.map(toDestination));
}

async function listDisks({ session, workload }: RecoveryOrder) {
  const rows = await session.api.all(disks, { fid: workload.id });
  return identified(
    rows.map(({ fid, fileName }) => ({ id: fid, name: fileName?.replace(/^.*[/\]] ?/, '') })),
  );
}

const COMMON = 'mountExportSnapshotJobCommonOptionsV2';
const COPY_RESERVED = ['hostId', `${COMMON}.vmName`, `${COMMON}.powerOn`, `${COMMON}.disableNetwork`];

/** vSphere takes the VM's id, and the snapshot's in the config. */
const inputFor = ({ workload }: RecoveryOrder, point: Point, config: object) => ({
  id: workload.id,
  config: { requiredRecoveryParameters: point.parameters, ...config },
});

const commonOptions = ({ name, powerOn, isIsolated }: ReturnType<typeof copyOf>) => ({
  [COMMON]: { vmName: name, powerOn, disableNetwork: isIsolated },
});

const liveMounts: LiveMounts = {
  list: async ({ api }) =>
    (await api.all(mounts, {})).map((row) => ({
      id: row.id,
      // A disk mount has no name, and must not pass for the VM that it is attached to.
      name: row.hasAttachingDisk
        ? `${row.sourceVm?.name ?? row.id}-disks`
        : (row.mountedVm?.name ?? row.newVmName),
      isDisksOnly: row.hasAttachingDisk,
      source: row.sourceVm,
      cluster: row.cluster,
      host: row.host,
      status: row.vmStatus,
      mountedAt: row.mountTimestamp,
      recoveryPointAt: row.sourceSnapshot?.date,
    })),
  canForce: true,
  unmount: async (order, force) =>
    change(unmount, { input: { id: order.mount.id, force } }, await mountJob(order)),
  power: (order, on) =>
    change(
      power,
      { input: { id: order.mount.id, config: { powerStatus: on } } },
      { ...order.changeSpec, outcome: (reply) => powerOutcome(order, on, reply.powerStatus) },
    ),
  async migrate(order, text) {
    const { id, name, cluster, host } = order.mount;
    const owner = { name: name ?? id, cluster: cluster ?? undefined };
    const choices = await listDatastores(order.session, owner, host?.id);
    if (text === undefined) throw usageError('--datastore is required.', describeChoices(choices));
    const chosen = chooseDestination('datastore', text, choices);
    const changeSpec = { ...order.changeSpec, facts: { ...order.changeSpec.facts, Datastore: chosen.name } };
    const input = { id, config: { storageLocationId: chosen.id } };
    return change(relocate, { input }, await mountJob({ ...order, changeSpec }));
  },
};

export const recovery: Recovery<typeof OPTIONS> = {
  restore: {
    reserved: ['shouldPowerOn', `${COMMON}.powerOn`],
    async plan(order) {
      const { powerOn = true } = order.inputs;
      const point = await pointOf(order);
      if (order.inputs.instant) {
        const config = {
          preserveMoid: true,
          shouldRecoverTags: true,
          [COMMON]: { powerOn, keepMacAddresses: true, disableNetwork: false },
        };
        const job = await recoveryJob(
          order,
          instantly(order, powerOn, 'Keep it with: rsctl live-mount migrate'),
        );
        return change(instant, { input: inputFor(order, point, config) }, job);
      }
      const input = inputFor(order, point, { shouldPowerOn: powerOn });
      return change(restore, { input }, await recoveryJob(order, overwriting(order, powerOn)));
    },
  },
  export: {
    reserved: [...COPY_RESERVED, 'storageLocationId'],
    async plan(order) {
      const point = await pointOf(order);
      const copy = copyOf(order, point);
      const input = inputFor(order, point, {
        hostId: (await order.requireDestination('host')).id,
        storageLocationId: (await order.requireDestination('datastore')).id,
        ...commonOptions(copy),
      });
      return change(exportCopy, { input }, await recoveryJob(order, copy.changeSpec));
    },
  },
  mount: {
    reserved: [...COPY_RESERVED, 'targetVmId', 'vmdkIds'],
    async plan(order) {
      if (wantsDisks(order.inputs)) {
        const { id, vmId, diskIds, job } = await diskMountOf(order, () => listDisks(order));
        // Naming none means those of the snapshot, which may be more than the VM has now.
        const config = { targetVmId: vmId, vmdkIds: order.inputs.item && diskIds };
        return change(mountDisks, { input: { id, config } }, job);
      }
      const point = await pointOf(order);
      const copy = copyOf(order, point);
      const input = inputFor(order, point, { hostId: (await hostFor(order))?.id, ...commonOptions(copy) });
      return change(mount, { input }, await recoveryJob(order, copy.changeSpec));
    },
  },
  destinations: {
    host: async ({ session, workload }) =>
      identified((await session.api.all(hosts, { filter: onClusterOf(workload) })).map(toDestination)),
    datastore: ({ session, workload, host }) => listDatastores(session, workload, host?.id),
  },
  logRanges,
  liveMounts,
};
