import {
  clusterById,
  clusterView,
  connection,
  contains,
  definePart,
  filtered,
  oneOf,
  requires,
  sorted,
} from '../../kit';
import type { Cluster, Filter, ListArguments, SortKeys, Tests, World } from '../../kit';
import { runwayOf } from '../../views/cluster';

const TESTS: Tests<Cluster> = {
  id: oneOf(({ id }) => id),
  name: ({ name }, parts: string[]) => parts.some((part) => contains(name, part)),
  type: oneOf(({ type }) => type),
  connectionState: oneOf(({ status }) => status),
  systemStatus: oneOf(({ systemStatus }) => systemStatus),
  productType: oneOf(() => 'CDM'),
};

const SORT_KEYS: SortKeys<Cluster> = {
  ClusterName: ({ name }) => name,
  ClusterType: ({ type }) => type,
  CLUSTER_LOCATION: ({ location }) => location,
  INSTALLED_VERSION: ({ version }) => version,
  ESTIMATED_RUNWAY: runwayOf,
  AVAILABLE_SPACE_PERCENT: ({ capacity }) => capacity && 1 - capacity.used / capacity.total,
  RegisteredAt: ({ registeredAt }) => registeredAt,
};

const registered = ({ clusters }: World) => [...clusters.values()].filter(({ isRemoved }) => !isRemoved);

export default definePart({
  queries: {
    clusterConnection(args: ListArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_CLUSTER');
      const clusters = sorted(filtered(registered(context.world), args.filter, TESTS), args, SORT_KEYS);
      return connection(clusters, args, (cluster) => clusterView(context, cluster));
    },
    clusterWithUpgradesInfo(args: ListArguments & { upgradeFilter?: Filter }, context) {
      requires(context, 'VIEW_CLUSTER');
      const tests: Tests<Cluster> = { ...TESTS, clusterLocation: oneOf(({ location }) => location) };
      const clusters = filtered(registered(context.world), args.upgradeFilter, tests);
      return connection(clusters, args, (cluster) => clusterView(context, cluster));
    },
    cluster({ clusterUuid }: { clusterUuid: string }, context) {
      requires(context, 'VIEW_CLUSTER');
      return clusterView(context, clusterById(context.world, clusterUuid));
    },
  },
});
