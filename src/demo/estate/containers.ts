import { stableUuid } from '../base/random';
import { defineState } from '../base/state';
import { clusterNamed } from './find';
import { kindOf } from './kinds';
import type { Cluster, Reference, Workload, World } from '../base/model';

/** What holds workloads in the hierarchy: a vCenter, a host, a cloud account. */
export interface Container extends Reference {
  root: string;
  objectType: string;
  typename: string;
  cluster?: Cluster;
  parent?: Container;
  workloads: Workload[];
  isDisconnected?: boolean;
}

type Rule = [workloadTypes: RegExp, root: string, objectType: string, typename?: string];

/** The first that fits. */
const RULES: Rule[] = [
  [/^Vmware/, 'VSPHERE_ROOT', 'VSphereVCenter', 'VsphereVcenter'],
  [/^Vcd/, 'VCD_ROOT', 'Vcd'],
  [/^Hyperv/, 'HYPERV_ROOT', 'HypervSCVMM', 'HyperVSCVMM'],
  [/^Nutanix/, 'NUTANIX_ROOT', 'NutanixCluster'],
  [/^K8S/, 'K8S_ROOT', 'K8S_CLUSTER', 'KubernetesCluster'],
  [/^Mssql/, 'MSSQL_ROOT', 'MssqlInstance'],
  [/^OracleDatabase/, 'ORACLE_ROOT', 'OracleHost'],
  [/^Db2/, 'DB2_ROOT', 'Db2Instance'],
  [/^SapHana/, 'SAP_HANA_ROOT', 'SapHanaSystem'],
  [/^MONGO_DATABASE/, 'MONGO_ROOT', 'MONGO_SOURCE', 'MongoSource'],
  [/^Exchange/, 'EXCHANGE_ROOT', 'EXCHANGE_SERVER', 'ExchangeServer'],
  [/^ACTIVE_DIR/, 'ACTIVE_DIRECTORY_ROOT', 'ACTIVE_DIRECTORY_DOMAIN', 'ActiveDirectoryDomain'],
  [/^NAS/, 'NAS_ROOT', 'NasSystem'],
  [/^aws/i, 'AWSNATIVE_ROOT', 'AwsNativeAccount'],
  [/^azure(?!_AD)/i, 'AZURENATIVE_ROOT', 'AzureNativeSubscription'],
  [/^gcp/i, 'GCPNATIVE_ROOT', 'GcpNativeProject'],
  [/^O365/, 'O365_ROOT', 'O365Org'],
  [/^WindowsFileset/, 'WINDOWS_HOST_ROOT', 'PhysicalHost'],
  [/^ShareFileset/, 'NAS_HOST_ROOT', 'PhysicalHost'],
  [/Fileset$/, 'LINUX_HOST_ROOT', 'PhysicalHost'],
];

/** What the schema puts between the top of a root and its workloads. */
const LEVELS: Record<string, [prefix: string, objectType: string, typename?: string][]> = {
  VSPHERE_ROOT: [
    ['dc', 'VSphereDatacenter', 'VsphereDatacenter'],
    ['vms', 'VSphereFolder', 'VsphereFolder'],
  ],
  VCD_ROOT: [['vdc', 'VcdOrgVdc']],
  HYPERV_ROOT: [['hv', 'HypervServer']],
  NAS_ROOT: [['share', 'NasShare']],
};

/** Workloads that stand at the top of their root. */
export const TOP_LEVEL: Record<string, string> = {
  CLOUD_DIRECT_NAS_EXPORT: 'CLOUD_DIRECT_NAS_EXPORT_ROOT',
  ORACLE_DATA_GUARD_GROUP: 'ORACLE_ROOT',
  POSTGRES_DB_CLUSTER: 'POSTGRES_ROOT',
  MYSQLDB_INSTANCE: 'MYSQLDB_ROOT',
  ManagedVolume: 'MANAGED_VOLUME_ROOT',
  AZURE_AD_DIRECTORY: 'AZURE_AD_ROOT',
  SALESFORCE_OBJECT: 'SALESFORCE_ROOT',
};

/** These share a location's name with a container of another root. */
const SECOND_TENANTS = /^(VCD|DB2|SAP_HANA|MONGO|EXCHANGE|ACTIVE_DIRECTORY|NAS)_ROOT$/;

export const hostRecord = (id: string, name: string, root: string, cluster: Cluster): Container => ({
  id,
  name,
  root,
  cluster,
  objectType: 'PhysicalHost',
  typename: 'PhysicalHost',
  workloads: [],
});

