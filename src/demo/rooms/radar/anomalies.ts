import { DAY, iso, MINUTE } from '#core/base/clock';
import { present, sum } from '#core/base/collections';
import { filesOf, type DemoFile } from '../../estate/files';
import { clusterView, connection, contains, definePart, defineState, filtered, found } from '../../kit';
import { oneOf, requires, snapshotById, snapshotsOf, sorted, stableUuid, workloadNamed } from '../../kit';
import type { Context, ListArguments, PageArguments, Snapshot, World } from '../../kit';

interface Anomaly {
  id: string;
  snapshot: Snapshot;
  isAttack: boolean;
  status: 'RESOLVED' | 'UNRESOLVED';
}

const snoozeOf = (directory: string, falsePositiveType: string, userAccount: string, at: number) => ({
  directory,
  falsePositiveType,
  otherReason: '',
  userAccount,
  status: 'ACTIVE',
  createdDate: iso(at),
  expirationDate: iso(at + 30 * DAY),
});

const stateOf = defineState('anomalies', (world) => {
  const on = (name: string, age: number, isAttack: boolean): Anomaly | undefined => {
    const snapshot = snapshotsOf(world, workloadNamed(world, name))[age];
    const status = isAttack ? 'UNRESOLVED' : 'RESOLVED';
    return snapshot && { id: stableUuid('anomaly', name), snapshot, isAttack, status };
  };
  return {
    anomalies: present([on('fileserver-01', 1, true), on('finance-share', 1, true), on('app-01', 9, false)]),
    snoozes: [snoozeOf('/var/log', 'LOG_ROTATION', 'priya@acme.example', world.anchor - 3 * DAY)],
  };
});

export const isAnomalous = (world: World, { id }: Snapshot) =>
  stateOf(world).anomalies.some(({ snapshot }) => snapshot.id === id);

const mayView = (context: Context) =>
  requires(context, 'VIEW_ANOMALY_DETECTION_RESULTS', 'VIEW_THREAT_HUNT_RESULTS');

const detectedAt = ({ snapshot }: Anomaly) => snapshot.takenAt + 20 * MINUTE;

const previousOf = (world: World, snapshot: Snapshot) =>
  snapshotsOf(world, snapshot.workload).find((other) => other.takenAt < snapshot.takenAt);

/** Every file that differs from the snapshot before, with the ways in which it does. */
function diffOf(world: World, snapshot: Snapshot): { file: DemoFile; types: string[] }[] {
  const previous = previousOf(world, snapshot);
  const leaves = (of?: Snapshot) =>
    new Map((of ? filesOf(of) : []).filter((file) => !file.isFolder).map((file) => [file.path, file]));
  const [before, after] = [leaves(previous), leaves(snapshot)];
  const typesOf = ({ path, modifiedAt, damage }: DemoFile) => {
    if (!after.has(path)) return ['NODES_DELETED'];
    if (before.has(path)) return before.get(path)?.modifiedAt === modifiedAt ? [] : ['NODES_MODIFIED'];
    if (!damage) return ['NODES_CREATED'];
    const strain = damage === 'note' ? 'NODES_RANSOMWARE_STRAIN_NOTE' : 'NODES_RANSOMWARE_STRAIN_AFFECTED';
    return ['NODES_CREATED', 'NODES_SUSPICIOUS', strain];
  };
  return [...new Map([...before, ...after]).values()]
    .map((file) => ({ file, types: typesOf(file) }))
    .filter(({ types }) => types.length > 0);
}

function anomalyView(context: Context, anomaly: Anomaly) {
  const { id, snapshot, isAttack, status } = anomaly;
  const { workload } = snapshot;
  const diff = diffOf(context.world, snapshot);
  const having = (type: string) => diff.filter(({ types }) => types.includes(type)).map(({ file }) => file);
  const bytes = (type: string) => sum(having(type).map((file) => file.size));
  const previous = previousOf(context.world, snapshot);
  const notes = having('NODES_RANSOMWARE_STRAIN_NOTE').map((file) => file.path);
  return {
    anomalyId: id,
    anomalyType: 'FILESYSTEM',
    anomalousChildren: [],
    workloadFid: workload.id,
    workloadName: workload.name,
    objectType: workload.objectType,
    location: workload.location,
    cluster: () => workload.cluster && clusterView(context, workload.cluster),
    severity: isAttack ? 'Critical' : 'Warning',
    encryption: isAttack ? 'HIGH' : 'LOW',
    resolutionStatus: status,
    detectionTime: iso(detectedAt(anomaly)),
    anomalousSnapshotFid: snapshot.id,
    anomalousSnapshotDate: iso(snapshot.takenAt),
    previousSnapshotFid: previous?.id ?? '',
    previousSnapshotDate: previous && iso(previous.takenAt),
    createdFileCount: having('NODES_CREATED').length,
    modifiedFileCount: having('NODES_MODIFIED').length,
    deletedFileCount: having('NODES_DELETED').length,
    suspiciousFileCount: having('NODES_SUSPICIOUS').length,
    bytesCreatedCount: bytes('NODES_CREATED'),
    bytesModifiedCount: bytes('NODES_MODIFIED'),
    bytesDeletedCount: bytes('NODES_DELETED'),
    bytesSuspiciousCount: bytes('NODES_SUSPICIOUS'),
    potentialSnoozedDirectories: [...new Set(diff.map(({ file }) => file.parent))],
    anomalyInfo: {
      strainAnalysisInfo: isAttack ? [{ strainId: 'LockBit', sampleRansomwareNotes: notes }] : [],
    },
  };
}

