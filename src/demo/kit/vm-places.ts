import { connection, filtered, stableUuid } from './index';
import type { Cluster, Filter, PageArguments, Reference, Resolver, World } from './index';

export type Platform =
  | 'VmwareVirtualMachine'
  | 'HypervVirtualMachine'
  | 'NutanixVirtualMachine'
  | 'FUSION_COMPUTE_VIRTUAL_MACHINE'
  | 'PROXMOX_VIRTUAL_MACHINE';

export interface Place extends Reference {
  cluster: Cluster;
}

const TB = 1e12;
const SITES: Record<string, string> = { 'tokyo-01': 'tyo', 'edge-austin': 'aus' };

const siteOf = ({ name }: Cluster) => SITES[name] ?? name.slice(0, 3);

const places = (cluster: Cluster, names: string[]): Place[] =>
  names.map((name) => ({ id: stableUuid('place', cluster.id, name), name, cluster }));

export function hostsOf(platform: string, cluster: Cluster): Place[] {
  const site = siteOf(cluster);
  if (platform === 'NutanixVirtualMachine') return places(cluster, [`ahv-${site}`]);
  const prefix = platform === 'VmwareVirtualMachine' ? 'esx' : platform.startsWith('FUSION') ? 'cna' : 'hv';
  return places(cluster, [`${prefix}-${site}-01`, `${prefix}-${site}-02`]);
}

/** Each ESXi host has the site's shared datastores, and a local one that is named like every other. */
export const datastoresOf = ({ id, cluster }: Place): Place[] => [
  ...places(cluster, [`${siteOf(cluster)}-ssd-01`, `${siteOf(cluster)}-bulk-01`]),
  { id: stableUuid('local datastore', id), name: 'datastore1', cluster },
];

export const networksOf = ({ cluster }: Place) =>
  places(cluster, ['Production', 'Isolated']).map(({ id, name }, at) => ({
    __typename: 'VsphereNetwork',
    id,
    name,
    moid: `network-${11 + at}`,
  }));

export const allHosts = (world: World, platform: Platform) =>
  [...world.clusters.values()].flatMap((cluster) => hostsOf(platform, cluster));

export function placeView({ id, name, cluster }: Place) {
  const vcenter = `vcenter${siteOf(cluster) === 'lon' ? '' : `-${siteOf(cluster)}`}.acme.example`;
  const physicalPath = [{ fid: stableUuid('parent', vcenter), name: vcenter, objectType: 'VSphereVCenter' }];
  return { id, name, physicalPath };
}

export const datastoreView = (place: Place) => ({
  ...placeView(place),
  __typename: 'VsphereDatastore',
  freeSpace: (place.name.includes('bulk') ? 31 : place.name.includes('ssd') ? 4.2 : 0.3) * TB,
});

export const placeListing =
  (rowsOf: (world: World) => Place[], view: (place: Place) => unknown): Resolver =>
  (args: PageArguments & { filter?: Filter }, { world }) => {
    const rows = filtered(rowsOf(world), args.filter, {
      CLUSTER_ID: ({ cluster }, { texts }: { texts: string[] }) => texts.includes(cluster.id),
      IS_RELIC: (_, { texts }: { texts: string[] }) => texts.includes('false'),
      IS_REPLICATED: (_, { texts }: { texts: string[] }) => texts.includes('false'),
    });
    return connection([...new Map(rows.map((row) => [row.id, row])).values()], args, view);
  };
