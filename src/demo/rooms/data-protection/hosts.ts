import { bareHosts, containersOf, hostRecord, type Container } from '../../estate/containers';
import { clusterById, connection, definePart, filtered, found, internal, invalid, requires } from '../../kit';
import { stableUuid, type Filter, type PageArguments, type World } from '../../kit';
import { connectivityOf, containerView } from '../../views/container';
import { hierarchyTests } from './hierarchy';

const hostsOf = (world: World) =>
  [...containersOf(world).byId.values()].filter(({ typename }) => typename === 'PhysicalHost');

const hostById = (world: World, id: string) =>
  found(
    hostsOf(world).find((host) => host.id === id),
    'Host',
    id,
  );

const detailOf = (host: Container) => ({
  hostSummary: {
    id: `Host:::${stableUuid('cdm', host.id)}`,
    name: host.name,
    hostname: host.name,
    statusEnum: `HOST_RBS_CONNECTION_STATUS_${connectivityOf(host)}`,
  },
});

interface Registration {
  clusterUuid: string;
  hosts: { hostname: string; osType?: string }[];
}

export default definePart({
  queries: {
    physicalHosts(args: PageArguments & { hostRoot: string; filter?: Filter }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      const hosts = hostsOf(world).filter(({ root }) => root === args.hostRoot);
      return connection(filtered<Container>(hosts, args.filter, hierarchyTests(world)), args, (host) =>
        containerView(context, host),
      );
    },
    physicalHost({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return containerView(context, hostById(context.world, fid));
    },
  },
  mutations: {
    bulkRegisterHostAsync({ input }: { input: Registration }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      const cluster = clusterById(world, input.clusterUuid);
      if (cluster.status !== 'Connected') throw internal(`Cluster ${cluster.name} is not connected`);
      const added = input.hosts.map(({ hostname, osType }) => {
        if (hostsOf(world).some((host) => host.name === hostname && host.cluster?.id === cluster.id))
          throw invalid(`Host ${hostname} is already registered`);
        const root = osType?.endsWith('WINDOWS') ? 'WINDOWS_HOST_ROOT' : 'LINUX_HOST_ROOT';
        return hostRecord(context.newId(), hostname, root, cluster);
      });
      bareHosts(world).push(...added);
      return { output: { items: added.map(detailOf) } };
    },
    refreshHost({ input }: { input: { id: string } }, context) {
      requires(context, 'REFRESH_DATA_SOURCE');
      return { output: detailOf(hostById(context.world, input.id)) };
    },
  },
});
