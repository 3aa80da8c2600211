import { DAY, HOUR, iso, MINUTE, SECOND } from '#core/base/clock';
import { seededSnapshotTime } from '../estate/snapshots';
import { vmDiskId } from '../estate/vm-settings';
import { NO_SLA } from '../estate/workloads';
import { addWorkload, clusterView, connection, createRandom, defineState } from './index';
import { found, internal, invalid, requestStatusOf, requires, snapshotById } from './index';
import { stableUuid, startJob, workloadById } from './index';
import type { Context, PageArguments, Reference, Resolver, Workload, World } from './index';
import { datastoresOf, hostsOf, type Place, type Platform } from './vm-places';

export const VSPHERE = 'VmwareVirtualMachine';
export const HYPERV = 'HypervVirtualMachine';
export const NUTANIX = 'NutanixVirtualMachine';
export const FUSION = 'FUSION_COMPUTE_VIRTUAL_MACHINE';

interface Mount extends Reference {
  source: Workload;
  host: Place;
  takenAt: number;
  mountedAt: number;
  isOn: boolean;
  isMigrationDisabled?: boolean;
  isDisksOnly?: boolean;
  /** It has taken the place of its source. */
  isInstant?: boolean;
}

interface Config {
  requiredRecoveryParameters?: { snapshotId?: string; recoveryPoint?: string };
  snapshotId?: string;
  recoveryPoint?: string;
  targetHostId?: string;
  newVmName?: string;
  recoveredVmName?: string;
  targetVmId?: string;
  targetVirtualMachineId?: string;
  vmdkIds?: string[];
  virtualDiskIds?: string[];
  mountExportSnapshotJobCommonOptionsV2?: Config;
  hostId?: string;
  nutanixClusterId?: string;
  storageLocationId?: string;
  vmName?: string;
  powerOn?: boolean;
  shouldPowerOn?: boolean;
  powerStatus?: boolean;
  shouldDisableMigration?: boolean;
}

interface Request {
  input: { id: string; config?: Config };
}

const SEEDED = [
  [VSPHERE, 'billing-01', 'billing-01-audit', 38 * DAY + 5 * HOUR, true],
  [HYPERV, 'web-01', 'web-01-patch-test', 2 * DAY, false],
  [NUTANIX, 'ahv-build-01', 'ahv-build-01-check', 3 * HOUR, true],
] as const;

const mounts = defineState('VM mounts', (world) => {
  const all = new Map<string, Mount>();
  for (const [platform, sourceName, name, age, isOn] of SEEDED) {
    const source = [...world.workloads.values()].find(
      (workload) => workload.name === sourceName && workload.objectType === platform,
    );
    const host = source?.cluster && hostsOf(platform, source.cluster)[0];
    if (!host) continue;
    const [id, mountedAt] = [stableUuid('mount', name), world.anchor - age];
    const takenAt = Math.min(seededSnapshotTime(source, 1), mountedAt - 4 * HOUR);
    all.set(id, { id, name, source, host, takenAt, mountedAt, isOn });
  }
  return all;
});

/** The time for which a VM's every write is kept. */
export function continuousRangeOf(world: World, { slaId }: Workload) {
  const configs = world.slas.get(slaId)?.objectSpecificConfigs as
    { vmwareVmConfig?: { logRetentionSeconds: number } } | undefined;
  const seconds = configs?.vmwareVmConfig?.logRetentionSeconds;
  return seconds ? { begin: world.anchor - seconds * SECOND, end: world.anchor - MINUTE } : undefined;
}

/** Some calls name the VM and put the snapshot or the moment in the config. The others name the snapshot. */
function pointOf(world: World, { input: { id, config = {} } }: Request, namesVm: boolean) {
  const { recoveryPoint, snapshotId: inConfig = '' } = config.requiredRecoveryParameters ?? config;
  if (recoveryPoint) {
    const [workload, takenAt] = [workloadById(world, id), Date.parse(recoveryPoint)];
    const range = continuousRangeOf(world, workload);
    if (range && range.begin <= takenAt && takenAt <= range.end) return { workload, takenAt };
    throw invalid('The recovery point is in no recoverable range');
  }
  const snapshotId = namesVm ? inConfig : id;
  return found(snapshotById(world, snapshotId), 'Snapshot', snapshotId);
}

