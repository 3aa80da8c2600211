import {
  clusterById,
  clusterNamed,
  connection,
  definePart,
  defineState,
  filtered,
  found,
  invalid,
  oneOf,
  requires,
} from '../../kit';
import type { Context, Fields, Filter, PageArguments } from '../../kit';
import { externalClusters } from '../../estate/account-pairs';

interface Ends {
  sourceClusterUuid: string;
  targetClusterUuid: string;
}

interface Pair extends Ends {
  isPaused: boolean;
  storage: number;
  runningTasks: number;
  failedTasks: number;
  configDetails: Fields;
}

const TIB = 2 ** 40;
const FRESH = {
  isPaused: false,
  storage: 0,
  runningTasks: 0,
  failedTasks: 0,
  configDetails: { setupType: 'PRIVATE' },
};
const keyOf = (ends: Ends) => `${ends.sourceClusterUuid}:${ends.targetClusterUuid}`;

const pairs = defineState('replication-pairs', (world) => {
  const pair = (source: string, target: string, own: Partial<Pair>): Pair => ({
    ...FRESH,
    sourceClusterUuid: clusterNamed(world, source).id,
    targetClusterUuid: clusterNamed(world, target).id,
    ...own,
  });
  const nat = {
    setupType: 'NAT',
    sourceGateway: { address: '203.0.113.40', ports: [7785] },
    targetGateway: { address: '198.51.100.10', ports: [7785, 7786] },
  };
  const seeds = [
    pair('edge-austin', 'london-01', { storage: 2 * TIB, failedTasks: 6, configDetails: nat }),
    pair('frankfurt-01', 'london-01', { storage: 11 * TIB, isPaused: true }),
    pair('frankfurt-01', 'tokyo-01', { storage: 9 * TIB }),
    pair('london-01', 'tokyo-01', { storage: 24 * TIB, runningTasks: 1 }),
  ];
  return new Map(seeds.map((one) => [keyOf(one), one]));
});

function endOf({ world }: Context, id: string) {
  const own = world.clusters.get(id);
  if (own)
    return own.isRemoved
      ? undefined
      : { id, name: own.name, status: own.status, accountName: 'acme', isCrossAccount: false };
  const shared = externalClusters(world).find(({ uuid }) => uuid === id);
  return (
    shared && {
      id,
      name: shared.name,
      status: 'Connected',
      accountName: shared.accountName,
      isCrossAccount: true,
    }
  );
}

function viewOf(context: Context, pair: Pair) {
  const ends = [pair.sourceClusterUuid, pair.targetClusterUuid].map((id) => endOf(context, id));
  const [sourceCluster, targetCluster] = ends;
  const state = ends.some((end) => end?.status === 'Disconnected')
    ? 'DISCONNECTED'
    : pair.isPaused
      ? 'PAUSED'
      : 'ACTIVE';
  return { ...pair, sourceCluster, targetCluster, status: `REPLICATION_${state}` };
}

const detailsOf = (input: Fields) => ({
  ...input,
  networkInterface: Object.assign(
    { sourceInterfaceName: '', targetInterfaceName: '' },
    input.networkInterface,
  ),
});

function editable(context: Context) {
  requires(context, 'EDIT_REPLICATION_SETTINGS');
  return pairs(context.world);
}

interface Sources {
  sourceClusterUuids: string[];
}

function setPaused(context: Context, targetClusterUuid: string, sources: Sources, isPaused: boolean) {
  for (const sourceClusterUuid of sources.sourceClusterUuids) {
    const key = keyOf({ sourceClusterUuid, targetClusterUuid });
    found(editable(context).get(key), 'Replication source', sourceClusterUuid).isPaused = isPaused;
  }
  return { success: true };
}

export default definePart({
  queries: {
    replicationPairs(args: PageArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_REPLICATION_SETTINGS');
      const views = [...pairs(context.world).values()]
        .map((pair) => viewOf(context, pair))
        .filter((pair) => pair.sourceCluster && pair.targetCluster);
      const kept = filtered(views, args.filter, {
        sourceClusterUuids: oneOf((pair) => pair.sourceClusterUuid),
        targetClusterUuids: oneOf((pair) => pair.targetClusterUuid),
        status: oneOf((pair) => pair.status),
      });
      return connection(kept, args);
    },
  },
  mutations: {
    createReplicationPair({ input }: { input: Ends & Fields }, context) {
      const { sourceClusterUuid, targetClusterUuid } = input;
      const all = editable(context);
      for (const id of [sourceClusterUuid, targetClusterUuid]) found(endOf(context, id), 'Cluster', id);
      if (sourceClusterUuid === targetClusterUuid || all.has(keyOf(input)))
        throw invalid('these clusters cannot be paired');
      all.set(keyOf(input), {
        ...FRESH,
        sourceClusterUuid,
        targetClusterUuid,
        configDetails: detailsOf(input),
      });
      return null;
    },
    updateReplicationTarget({ input }: { input: Ends & Fields }, context) {
      found(editable(context).get(keyOf(input)), 'Replication pair', keyOf(input)).configDetails =
        detailsOf(input);
      return null;
    },
    deleteReplicationPair({ input }: { input: Ends & { forceDelete?: boolean } }, context) {
      found(editable(context).get(keyOf(input)), 'Replication pair', keyOf(input));
      if (clusterById(context.world, input.sourceClusterUuid).status === 'Disconnected' && !input.forceDelete)
        throw invalid('the source cluster cannot be reached, so the deletion must be forced');
      editable(context).delete(keyOf(input));
      return null;
    },
    enableReplicationPause: (
      { input }: { input: { clusterUuid: string; enablePerLocationPause: Sources } },
      context,
    ) => setPaused(context, input.clusterUuid, input.enablePerLocationPause, true),
    disableReplicationPause: (
      { input }: { input: { clusterUuid: string; disablePerLocationPause: Sources } },
      context,
    ) => setPaused(context, input.clusterUuid, input.disablePerLocationPause, false),
  },
});
