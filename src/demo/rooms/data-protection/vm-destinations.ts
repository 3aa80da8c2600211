import { connection, definePart, filtered, found, stableUuid } from '../../kit';
import type { Cluster, Filter, PageArguments, Reference, Resolver, World } from '../../kit';

export type Platform = 'VmwareVirtualMachine' | 'HypervVirtualMachine' | 'NutanixVirtualMachine';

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
  const prefix = platform === 'VmwareVirtualMachine' ? 'esx' : 'hv';
  return places(cluster, [`${prefix}-${site}-01`, `${prefix}-${site}-02`]);
}

/** Each ESXi host has the site's shared datastores, and a local one that is named like every other. */
export const datastoresOf = ({ id, cluster }: Place): Place[] => [
  ...places(cluster, [`${siteOf(cluster)}-ssd-01`, `${siteOf(cluster)}-bulk-01`]),
  { id: stableUuid('local datastore', id), name: 'datastore1', cluster },
];

export const CONTAINERS = ['default-container', 'recovery'].map((name) => ({
  name,
  naturalId: stableUuid('container', name),
}));

const allHosts = (world: World, platform: Platform) =>
  [...world.clusters.values()].flatMap((cluster) => hostsOf(platform, cluster));

function placeView({ id, name, cluster }: Place) {
  const vcenter = `vcenter${siteOf(cluster) === 'lon' ? '' : `-${siteOf(cluster)}`}.acme.example`;
  const physicalPath = [{ fid: stableUuid('parent', vcenter), name: vcenter, objectType: 'VSphereVCenter' }];
  return { id, name, physicalPath };
}

const datastoreView = (place: Place) => ({
  ...placeView(place),
  __typename: 'VsphereDatastore',
  freeSpace: (place.name.includes('bulk') ? 31 : place.name.includes('ssd') ? 4.2 : 0.3) * TB,
});

const listing =
  (rowsOf: (world: World) => Place[], view: (place: Place) => unknown): Resolver =>
  (args: PageArguments & { filter?: Filter }, { world }) => {
    const rows = filtered(rowsOf(world), args.filter, {
      CLUSTER_ID: ({ cluster }, { texts }: { texts: string[] }) => texts.includes(cluster.id),
      IS_RELIC: (_, { texts }: { texts: string[] }) => texts.includes('false'),
      IS_REPLICATED: (_, { texts }: { texts: string[] }) => texts.includes('false'),
    });
    return connection([...new Map(rows.map((row) => [row.id, row])).values()], args, view);
  };

const esxiHosts = (world: World) => allHosts(world, 'VmwareVirtualMachine');

export default definePart({
  queries: {
    vSphereHostConnection: listing(esxiHosts, placeView),
    vSphereDatastoreConnection: listing((world) => esxiHosts(world).flatMap(datastoresOf), datastoreView),
    vSphereHost({ fid }: { fid: string }, { world }) {
      const host = found(
        esxiHosts(world).find(({ id }) => id === fid),
        'Host',
        fid,
      );
      return {
        ...placeView(host),
        descendantConnection: (args: PageArguments) => connection(datastoresOf(host), args, datastoreView),
      };
    },
    hypervServersPaginated: listing(
      (world) => allHosts(world, 'HypervVirtualMachine'),
      ({ id, name, cluster }) => ({ id, name, connectionStatus: cluster.status.toUpperCase() }),
    ),
    nutanixClusters: listing(
      (world) => allHosts(world, 'NutanixVirtualMachine'),
      ({ id, name }) => ({ id, name }),
    ),
    nutanixClusterContainers: () => ({ data: CONTAINERS, hasMore: false, total: CONTAINERS.length }),
  },
});
