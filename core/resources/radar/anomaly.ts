import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { defineResource, idsOf, timeRange } from '#core/model';
import { findWorkloadType, objectTypesFor, workloadType } from '#core/workloads/registry';
import { encryption, resolution, severity } from './anomaly/enums';
import { files } from './anomaly/files';
import { allAnomalies, anomalyById, isOpen, withChildren, workloadAnomalies } from './anomaly/queries';
import type { Anomaly } from './anomaly/queries';
import { resolve } from './anomaly/resolve';

const detailBytes = (key: `bytes${'Created' | 'Modified' | 'Deleted' | 'Suspicious'}Count`, label: string) =>
  ({ kind: 'bytes', detail: true, label, value: (row: Anomaly) => row.details?.[key] }) as const;

export default defineResource<Anomaly>()({
  name: 'anomaly',
  room: 'radar',
  summary: 'Snapshots that changed in a way that suggests an attack',
  examples: ['anomaly list', 'anomaly list --status resolved --since 30d', 'anomaly get fileserver-01'],
  access: 'radar',
  route: 'radar/investigations/anomalies',
  rowRoute: ({ workloadFid, objectType, anomalousSnapshotFid }) => {
    const type = findWorkloadType(objectType);
    const segment = type?.anomalySegment ?? type?.objectType ?? objectType;
    return `radar/investigations/${segment}/${workloadFid}/snapshot/${anomalousSnapshotFid}/summary`;
  },

  filters: {
    name: { type: 'text', help: "Part of the workload's name" },
    status: { type: 'choice', of: resolution, many: true, default: 'open', help: 'Only in this state' },
    severity: { type: 'choice', of: severity, many: true, help: 'Only of this severity' },
    encryption: { type: 'choice', of: encryption, many: true, help: 'Only with this level of encryption' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    type: { type: 'choice', of: workloadType, many: true, help: 'Only this workload type' },
    ...timeRange('all'),
  },
  async *list({ api }, { filters, sortBy = 'DETECTION_TIME', sortOrder = 'DESC' }) {
    const pages = api.pages(workloadAnomalies, {
      beginTime: iso(filters.since),
      endTime: filters.until === undefined ? undefined : iso(filters.until),
      workloadNameSearch: filters.name,
      clusterUuidFilter: idsOf(filters.cluster),
      severityFilter: filters.severity,
      encryptionFilter: filters.encryption,
      resolutionStatusFilter: filters.status,
      sortBy,
      sortOrder,
    });
    // The console's filter for this is free text, whose spelling is not published.
    const types: (string | undefined)[] | undefined = objectTypesFor(filters.type);
    const fits = (row: Anomaly) => types?.includes(findWorkloadType(row.objectType)?.objectType);
    let children = 0;
    for await (const page of pages) {
      const rows = withChildren(page.rows);
      children += rows.length - page.rows.length;
      if (types) yield { ...page, rows: rows.filter(fits), total: undefined };
      else yield { ...page, rows, total: page.total === undefined ? undefined : page.total + children };
    }
  },
  get: anomalyById,
  // The schema gives an anomaly's id no form.
  isId: () => true,
  async find(session, name, { cluster }) {
    const rows = await allAnomalies(session, { workloadNameSearch: name, clusterUuidFilter: idsOf(cluster) });
    const open = rows.filter(isOpen);
    return open.some((row) => row.workloadName?.toLowerCase() === name.toLowerCase()) ? open : rows;
  },
  narrowBy: ['cluster'],
  distinguishBy: ['cluster', 'detectedAt'],

  fields: {
    id: (row) => row.anomalyId,
    name: { label: 'Workload', value: (row) => row.workloadName },
    workloadId: (row) => row.workloadFid,
    type: { kind: 'enum', of: workloadType, value: (row) => row.objectType },
    cluster: (row) => row.cluster?.name,
    location: { detail: true, value: (row) => row.details?.location },
    status: { kind: 'enum', of: resolution, value: (row) => row.resolutionStatus },
    severity: { kind: 'enum', of: severity, value: (row) => row.severity },
    detectedAt: { kind: 'time', value: (row) => row.detectionTime },
    anomalyType: { kind: 'enum', value: (row) => row.anomalyType },
    encryption: { kind: 'enum', of: encryption, value: (row) => row.encryption },
    strains: { kind: 'list', value: (row) => row.anomalyInfo?.strainAnalysisInfo?.map((s) => s.strainId) },
    ransomNotes: {
      kind: 'list',
      detail: true,
      value: ({ details }) =>
        details?.anomalyInfo?.strainAnalysisInfo?.flatMap((strain) => present(strain.sampleRansomwareNotes)),
    },
    snoozableFolders: {
      kind: 'list',
      detail: true,
      value: (row) => row.details?.potentialSnoozedDirectories,
    },
    snapshotId: (row) => row.anomalousSnapshotFid,
    snapshotAt: { kind: 'time', value: (row) => row.anomalousSnapshotDate },
    previousSnapshotId: (row) => row.previousSnapshotFid,
    previousSnapshotAt: { kind: 'time', detail: true, value: (row) => row.details?.previousSnapshotDate },
    suspiciousFiles: { kind: 'number', label: 'Suspicious', value: (row) => row.suspiciousFileCount },
    addedFiles: { kind: 'number', label: 'Added', value: (row) => row.createdFileCount },
    modifiedFiles: { kind: 'number', label: 'Modified', value: (row) => row.modifiedFileCount },
    deletedFiles: { kind: 'number', label: 'Deleted', value: (row) => row.deletedFileCount },
    suspiciousBytes: detailBytes('bytesSuspiciousCount', 'Suspicious'),
    addedBytes: detailBytes('bytesCreatedCount', 'Added'),
    modifiedBytes: detailBytes('bytesModifiedCount', 'Modified'),
    deletedBytes: detailBytes('bytesDeletedCount', 'Deleted'),
  },
  columns: ['name', 'severity', 'detectedAt', 'status', 'encryption', 'suspiciousFiles', 'cluster'],
  sorts: { name: 'NAME', detectedAt: 'DETECTION_TIME', suspiciousFiles: 'SUSPICIOUS_FILE_COUNT' },
  sections: [
    { title: 'Snapshots', fields: ['snapshotId', 'snapshotAt', 'previousSnapshotId', 'previousSnapshotAt'] },
    { title: 'Files', fields: ['suspiciousFiles', 'addedFiles', 'modifiedFiles', 'deletedFiles'] },
    { title: 'Size', fields: ['suspiciousBytes', 'addedBytes', 'modifiedBytes', 'deletedBytes'] },
  ],
  children: [
    {
      title: 'Files',
      resource: 'anomaly',
      verb: 'files',
      filters: (row) => ({ anomaly: row.anomalyId ?? '' }),
    },
    {
      title: 'Recovery points',
      resource: 'recovery-point',
      filters: (row) => ({ workload: row.workloadFid ?? '' }),
    },
  ],
  views: { files },
  actions: { resolve },
});
