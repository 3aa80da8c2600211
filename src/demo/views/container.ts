import { iso } from '#core/base/clock';
import { sum } from '#core/base/collections';
import { ancestorsOf, containersOf, hostEdits, type Container } from '../estate/containers';
import type { Workload, World } from '../base/model';
import { containerSlas, slaSourceOf } from '../estate/inheritance';
import { NO_SLA } from '../estate/workloads';
import { connection, sorted, type PageArguments } from '../base/lists';
import type { Context, Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { clusterView } from './cluster';
import { slaView } from './sla';
import { hierarchyView } from './workload';

export type Thing = Workload | Container;

export const thingView = (context: Context, thing: Thing) =>
  'root' in thing ? containerView(context, thing) : hierarchyView(context, thing);

export const byThingName = (things: Thing[]) => sorted(things, {}, { name: ({ name }) => name });

export const connectivityOf = ({ isDisconnected, cluster }: Container) =>
  isDisconnected || cluster?.status === 'Disconnected' ? 'DISCONNECTED' : 'CONNECTED';

const innerOf = (world: World, { id }: Container) =>
  [...containersOf(world).byId.values()].filter((other) => other.parent?.id === id);

const workloadsIn = (world: World, container: Container): number =>
  container.workloads.length + sum(innerOf(world, container).map((inner) => workloadsIn(world, inner)));

function hostFields({ world }: Context, host: Container): Fields {
  const connectivity = connectivityOf(host);
  const isBehind = connectivity === 'DISCONNECTED';
  const isWindows = host.root === 'WINDOWS_HOST_ROOT';
  const hasAgent = host.root !== 'NAS_HOST_ROOT';
  return {
    cdmId: stableUuid('cdm', host.id),
    osType: hasAgent ? (isWindows ? 'WINDOWS' : 'LINUX') : null,
    osName: hasAgent ? (isWindows ? 'Windows Server 2022' : 'Ubuntu 22.04') : null,
    ipAddresses: [`192.0.2.${(parseInt(host.id.slice(0, 2), 16) % 250) + 1}`],
    connectionStatus: { connectivity, timestampMillis: iso(world.anchor) },
    rbsVersion: hasAgent ? (isBehind ? '9.0.3' : host.cluster?.version) : null,
    rbsUpgradeStatus: hasAgent ? (isBehind ? 'UPGRADE_PENDING' : 'UPGRADED') : 'UPGRADE_STATUS_UNKNOWN',
    agentId: hasAgent ? stableUuid('agent', host.id) : null,
    isMssqlHost: false,
    isOracleHost: false,
    isExchangeHost: false,
    isArchived: false,
    oracleUserDetails: null,
    ...hostEdits(world).get(host.id),
  };
}

export function containerView(context: Context, container: Container): Fields {
  const { world } = context;
  const { id, name, objectType, typename, cluster, workloads } = container;
  const children = (args: PageArguments) =>
    connection(byThingName([...innerOf(world, container), ...workloads]), args, (thing) =>
      thingView(context, thing),
    );
  const none = (args: PageArguments) => connection([], args);
  const path = () => ancestorsOf(world, container).map((above) => ({ ...above, fid: above.id }));
  const source = containerSlas(world).has(id) ? container : slaSourceOf(world, container);
  return {
    __typename: typename,
    allTags: [],
    vsphereTagPath: () => [
      { fid: stableUuid('tag-category'), name: 'tier', objectType: 'VSphereTagCategory' },
    ],
    __implements: ['HierarchyObject', cluster ? 'CdmHierarchyObject' : 'PolarisHierarchyObject'],
    id,
    name,
    objectType,
    cluster: () => cluster && clusterView(context, cluster),
    isReplica: false,
    slaAssignment: source ? (source === container ? 'Direct' : 'Derived') : 'Unassigned',
    effectiveSlaDomain: () => slaView(context, containerSlas(world).get(source?.id ?? '') ?? NO_SLA),
    effectiveSlaSourceObject: source && { ...source, fid: source.id },
    slaPauseStatus: false,
    numWorkloadDescendants: () => workloadsIn(world, container),
    logicalPath: path,
    physicalPath: path,
    logicalChildConnection: children,
    physicalChildConnection: typename === 'VsphereDatacenter' ? none : children,
    tagChildConnection: typename === 'VsphereTag' ? children : none,
    ...(typename === 'PhysicalHost' && hostFields(context, container)),
  };
}
