import { mutation, pagedQuery } from '#core/console/api/operation';
import { named, num, str, type Data } from '#core/console/api/shape';
import { usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { Session } from '#core/console/session';
import { chooseDestination, describeChoices, identified, onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { ChosenSnapshot, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { copyOf, hostFor, overwriting, pathNode, powerOutcome } from '../../kit/vms';
import type { OPTIONS } from './index';

const restore = clusterRequest('vsphereVmInitiateInPlaceRecovery', 'VsphereVmInitiateInPlaceRecoveryInput!');
const exportCopy = clusterRequest('vsphereVmExportSnapshotV3', 'VsphereVmExportSnapshotV3Input!');
const mount = clusterRequest('vsphereVmInitiateLiveMountV2', 'VsphereVmInitiateLiveMountV2Input!');
const unmount = clusterRequest('deleteVsphereLiveMount', 'DeleteVsphereLiveMountInput!');
const relocate = clusterRequest('vsphereVmMountRelocateV2', 'VsphereVmMountRelocateV2Input!');
const power = mutation(
  'vsphereVmPowerOnOffLiveMount',
  { input: 'VsphereVmPowerOnOffLiveMountInput!' },
  { powerStatus: str },
);

const placed = { ...named, physicalPath: [pathNode] };
const datastore = { ...placed, freeSpace: num };
const hosts = pagedQuery('vSphereHostConnection', { filter: '[Filter!]' }, placed);
const datastores = pagedQuery('vSphereDatastoreConnection', { filter: '[Filter!]' }, datastore);
const datastoresOfHost = pagedQuery(
  'vSphereHost',
  { fid: 'UUID!', typeFilter: '[HierarchyObjectTypeEnum!]' },
  { '... on VsphereDatastore': datastore },
  { inside: { field: 'descendantConnection', arguments: ['typeFilter'] } },
);
const mounts = pagedQuery(
  'vSphereLiveMounts',
  {},
  {
    id: str,
    newVmName: str,
    vmStatus: str,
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

async function listDatastores(
  { api }: Session,
  owner: Parameters<typeof onClusterOf>[0],
  hostId?: string | null,
) {
  const rows = hostId
    ? await api.all(datastoresOfHost, { fid: hostId, typeFilter: ['VSphereDatastore'] })
    : await api.all(datastores, { filter: onClusterOf(owner) });
  return identified(rows.map(toDestination));
}

const COMMON = 'mountExportSnapshotJobCommonOptionsV2';
const COPY_RESERVED = ['hostId', `${COMMON}.vmName`, `${COMMON}.powerOn`, `${COMMON}.disableNetwork`];

/** vSphere takes the VM's id, and the snapshot's in the config. */
const inputFor = ({ workload }: RecoveryOrder, snapshot: ChosenSnapshot, config: object) => ({
  id: workload.id,
  config: { requiredRecoveryParameters: { snapshotId: snapshot.id }, ...config },
});

const commonOptions = ({ name, powerOn, isIsolated }: ReturnType<typeof copyOf>) => ({
  [COMMON]: { vmName: name, powerOn, disableNetwork: isIsolated },
});

const liveMounts: LiveMounts = {
  list: async ({ api }) =>
    (await api.all(mounts, {})).map((row) => ({
      id: row.id,
      name: row.mountedVm?.name ?? row.newVmName,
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
    reserved: ['shouldPowerOn'],
    async plan(order) {
      const { powerOn = true } = order.inputs;
      const input = inputFor(order, await order.snapshot(), { shouldPowerOn: powerOn });
      return change(restore, { input }, await recoveryJob(order, overwriting(order, powerOn)));
    },
  },
  export: {
    reserved: [...COPY_RESERVED, 'storageLocationId'],
    async plan(order) {
      const snapshot = await order.snapshot();
      const copy = copyOf(order, snapshot);
      const input = inputFor(order, snapshot, {
        hostId: (await order.requireDestination('host')).id,
        storageLocationId: (await order.requireDestination('datastore')).id,
        ...commonOptions(copy),
      });
      return change(exportCopy, { input }, await recoveryJob(order, copy.changeSpec));
    },
  },
  mount: {
    reserved: COPY_RESERVED,
    async plan(order) {
      const snapshot = await order.snapshot();
      const copy = copyOf(order, snapshot);
      const input = inputFor(order, snapshot, { hostId: (await hostFor(order))?.id, ...commonOptions(copy) });
      return change(mount, { input }, await recoveryJob(order, copy.changeSpec));
    },
  },
  destinations: {
    host: async ({ session, workload }) =>
      identified((await session.api.all(hosts, { filter: onClusterOf(workload) })).map(toDestination)),
    datastore: ({ session, workload, host }) => listDatastores(session, workload, host?.id),
  },
  liveMounts,
};
