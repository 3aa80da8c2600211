import { iso } from '#core/base/clock';
import { bool, defineList, defineSummary, idsOf, named, num, pagedQuery, query, str } from '#core/model';
import { timeRange, type Data, type NodeOf } from '#core/model';

const results = pagedQuery(
  'anomalyResults',
  { filter: 'AnomalyResultFilterInput', sortBy: 'AnomalyResultSortBy', sortOrder: 'SortOrder' },
  {
    id: str,
    workloadFid: str,
    workloadName: str,
    cluster: named,
    snapshotFid: str,
    snapshotDate: str,
    isAnomaly: bool,
    isEncrypted: bool,
    anomalyProbability: num,
    ransomwareResult: { encryptionProbability: num },
    suspiciousFilesCount: num,
  },
);
const counts = {
  totalBackup: num,
  failedBackup: num,
  totalIndexing: num,
  failedIndexing: num,
  totalAnalysis: num,
  failedAnalysis: num,
};
const health = query('pipelineHealthForTimeRange', { beginTime: 'DateTime!', endTime: 'DateTime' }, counts);

const startOf = (since: number) => iso(Number.isFinite(since) ? since : 0);
const endOf = (until: number | undefined) => (until === undefined ? undefined : iso(until));
const percentOf = (share: number | null | undefined) => (share == null ? null : Math.round(share * 100));

export const log = defineList<NodeOf<typeof results>>()({
  summary: 'Every analysis of a snapshot, with or without a finding',
  examples: ['anomaly-detection log --workload fileserver-01 --since 7d'],
  access: 'radar',
  filters: {
    workload: { type: 'reference', to: 'workload', many: true, help: 'Only of this workload' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    anomalous: { type: 'boolean', negatable: true, help: 'Only those that found an anomaly' },
    ...timeRange('24h'),
  },
  list: ({ api }, { filters }) =>
    api.pages(results, {
      filter: {
        workloadFid: idsOf(filters.workload),
        clusterUuid: idsOf(filters.cluster),
        isAnomaly: filters.anomalous,
        startTime: startOf(filters.since),
        endTime: endOf(filters.until),
      },
      sortBy: 'SNAPSHOT_DATE',
      sortOrder: 'DESC',
    }),
  fields: {
    id: (one) => one.id,
    workload: (one) => one.workloadName,
    workloadId: (one) => one.workloadFid,
    cluster: (one) => one.cluster?.name,
    snapshotId: (one) => one.snapshotFid,
    takenAt: { kind: 'time', value: (one) => one.snapshotDate },
    isAnomaly: { kind: 'boolean', value: (one) => one.isAnomaly },
    probability: { kind: 'percent', value: (one) => percentOf(one.anomalyProbability) },
    isEncrypted: { kind: 'boolean', value: (one) => one.isEncrypted },
    encryptionProbability: {
      kind: 'percent',
      value: (one) => percentOf(one.ransomwareResult?.encryptionProbability),
    },
    suspiciousFiles: { kind: 'number', value: (one) => one.suspiciousFilesCount },
  },
  columns: ['takenAt', 'workload', 'isAnomaly', 'probability', 'isEncrypted', 'cluster'],
});

export const pipeline = defineSummary<Data<typeof counts>>()({
  summary: 'How many backups, indexings and analyses ran and failed',
  examples: ['anomaly-detection pipeline --since 7d'],
  access: 'radar',
  filters: timeRange('24h'),
  load: async ({ api }, { since, until }) =>
    (await api.send(health, { beginTime: startOf(since), endTime: endOf(until) })) ?? {},
  fields: {
    backups: { kind: 'number', value: (one) => one.totalBackup },
    failedBackups: { kind: 'number', value: (one) => one.failedBackup },
    indexings: { kind: 'number', value: (one) => one.totalIndexing },
    failedIndexings: { kind: 'number', value: (one) => one.failedIndexing },
    analyses: { kind: 'number', value: (one) => one.totalAnalysis },
    failedAnalyses: { kind: 'number', value: (one) => one.failedAnalysis },
  },
});