type Target = { workloadId: string; anomalyId: string };
type Report = { falsePositiveType: string; otherReason?: string };

const anomalyAt = (world: World, { workloadId, anomalyId }: Target) =>
  stateOf(world).anomalies.find(
    ({ id, snapshot }) => id === anomalyId && snapshot.workload.id === workloadId,
  );

export default definePart({
  seed: (world) => void stateOf(world),
  queries: {
    workloadAnomalies({ first, after, sortBy, sortOrder, ...filter }: ListArguments, context) {
      mayView(context);
      const all = stateOf(context.world).anomalies.map((anomaly) => anomalyView(context, anomaly));
      const rows = filtered(all, filter, {
        beginTime: (row, time: string) => Date.parse(row.detectionTime) >= Date.parse(time),
        endTime: (row, time: string) => Date.parse(row.detectionTime) <= Date.parse(time),
        workloadNameSearch: (row, text: string) => contains(row.workloadName, text),
        clusterUuidFilter: oneOf((row) => context.world.workloads.get(row.workloadFid)?.cluster?.id),
        severityFilter: oneOf((row) => row.severity),
        encryptionFilter: oneOf((row) => row.encryption),
        resolutionStatusFilter: oneOf((row) => row.resolutionStatus),
      });
      const ordered = sorted(
        rows,
        { sortBy, sortOrder },
        {
          DETECTION_TIME: (row) => row.detectionTime,
          NAME: (row) => row.workloadName,
          SUSPICIOUS_FILE_COUNT: (row) => row.suspiciousFileCount,
        },
      );
      return connection(ordered, { first, after });
    },
    anomalyResultOpt(target: Target, context) {
      mayView(context);
      const anomaly = anomalyAt(context.world, target);
      return anomaly && anomalyView(context, anomaly);
    },
    overallRansomwareInvestigationSummary({ historyNumHours }: { historyNumHours: number }, context) {
      mayView(context);
      const { world, now } = context;
      const since = now - historyNumHours * 60 * MINUTE;
      const isRecent = ({ history }: Snapshot['workload']) => history.count > 0 && history.newestAt >= since;
      return {
        analysisSuccessCount: [...world.workloads.values()].filter(isRecent).length,
        analysisFailureCount: 0,
        anomaliesCount: stateOf(world).anomalies.filter((anomaly) => detectedAt(anomaly) >= since).length,
      };
    },
    snapshotFilesDeltaV2(
      args: PageArguments & { snapshotFid: string; path: string; filter?: { deltaType?: string[] } },
      context,
    ) {
      requires(context, 'VIEW_ANOMALY_DETECTION_FILE_DETAILS');
      const snapshot = found(snapshotById(context.world, args.snapshotFid), 'Snapshot', args.snapshotFid);
      const wanted = args.filter?.deltaType;
      const diff = diffOf(context.world, snapshot).filter(
        ({ types }) => !wanted || types.some((type) => wanted.includes(type)),
      );
      const folders = filesOf(snapshot)
        .filter(({ isFolder, path }) => isFolder && diff.some(({ file }) => file.path.startsWith(path)))
        .map((file) => ({ file, types: [] }));
      const rows = [...folders, ...diff].filter(({ file }) => file.parent === args.path);
      return connection(rows, args, ({ file, types }) => ({
        file: {
          absolutePath: file.path,
          fileMode: file.isFolder ? 'DIRECTORY' : 'FILE',
          size: file.size,
          lastModified: iso(file.modifiedAt),
        },
        selfDeltas: types.map((deltaType) => ({ deltaType, deltaAmount: 1 })),
        childrenDeltas: [],
      }));
    },
    snoozedDirectories({ first, after, ...filter }: PageArguments, context) {
      mayView(context);
      const rows = filtered(stateOf(context.world).snoozes, filter, {
        snoozeStatusFilter: oneOf((row) => row.status),
        directorySearchFilter: (row, text: string) => contains(row.directory, text),
      });
      return connection(rows, { first, after });
    },
  },
  mutations: {
    resolveAnomaly(
      { input }: { input: Target & { falsePositiveReport?: Report; directoriesToSnooze?: string[] } },
      context,
    ) {
      requires(context, 'MANAGE_ANOMALY_DETECTION');
      found(anomalyAt(context.world, input), 'Anomaly', input.anomalyId).status = 'RESOLVED';
      const report = input.falsePositiveReport;
      if (!report) return null;
      for (const directory of input.directoriesToSnooze ?? []) {
        const snooze = snoozeOf(directory, report.falsePositiveType, context.user.email, context.now);
        stateOf(context.world).snoozes.push({ ...snooze, otherReason: report.otherReason ?? '' });
      }
      return null;
    },
    expireSnoozedDirectories({ input }: { input: { directories?: string[] } }, context) {
      requires(context, 'MANAGE_ANOMALY_DETECTION');
      const ended = stateOf(context.world).snoozes.filter(
        ({ directory, status }) => status === 'ACTIVE' && input.directories?.includes(directory),
      );
      for (const snooze of ended)
        Object.assign(snooze, { status: 'EXPIRED', expirationDate: iso(context.now) });
      return { directoriesExpired: ended.map(({ directory }) => directory), total: ended.length };
    },
  },
});