/** Hosts that hold nothing yet, and those that were registered. */
export const bareHosts = defineState('bare hosts', (world): Container[] => {
  const host = (name: string, root: string, cluster: string) =>
    hostRecord(stableUuid('parent', name), name, root, clusterNamed(world, cluster));
  return [
    host('linux-02.acme.example', 'LINUX_HOST_ROOT', 'london-01'),
    host('win-02.acme.example', 'WINDOWS_HOST_ROOT', 'frankfurt-01'),
    { ...host('print-01.acme.example', 'WINDOWS_HOST_ROOT', 'london-01'), isDisconnected: true },
  ];
});

/** By a host's id: the fields that were changed. */
export const hostEdits = defineState(
  'host edits',
  () =>
    new Map<
      string,
      {
        name?: string;
        isArchived?: boolean;
        isOracleHost?: boolean;
        oracleUserDetails?: { queryUser: string; sysDbaUser: string };
      }
    >(),
);

/** By a fileset's id, for those that were created. */
export const filesetLinks = defineState(
  'fileset links',
  () => new Map<string, { hostId: string; templateId: string }>(),
);

const TAGGED = ['app-01', 'crm-01', 'scratch-01'];

function build(world: World) {
  const byId = new Map(
    bareHosts(world).map((host): [string, Container] => [host.id, { ...host, workloads: [] }]),
  );
  const byPlace = new Map<string, Container>();
  const holders = new Map<string, Container>();
  const add = (container: Container) => {
    if (!byId.has(container.id)) byId.set(container.id, container);
    return byId.get(container.id) ?? container;
  };
  const create = (workload: Workload, [, root, objectType, typename = objectType]: Rule) => {
    const name = workload.location;
    // A type's usual location is shared by every site, and belongs to the first.
    const cluster =
      workload.cluster && name === kindOf(workload).location
        ? clusterNamed(world, 'london-01')
        : workload.cluster;
    const id = stableUuid('parent', SECOND_TENANTS.test(root) ? `${root}/${name}` : name);
    const top = add({ id, name, root, objectType, typename, cluster, workloads: [] });
    const site = cluster?.name.replace(/-\d+$/, '');
    return (LEVELS[root] ?? []).reduce(
      (parent, [prefix, objectType, typename = objectType]) =>
        add({
          ...parent,
          id: stableUuid(prefix, name),
          name: `${prefix}-${site}`,
          objectType,
          typename,
          parent,
          workloads: [],
        }),
      top,
    );
  };
  for (const workload of world.workloads.values()) {
    const rule = kindOf(workload).typename && RULES.find(([types]) => types.test(workload.objectType));
    if (!rule) continue;
    const place = `${rule[1]}/${workload.location}`;
    const host = byId.get(filesetLinks(world).get(workload.id)?.hostId ?? '');
    const holder = host ?? byPlace.get(place) ?? create(workload, rule);
    if (!host) byPlace.set(place, holder);
    holder.workloads.push(workload);
    holders.set(workload.id, holder);
  }
  for (const [id, { name }] of hostEdits(world)) if (name) Object.assign(byId.get(id) ?? {}, { name });
  const tagged = [...world.workloads.values()].filter(
    ({ name, objectType }) => objectType === 'VmwareVirtualMachine' && TAGGED.includes(name),
  );
  const tag = add({
    id: stableUuid('tag', 'tier-1'),
    name: 'tier-1',
    root: 'tags',
    objectType: 'VSphereTag',
    typename: 'VsphereTag',
    cluster: clusterNamed(world, 'london-01'),
    workloads: tagged,
  });
  return { byId, holders, tags: [tag] };
}

const built = defineState('containers', (): { size?: string; tree?: ReturnType<typeof build> } => ({}));

/** Worked out again whenever workloads or hosts have come or gone. */
export function containersOf(world: World) {
  const state = built(world);
  const size = `${world.workloads.size}/${bareHosts(world).length}`;
  if (!state.tree || state.size !== size) Object.assign(state, { size, tree: build(world) });
  return state.tree ?? build(world);
}

export const tagsOf = (world: World, { id }: Reference) =>
  containersOf(world).tags.filter(({ workloads }) => workloads.some((one) => one.id === id));

/** From the nearest upwards. */
export function ancestorsOf(world: World, thing: Workload | Container): Container[] {
  const parent = 'root' in thing ? thing.parent : containersOf(world).holders.get(thing.id);
  return parent ? [parent, ...ancestorsOf(world, parent)] : [];
}
