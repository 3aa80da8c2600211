import { bool, named, num, pagedQuery, str, type NodeOf, type Session } from '#core/model';

const side = { ...named, accountName: str, isCrossAccount: bool };
const gateway = { address: str, ports: [num] };

export const pairs = pagedQuery(
  'replicationPairs',
  { filter: 'ReplicationPairsQueryFilter' },
  {
    sourceCluster: side,
    targetCluster: side,
    status: str,
    isPaused: bool,
    storage: num,
    runningTasks: num,
    failedTasks: num,
    configDetails: {
      setupType: str,
      useIpv6: bool,
      sourceGateway: gateway,
      targetGateway: gateway,
      networkInterface: { sourceInterfaceName: str, targetInterfaceName: str },
    },
  },
);

export type Pair = NodeOf<typeof pairs>;

/** The API gives a pair neither id nor name, so both are `source:target`, which needs no quotes in a shell. */
export const idOf = ({ sourceCluster, targetCluster }: Pair) =>
  sourceCluster?.id && targetCluster?.id ? `${sourceCluster.id}:${targetCluster.id}` : null;

export const nameOf = ({ sourceCluster, targetCluster }: Pair) =>
  `${sourceCluster?.name ?? '?'}:${targetCluster?.name ?? '?'}`;

export async function findPair({ api }: Session, given: string): Promise<Pair | undefined> {
  const id = given.toLowerCase();
  const [source, target] = id.split(':');
  const filter = { sourceClusterUuids: [source], targetClusterUuids: [target] };
  return (await api.all(pairs, { filter })).find((pair) => idOf(pair) === id);
}
