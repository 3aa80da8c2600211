import { groupBy } from '#core/base/collections';
import { slaSourceOf } from '../estate/inheritance';
import { kindOf } from '../estate/kinds';
import type { Workload, World } from '../base/model';
import { lastSnapshotTimeOf, snapshotsOf } from '../estate/snapshots';
import { cdmIdOf, snapshotOwnerIdOf } from '../estate/workloads';
import { isoOrNull } from '../base/lists';
import { extended, type Context, type Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { remembered } from '../base/state';
import { clusterView } from './cluster';
import { slaView } from './sla';
import { snapshotView } from './snapshot';

const PARENT_TYPES: Record<string, string> = {
  VmwareVirtualMachine: 'VSphereVCenter',
  HypervVirtualMachine: 'HypervSCVMM',
  NutanixVirtualMachine: 'NutanixCluster',
  Mssql: 'MssqlInstance',
  AwsNativeEc2Instance: 'AwsNativeAccount',
  AzureNativeVm: 'AzureNativeSubscription',
};

const parentOf = ({ location, objectType }: Workload) => ({
  fid: stableUuid('parent', location),
  name: location,
  objectType: PARENT_TYPES[objectType] ?? 'PhysicalHost',
});

function inheritedFrom(world: World, workload: Workload) {
  const source = slaSourceOf(world, workload);
  return source ? { fid: source.id, name: source.name, objectType: source.objectType } : parentOf(workload);
}

const replicasOf = (world: World, { id }: Workload) =>
  remembered(world, ['replicas'], () => groupBy(world.workloads.values(), (other) => other.primaryId)).get(
    id,
  ) ?? [];

/** A snapshot whose other fields are only made when asked for: lists want just its date, for a thousand rows. */
function newestSnapshotOf(context: Context, workload: Workload) {
  const date = isoOrNull(lastSnapshotTimeOf(workload));
  if (!date) return null;
  let whole: Fields | undefined;
  return new Proxy<Fields>(
    { date, then: undefined, __typename: kindOf(workload).isNative ? 'PolarisSnapshot' : 'CdmSnapshot' },
    {
      get(known, field: string) {
        if (field in known || typeof field !== 'string') return known[field];
        const [newest] = snapshotsOf(context.world, workload);
        return (whole ??= newest && snapshotView(context, newest))?.[field];
      },
    },
  );
}

/** A workload's object in the hierarchy. It holds the fields of every type; a document only selects its own. */
export function hierarchyView(context: Context, workload: Workload): Fields {
  const { typename, interfaces } = kindOf(workload);
  const { id, name, objectType, cluster, isPaused, slaAssignment } = workload;
  const sla = () => slaView(context, workload.slaId);
  const connectivity = cluster?.status === 'Disconnected' || workload.isRelic ? 'DISCONNECTED' : 'CONNECTED';
  return extended(context, 'workload', workload, {
    __typename: typename,
    __implements: interfaces,
    id,
    cdmId: () => cdmIdOf(workload),
    name,
    objectType,
    cluster: () => cluster && clusterView(context, cluster),
    isRelic: workload.isRelic,
    isReplica: workload.primaryId !== undefined,
    replicatedObjectCount: () => replicasOf(context.world, workload).length,
    slaAssignment,
    effectiveSlaDomain: sla,
    configuredSlaDomain: sla,
    effectiveSlaSourceObject: () =>
      ({
        Direct: { fid: id, name, objectType },
        Derived: inheritedFrom(context.world, workload),
        Unassigned: null,
      })[slaAssignment],
    physicalPath: () => [parentOf(workload)],
    logicalPath: () => [parentOf(workload)],
    slaPauseStatus: isPaused,
    objectPauseStatus: { isDirectlyPaused: isPaused, isEffectivelyPaused: isPaused, pausedSources: [] },
    securityMetadata: { sensitivityStatus: workload.sensitivity },
    newestSnapshot: () => newestSnapshotOf(context, workload),
    agentStatus: { agentStatus: connectivity, connectionStatus: connectivity },
    host: () => ({ id: parentOf(workload).fid, name: workload.location, connectionStatus: { connectivity } }),
    dagId: () => snapshotOwnerIdOf(workload),
    fileIndexingStatus: 'ENABLED',
    isExocomputeConfigured: true,
    rsType: 'namespace',
  });
}
