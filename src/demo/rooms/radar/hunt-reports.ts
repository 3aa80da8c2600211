import { iso } from '#core/base/clock';
import { userFiles } from '../../estate/downloads';
import { clusterView, definePart, hierarchyView, invalid, type Context } from '../../kit';
import { huntById, scansOf, statusOf } from './threat-hunts';

type OfHunt = { huntId: string };

const exportCsv =
  (type: string) =>
  ({ input }: { input: OfHunt }, context: Context) => {
    const hunt = huntById(context, input.huntId);
    if (hunt.config.threatHuntType !== type) throw invalid('This call is for another type of hunt');
    const lines = scansOf(hunt, context).flatMap(({ workload, files }) =>
      files.map(({ path, sha256 }) => `${workload.name},${path},${sha256}\n`),
    );
    userFiles(context.world).push({
      id: context.newId(),
      name: `${hunt.config.name.replaceAll(' ', '-')}-results.csv`,
      type: 'THREAT_HUNT_RESULT_CSV',
      userId: context.user.id,
      createdAt: context.now,
      content: () => `Object,Path,SHA-256\n${lines.join('')}`,
    });
    return { isSuccessful: true };
  };

function legacyConfig(context: Context, huntId: string) {
  const { indicators } = huntById(context, huntId);
  return { notes: '', indicatorsOfCompromise: indicators.map((one) => ({ ...one, threatFamily: '' })) };
}

export default definePart({
  queries: {
    threatHuntDetail({ huntId }: OfHunt, context: Context) {
      const { workloads, startedAt } = huntById(context, huntId);
      const cluster = workloads[0]?.cluster;
      return {
        huntDetails: {
          endTime: iso(startedAt),
          hashCatalogLimitExceeded: false,
          cluster: cluster && clusterView(context, cluster),
          config: legacyConfig(context, huntId),
        },
      };
    },
    threatHuntResult({ huntId }: OfHunt, context: Context) {
      const hunt = huntById(context, huntId);
      return {
        status: statusOf(hunt, context),
        config: legacyConfig(context, huntId),
        results: scansOf(hunt, context).map(({ workload, scanned, files }) => ({
          object: hierarchyView(context, workload),
          location: workload.location,
          snapshotResults: scanned.map((snapshot) => ({
            snapshotDate: iso(snapshot.takenAt),
            status: 'MALWARE_SCAN_IN_SNAPSHOT_STATUS_FINISHED',
            matches: files
              .filter(({ snapshots }) => snapshots.includes(snapshot))
              .map(({ path }) => ({ indicatorIndex: 0, paths: [{ path }] })),
          })),
        })),
      };
    },
  },
  mutations: {
    downloadThreatHuntV2ResultsCsv: exportCsv('THREAT_HUNT_V2'),
    downloadThreatHuntCsv: exportCsv('THREAT_HUNT_V1'),
  },
});
