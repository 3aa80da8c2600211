import { iso } from '#core/base/clock';
import { isLive } from '../../estate/workloads';
import { clusterView, connection, definePart, defineState, filtered, invalid, oneOf } from '../../kit';
import { requires, snapshotsOf, stableUuid, workloadById } from '../../kit';
import type { Context, Fields, PageArguments, Snapshot } from '../../kit';
import { isAnomalous } from './anomalies';

const AWS = stableUuid('anomaly-detection', 'aws');
const RECENT = 12;

export const detection = defineState('anomaly-detection', () => ({
  off: new Set([AWS]),
  silenced: new Set<string>(),
  settings: { anomalyThreshold: 0.75, ransomwareThreshold: 0.8, isAnomalyAlertEnabled: true },
}));

function stateFor(context: Context, isChange = false) {
  if (isChange) requires(context, 'MANAGE_ANOMALY_DETECTION');
  else requires(context, 'VIEW_ANOMALY_DETECTION_RESULTS', 'VIEW_THREAT_HUNT_RESULTS');
  return detection(context.world);
}

function analysed(context: Context, filter: Fields | undefined) {
  const { world } = context;
  stateFor(context);
  const snapshots = [...world.workloads.values()]
    .filter((one) => isLive(one) && one.cluster)
    .flatMap((one) => snapshotsOf(world, one).slice(0, RECENT));
  return filtered(snapshots, filter, {
    workloadFid: oneOf(({ workload }) => workload.id),
    clusterUuid: oneOf(({ workload }) => workload.cluster?.id),
    isAnomaly: oneOf((one) => isAnomalous(world, one)),
    startTime: ({ takenAt }, time: string) => takenAt >= Date.parse(time),
    endTime: ({ takenAt }, time: string) => takenAt <= Date.parse(time),
  }).sort((a, b) => b.takenAt - a.takenAt);
}

function resultView(context: Context, snapshot: Snapshot) {
  const { workload } = snapshot;
  const isAnomaly = isAnomalous(context.world, snapshot);
  return {
    id: stableUuid('analysis', snapshot.id),
    workloadFid: workload.id,
    workloadName: workload.name,
    cluster: () => workload.cluster && clusterView(context, workload.cluster),
    snapshotFid: snapshot.id,
    snapshotDate: iso(snapshot.takenAt),
    isAnomaly,
    isEncrypted: isAnomaly && Boolean(snapshot.isQuarantined),
    anomalyProbability: isAnomaly ? 0.97 : 0.02,
  };
}

function onCluster({ world }: Context, workloadId: string, clusterId: string) {
  if (workloadById(world, workloadId).cluster?.id !== clusterId) throw invalid('Not on that cluster');
  return workloadId;
}

export default definePart({
  queries: {
    ransomwareInvestigationEnablement: (_: unknown, context) => ({
      awsAccounts: [
        { id: AWS, accountName: 'acme-prod', enabled: !stateFor(context).off.has(AWS), isHealthy: true },
      ],
    }),
    lambdaSettings: (_: unknown, context) => stateFor(context).settings,
    workloadAlertSetting: (args: { clusterUuid: string; workloadId: string }, context) => ({
      enabled: !stateFor(context).silenced.has(onCluster(context, args.workloadId, args.clusterUuid)),
    }),
    anomalyResults: (args: PageArguments & { filter?: Fields }, context) =>
      connection(analysed(context, args.filter), args, (one) => resultView(context, one)),
    pipelineHealthForTimeRange({ beginTime, endTime }: Fields, context) {
      const { length } = analysed(context, { startTime: beginTime, endTime });
      const failures = { failedBackup: 0, failedIndexing: 0, failedAnalysis: 0 };
      return { totalBackup: length, totalIndexing: length, totalAnalysis: length, ...failures };
    },
  },
  mutations: {
    bulkUpdateRansomwareInvestigationStatus(
      { input }: { input: { entities: { entityId: string }[]; isRansomwareMonitoringEnabled: boolean } },
      context,
    ) {
      const { off } = stateFor(context, true);
      for (const { entityId } of input.entities)
        off[input.isRansomwareMonitoringEnabled ? 'delete' : 'add'](entityId);
      return null;
    },
    updateLambdaSettings: (args: Fields, context) => Object.assign(stateFor(context, true).settings, args),
    setWorkloadAlertSetting(
      { input }: { input: { clusterId: string; workloadFid: string; enabled: boolean } },
      context,
    ) {
      const id = onCluster(context, input.workloadFid, input.clusterId);
      stateFor(context, true).silenced[input.enabled ? 'delete' : 'add'](id);
      return { enabled: input.enabled };
    },
  },
});
