import { iso } from '#core/base/clock';
import { userFiles } from '../../estate/downloads';
import { ApiError, clusterView, definePart, hierarchyView, invalid, type Context } from '../../kit';
import { huntById, scansOf, statusOf, type Reading } from './threat-hunts';

type OfHunt = { huntId: string };

function csvOf(context: Reading, huntId: string) {
  const lines = scansOf(huntById(context, huntId), context).flatMap(({ workload, files }) =>
    files.map(({ path, sha256 }) => `${workload.name},${path},${sha256}\n`),
  );
  return `Object,Path,SHA-256\n${lines.join('')}`;
}

const exportCsv =
  (type: string) =>
  ({ input }: { input: OfHunt }, context: Context) => {
    const hunt = huntById(context, input.huntId);
    if (hunt.config.threatHuntType !== type) throw invalid('This call is for another type of hunt');
    const csv = csvOf(context, input.huntId);
    userFiles(context.world).push({
      id: context.newId(),
      name: `${hunt.config.name.replaceAll(' ', '-')}-results.csv`,
      type: 'THREAT_HUNT_RESULT_CSV',
      userId: context.user.id,
      createdAt: context.now,
      content: () => csv,
    });
    return { isSuccessful: true };
  };

function legacyConfig(context: Context, huntId: string) {
  const { indicators } = huntById(context, huntId);
  return { notes: '', indicatorsOfCompromise: indicators.map((one) => ({ ...one, threatFamily: '' })) };
}

export default definePart({
  queries: {
    downloadTurboThreatHuntCsv({ input: { huntId } }: { input: OfHunt }, context: Context) {
      const hunt = huntById(context, huntId);
      if (hunt.config.threatHuntType !== 'TURBO_THREAT_HUNT')
        throw invalid('This call is for another type of hunt');
      return statusOf(hunt, context) === 'IN_PROGRESS'
        ? { status: 'CSV_GENERATION_PENDING', signedUrl: '' }
        : { status: 'CSV_GENERATION_SUCCEEDED', signedUrl: `/hunt-results/${huntId}` };
    },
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
  routes: {
    'GET /hunt-results/:id'({ params }, context) {
      if (!context.user) throw new ApiError(401, 'UNAUTHENTICATED: sign in first');
      return {
        headers: { 'content-type': 'text/csv' },
        body: csvOf({ ...context, user: context.user }, params.id ?? ''),
      };
    },
  },
});
