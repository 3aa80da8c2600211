import { iso } from '#core/base/clock';
import { defineEnum, defineList, defineResource, idsOf, type NodeOf } from '#core/model';
import { monitoredFiles, monitoredObjects } from '#core/workloads/snapshots/hunts';
import { indicatorKind } from './shared/indicators';
import { quarantine, release } from './threat-match/quarantine';
import { workloadArgument } from '#core/workloads/filters';
import { workloadType } from '#core/workloads/registry';

const severity = defineEnum('match severity', { CRITICAL: 'critical', WARNING: 'warning' }, 'MatchSeverity');

const files = defineList<NodeOf<typeof monitoredFiles>>()({
  summary: 'The files that threat monitoring matched in a workload',
  examples: ['threat-match files fileserver-01'],
  access: 'threatMonitoring',
  filters: { ...workloadArgument, name: { type: 'text', help: 'Only files whose name contains this' } },
  list: ({ api }, { filters }) =>
    api.pages(monitoredFiles, { objectFid: filters.workload.id, filenameSearchFilter: filters.name }),
  fields: {
    path: (file) => file.filepath,
    sizeBytes: { kind: 'bytes', value: (file) => file.fileSize },
    severity: { kind: 'enum', of: severity, value: (file) => file.severity },
    matchType: { kind: 'enum', of: indicatorKind, label: 'Matched by', value: (file) => file.matchType },
    detectedAt: { kind: 'time', value: (file) => file.detectedTime },
    firstMatchedAt: { kind: 'time', label: 'First match', value: (file) => file.firstObservedSnapshotDate },
    firstSnapshotId: (file) => file.firstObservedSnapshotFid,
    snapshotId: (file) => file.matchedSnapshotFid,
    isQuarantined: { kind: 'boolean', value: (file) => file.isFileVersionQuarantined },
  },
  columns: ['path', 'severity', 'firstMatchedAt', 'isQuarantined'],
});

export default defineResource<NodeOf<typeof monitoredObjects>>()({
  name: 'threat-match',
  title: 'Threat matches',
  room: 'radar',
  summary: 'Workloads in which threat monitoring found malware',
  examples: [
    'threat-match list',
    'threat-match list --severity critical --since 7d',
    'threat-match get fileserver-01',
  ],
  access: 'threatMonitoring',
  route: 'radar/threat_monitoring',
  rowRoute: ({ objectFid, cluster }) =>
    cluster?.id && cluster.name
      ? `radar/threat_monitoring/${objectFid}/${encodeURIComponent(cluster.name)}/${cluster.id}`
      : undefined,

  filters: {
    name: { type: 'text', help: 'Only workloads whose name contains this' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    severity: { type: 'choice', of: severity, many: true, help: 'Only this severity' },
    matchType: { type: 'choice', of: indicatorKind, many: true, help: 'Only this kind of indicator' },
    since: { type: 'time', isPast: true, help: 'Only those detected since then' },
    until: { type: 'time', help: 'Only those detected until then' },
  },
  narrowBy: ['cluster'],
  list: ({ api }, { filters }) =>
    api.pages(monitoredObjects, {
      workloadNameSearch: filters.name,
      clusterUuidFilter: idsOf(filters.cluster),
      severityFilter: filters.severity,
      matchTypeFilter: filters.matchType,
      beginTime: iso(filters.since ?? 0),
      endTime: filters.until ? iso(filters.until) : undefined,
    }),

  fields: {
    id: (match) => match.objectFid,
    name: (match) => match.objectName,
    type: { kind: 'enum', of: workloadType, value: (match) => match.objectType },
    cluster: (match) => match.cluster?.name,
    severity: { kind: 'enum', of: severity, value: (match) => match.severity },
    matchedFiles: { kind: 'number', label: 'Files', value: (match) => match.filesMatched },
    matchTypes: { kind: 'list', of: indicatorKind, label: 'Matched by', value: (match) => match.matchType },
    detectedAt: { kind: 'time', value: (match) => match.lastDetection },
  },
  columns: ['name', 'severity', 'matchedFiles', 'detectedAt', 'cluster', 'matchTypes', 'type'],
  distinguishBy: ['cluster', 'type'],
  children: [
    {
      title: 'Files',
      resource: 'threat-match',
      verb: 'files',
      filters: (match) => ({ workload: match.objectFid ?? '' }),
    },
  ],
  views: { files },
  actions: { quarantine, release },
});
