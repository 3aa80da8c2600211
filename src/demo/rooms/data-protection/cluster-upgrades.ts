import { SECOND } from '#core/base/clock';
import {
  clusterById,
  definePart,
  defineState,
  isoOrNull,
  requires,
  type Cluster,
  type Context,
} from '../../kit';

const LATEST = '9.3.1-p2';
const DURATION = 8 * SECOND;

interface Upgrade {
  startedAt?: number;
  startTicks?: number;
  scheduledAt?: number;
}

const upgrades = defineState('cluster-upgrades', () => new Map<string, Upgrade>());

function stateOf(cluster: Cluster, { world, ticks }: Context) {
  const { startedAt, startTicks, scheduledAt } = upgrades(world).get(cluster.id) ?? {};
  const progress =
    startTicks === undefined ? undefined : Math.min(100, ((ticks - startTicks) / DURATION) * 100);
  const version = progress === 100 ? LATEST : cluster.version;
  const waiting = progress !== undefined ? 'Upgrading' : scheduledAt ? 'UpgradeScheduled' : 'ReadyForUpgrade';
  const status = cluster.status === 'Disconnected' ? 'Disconnected' : version === LATEST ? 'Stable' : waiting;
  return { startedAt, scheduledAt, progress, version, status };
}

const batch =
  (upgradeOf: (args: { scheduleAt?: string }, context: Context) => Upgrade) =>
  (args: { listClusterUuid: string[]; version: string; scheduleAt?: string }, context: Context) => {
    requires(context, 'UPGRADE_CLUSTER');
    return args.listClusterUuid.map((uuid) => {
      const { status } = stateOf(clusterById(context.world, uuid), context);
      const success = args.version === LATEST && ['ReadyForUpgrade', 'UpgradeScheduled'].includes(status);
      if (success) upgrades(context.world).set(uuid, upgradeOf(args, context));
      const message = success
        ? 'Accepted.'
        : `Version ${args.version} is not ready to install on this cluster.`;
      return { uuid, upgradeJobReply: { success, message } };
    });
  };

export default definePart({
  mutations: {
    startUpgradeBatchJob: batch((_, { now, ticks }) => ({ startedAt: now, startTicks: ticks })),
    scheduleUpgradeBatchJob: batch(({ scheduleAt = '' }) => ({ scheduledAt: Date.parse(scheduleAt) })),
  },
  fields: {
    cluster(cluster, context) {
      const { startedAt, scheduledAt, progress, version, status } = stateOf(cluster, context);
      const isBehind = version !== LATEST;
      const cdmUpgradeInfo = () => ({
        clusterUuid: cluster.id,
        version,
        clusterStatus: { status },
        downloadedVersion: isBehind && status !== 'Disconnected' ? LATEST : null,
        previousVersion: progress === 100 ? cluster.version : null,
        upgradeRecommendationInfo: {
          recommendation: isBehind ? LATEST : '',
          upgradability: isBehind ? [LATEST] : [],
        },
        fastUpgradePreferred: cluster.nodes.length === 1,
        isRuSupported: cluster.nodes.length > 1,
        overallProgress: progress,
        scheduleUpgradeAt: isoOrNull(scheduledAt),
        stateMachineStatusAt: isoOrNull(startedAt),
        upgradeStartAt: isoOrNull(startedAt),
        upgradeEndAt: isoOrNull(startedAt && progress === 100 ? startedAt + DURATION : null),
      });
      return { version, cdmUpgradeInfo };
    },
  },
});