function readRequest({ world }: Context, platform: Platform, request: Request) {
  const { id, config = {} } = request.input;
  const namesVm = platform === VSPHERE ? !config.targetVmId : config.snapshotId !== undefined;
  const { workload: source, takenAt } = pointOf(world, request, namesVm);
  const isOwn = source.objectType === platform && (!namesVm || source.id === id);
  const cluster = found(isOwn && source.cluster, 'Virtual machine', id);
  if (cluster.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is disconnected`);
  const hostId = config.hostId ?? config.nutanixClusterId ?? config.targetHostId;
  const hosts = hostsOf(platform, cluster);
  const host = found(hostId ? hosts.find((known) => known.id === hostId) : hosts[0], 'Host', hostId ?? '');
  checkDatastore(host, config);
  const { vmName, powerOn, shouldPowerOn } = config.mountExportSnapshotJobCommonOptionsV2 ?? config;
  const name = vmName ?? config.newVmName ?? config.recoveredVmName ?? `${source.name} copy`;
  return { source, takenAt, host, name, isOn: powerOn ?? shouldPowerOn ?? true };
}

function checkDatastore(host: Place, { storageLocationId: id }: Config = {}) {
  if (id && !datastoresOf(host).some((datastore) => datastore.id === id))
    throw invalid(`Host ${host.name} cannot reach datastore ${id}`);
}

const started = (context: Context, workload: Workload, what: string, onSuccess?: (end: Context) => void) =>
  requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));

function addCopy(context: Context, { objectType, cluster, location, logicalBytes }: Workload, name: string) {
  const id = context.newId();
  const spec = { id, name, objectType, cluster: cluster?.name, location, logicalBytes, sla: NO_SLA };
  addWorkload(context.world, spec, createRandom(context.world.seed, id));
}

export const restore =
  (platform: Platform): Resolver =>
  (request: Request, context) => {
    requires(context, 'RESTORE_TO_ORIGIN');
    const { source, takenAt } = readRequest(context, platform, request);
    if (source.isRelic || source.primaryId) throw invalid(`${source.name} has no source to restore to`);
    return started(context, source, `in-place recovery of ${source.name} to ${iso(takenAt)}`);
  };

export const exportCopy =
  (platform: Platform): Resolver =>
  (request: Request, context) => {
    requires(context, 'EXPORT');
    const { source, name } = readRequest(context, platform, request);
    return started(context, source, `export of ${source.name} as ${name}`, (end) =>
      addCopy(end, source, name),
    );
  };

export const mount =
  (platform: Platform): Resolver =>
  (request: Request, context) => {
    requires(context, 'MOUNT');
    const copy = readRequest(context, platform, request);
    const [id, isMigrationDisabled] = [context.newId(), request.input.config?.shouldDisableMigration];
    return started(context, copy.source, `live mount of ${copy.source.name}`, ({ world, now }) =>
      mounts(world).set(id, { ...copy, id, mountedAt: now, isMigrationDisabled }),
    );
  };

export const instantRecovery =
  (platform: Platform): Resolver =>
  (request: Request, context) => {
    requires(context, 'INSTANT_RECOVER');
    const copy = readRequest(context, platform, request);
    const [id, { name }] = [context.newId(), copy.source];
    return started(context, copy.source, `instant recovery of ${name}`, ({ world, now }) =>
      mounts(world).set(id, { ...copy, id, name, mountedAt: now, isInstant: true }),
    );
  };

export const disksOf = (vm: Workload) =>
  [0, 1].map((index) => ({ id: vmDiskId(vm, index), name: `scsi.${index}` }));

export const diskMount =
  (platform: Platform): Resolver =>
  (request: Request, context) => {
    requires(context, 'MOUNT');
    const { source, ...copy } = readRequest(context, platform, request);
    const {
      targetVmId,
      targetVirtualMachineId = targetVmId,
      vmdkIds,
      virtualDiskIds = vmdkIds,
    } = request.input.config ?? {};
    const target = workloadById(context.world, targetVirtualMachineId ?? source.id);
    found(target.objectType === platform && target.cluster === source.cluster, 'Virtual machine', target.id);
    for (const diskId of virtualDiskIds ?? [])
      found(
        disksOf(source).find(({ id }) => id === diskId),
        'Disk',
        diskId,
      );
    const [id, name] = [context.newId(), `${source.name}-disks`];
    return started(context, source, `mount of disks of ${source.name} on ${target.name}`, ({ world, now }) =>
      mounts(world).set(id, { ...copy, source, id, name, mountedAt: now, isDisksOnly: true }),
    );
  };

export const onMount =
  (platform: Platform, act: (mount: Mount, context: Context, config?: Config) => unknown): Resolver =>
  ({ input: { id, config } }: Request, context) => {
    requires(context, 'MOUNT');
    const known = mounts(context.world).get(id);
    return act(found(known?.source.objectType === platform && known, 'Live mount', id), context, config);
  };

export const unmount = ({ id, name, source }: Mount, context: Context) =>
  started(context, source, `unmount of ${name}`, ({ world }) => mounts(world).delete(id));

export function migrate(
  { id, name, source, host, isMigrationDisabled, isInstant }: Mount,
  context: Context,
  config?: Config,
) {
  if (isMigrationDisabled) throw invalid('Migration is disabled for this live mount');
  checkDatastore(host, config);
  return started(context, source, `migration of ${name}`, (end) => {
    if (mounts(end.world).delete(id) && !isInstant) addCopy(end, source, name);
  });
}

export function power(target: Mount, config?: Config) {
  target.isOn = config?.powerStatus ?? config?.shouldPowerOn ?? target.isOn;
  return wordOf(target);
}

export const wordOf = ({ isOn }: Mount) => (isOn ? 'ON' : 'OFF');

export const mountListing =
  (platform: Platform, view: (mount: Mount) => object): Resolver =>
  (args: PageArguments, context) => {
    const rows = [...mounts(context.world).values()].filter(({ source }) => source.objectType === platform);
    return connection(rows, args, (row) => ({
      id: row.id,
      name: row.name,
      cluster: () => clusterView(context, row.host.cluster),
      sourceSnapshot: { date: iso(row.takenAt) },
      sourceVmFid: row.source.id,
      isDiskLevelMount: row.isDisksOnly ?? false,
      hasAttachingDisk: row.isDisksOnly ?? false,
      ...view(row),
    }));
  };
