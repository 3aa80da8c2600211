import { bareHosts, containersOf, hostEdits, hostRecord, type Container } from '../../estate/containers';
import { clusterById, connection, definePart, filtered, found, internal, invalid, requires } from '../../kit';
import { stableUuid, type Context, type Filter, type PageArguments, type World } from '../../kit';
import { connectivityOf, containerView } from '../../views/container';
import { retire } from '../../kit/retire';
import { hierarchyTests } from './hierarchy';

const everyHost = (world: World) =>
  [...containersOf(world).byId.values()].filter(({ typename }) => typename === 'PhysicalHost');

const hostsOf = (world: World) => everyHost(world).filter(({ id }) => !hostEdits(world).get(id)?.isArchived);

export const hostById = (world: World, id: string) =>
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

interface Properties {
  hostname?: string;
  alias?: string;
  isOracleHost?: boolean;
  oracleQueryUser?: string;
  oracleSysDbaUser?: string;
}

interface Registration {
  clusterUuid: string;
  hosts: (Properties & { hostname: string; osType?: string })[];
}

function update(world: World, host: Container, given: Properties) {
  const { oracleQueryUser: queryUser = '', oracleSysDbaUser: sysDbaUser = '', isOracleHost } = given;
  host.name = given.hostname ?? host.name;
  hostEdits(world).set(host.id, {
    ...hostEdits(world).get(host.id),
    name: host.name,
    ...(isOracleHost !== undefined && { isOracleHost }),
    ...((queryUser || sysDbaUser) && { oracleUserDetails: { queryUser, sysDbaUser } }),
  });
  return { hostSummary: { ...detailOf(host).hostSummary, alias: given.alias ?? null } };
}

export function registerHosts(context: Context, input: Registration) {
  requires(context, 'MANAGE_DATA_SOURCE');
  const { world } = context;
  const cluster = clusterById(world, input.clusterUuid);
  if (cluster.status !== 'Connected') throw internal(`Cluster ${cluster.name} is not connected`);
  for (const { hostname } of input.hosts) {
    if (hostsOf(world).some((host) => host.name === hostname && host.cluster?.id === cluster.id))
      throw invalid(`Host ${hostname} is already registered`);
  }
  return input.hosts.map((given) => {
    const root = given.osType?.endsWith('WINDOWS') ? 'WINDOWS_HOST_ROOT' : 'LINUX_HOST_ROOT';
    const host = hostRecord(context.newId(), given.hostname, root, cluster);
    bareHosts(world).push(host);
    return update(world, host, given);
  });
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
      return containerView(
        context,
        found(
          everyHost(context.world).find(({ id }) => id === fid),
          'Host',
          fid,
        ),
      );
    },
    hostDiagnosis({ id }: { id: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const isUp = connectivityOf(hostById(context.world, id)) === 'CONNECTED';
      return {
        connectivity: [
          { action: 'Ping', status: 'Success' },
          { action: 'Connect to the agent', status: isUp ? 'Success' : 'Failed' },
        ],
      };
    },
  },
  mutations: {
    bulkRegisterHostAsync: ({ input }: { input: Registration }, context) => ({
      output: { items: registerHosts(context, input) },
    }),
    bulkUpdateHost(
      { input }: { input: { hostUpdateProperties: { hostId: string; updateProperties: Properties }[] } },
      context,
    ) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      const items = input.hostUpdateProperties.map((one) =>
        update(world, hostById(world, one.hostId), one.updateProperties),
      );
      return { output: { items } };
    },
    bulkDeleteHost({ input }: { input: { ids: string[] } }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      for (const { id, workloads } of input.ids.map((one) => hostById(world, one))) {
        hostEdits(world).set(id, { ...hostEdits(world).get(id), isArchived: true });
        for (const workload of workloads) retire(workload);
      }
      return { success: true };
    },
    refreshHost({ input }: { input: { id: string } }, context) {
      requires(context, 'REFRESH_DATA_SOURCE');
      return { output: detailOf(hostById(context.world, input.id)) };
    },
  },
});
