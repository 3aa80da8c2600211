import type { Api } from '#core/console/api/api';
import { iso } from '#core/base/clock';
import { mapLimited, present } from '#core/base/collections';
import { isKind, RsctlError } from '#core/base/errors';
import { sharing } from '#core/engine/read/sheets/resolve';
import type { Session } from '#core/console/session';
import {
  hasHuntEnded,
  hasMatches,
  huntDetail,
  huntList,
  huntObjects,
  monitoredFiles,
  monitoredObjects,
  workloadOf,
  type HuntObject,
  type ListedHunt,
} from './hunts';

const AT_ONCE = 4;
const SCANNED = 'MALWARE_SCAN_IN_SNAPSHOT_STATUS_FINISHED';

/** What one hunt, or threat monitoring, found in one workload. */
export interface Finding {
  /** Such as `threat hunt "Dropper"` or `threat monitoring`. */
  source: string;
  snapshotIds: string[];
  /** The earliest matched snapshot, in epoch milliseconds. Later ones count as matched unless they are cleared. */
  since?: number;
  /** Scanned in full by this source, with no match. */
  clearedIds: string[];
}

export interface WorkloadMatches {
  findings: Finding[];
  /** What could not be checked, in words. While there is any, no snapshot may be called clean. */
  unchecked: string[];
}

type Matches = Map<string, WorkloadMatches>;

interface Reader {
  api: Api;
  once: ReturnType<typeof sharing>;
}

/** The sources by which this snapshot counts as matched. */
export const sourcesMatching = ({ findings }: WorkloadMatches, snapshotId: string, takenAt: number) =>
  findings
    .filter(
      ({ snapshotIds, since = Infinity, clearedIds }) =>
        snapshotIds.includes(snapshotId) || (takenAt >= since && !clearedIds.includes(snapshotId)),
    )
    .map(({ source }) => source);

function earliest(dates: (string | null | undefined)[]): number | undefined {
  const times = present(dates)
    .map((date) => Date.parse(date))
    .filter(Number.isFinite);
  return times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : undefined;
}

function doubt(workloads: Iterable<WorkloadMatches>, reason: string) {
  for (const { unchecked } of workloads) if (!unchecked.includes(reason)) unchecked.push(reason);
}

const orDoubt = (workloads: Iterable<WorkloadMatches>, what: string, work: Promise<unknown>) =>
  work.catch((error: unknown) => {
    if (!(error instanceof RsctlError) || isKind(error, 'interrupted', 'auth')) throw error;
    doubt(workloads, `${what} could not be read: ${(error as RsctlError).message}`);
  });

function addHuntObject(workload: WorkloadMatches, source: string, row: HuntObject) {
  if (row.objectScanStatus !== 'OBJ_SUCCEEDED') doubt([workload], `${source} did not scan it in full`);
  if (!hasMatches(row)) return;
  const snapshots = present(row.snapshotsStats);
  const matched = snapshots.filter((snapshot) => snapshot.totalMatchedPaths);
  const cleared = snapshots.filter(
    ({ status, totalMatchedPaths }) => status === SCANNED && totalMatchedPaths === 0,
  );
  const since = earliest([
    row.earliestMatchedSnapshotDate,
    ...matched.map(({ snapshotDate }) => snapshotDate),
  ]);
  const idsIn = (some: typeof snapshots) => present(some.map(({ snapshotFid }) => snapshotFid));
  workload.findings.push({ source, since, snapshotIds: idsIn(matched), clearedIds: idsIn(cleared) });

  const firstCleared = earliest([
    row.latestSnapshotWithoutMatchDate,
    ...cleared.map(({ snapshotDate }) => snapshotDate),
  ]);
  if (since === undefined) doubt([workload], `${source} matched it, but does not say since when`);
  else if ((firstCleared ?? Infinity) > since)
    doubt([workload], `${source} cleared no snapshot older than its first match`);
}

async function addHunt({ api, once }: Reader, matches: Matches, hunt: ListedHunt, source: string) {
  const { huntId, huntType, status, stats } = hunt;
  if (status === 'SUCCEEDED' && stats?.totalAffectedObjects === 0 && !stats.totalAffectedSnapshots) return;
  if (!huntId || huntType === 'THREAT_HUNT_V1') {
    doubt(matches.values(), `${source} is of an older kind, whose results rsctl cannot read`);
    return;
  }
  if (!hasHuntEnded(status)) doubt(matches.values(), `${source} has not finished`);
  const rows = await once(['hunt', huntId], () => api.all(huntObjects, { huntId }));
  for (const row of rows) {
    const id = workloadOf(row)?.id;
    const workload = matches.get(id ?? '');
    if (workload) addHuntObject(workload, source, row);
    else if (!id && hasMatches(row))
      doubt(matches.values(), `${source} matched a workload that it does not name`);
  }
  if (stats?.totalAffectedObjects && !rows.some(hasMatches))
    doubt(matches.values(), `${source} has matches, but does not list them`);
  const detail = () => once(['detail', huntId], () => api.send(huntDetail, { huntId }));
  if (huntType === 'TURBO_THREAT_HUNT' && (await detail())?.hashCatalogLimitExceeded)
    doubt(matches.values(), `${source} reached its limit of matches`);
}

async function addHunts(reader: Reader, matches: Matches) {
  const hunts = await reader.once(['hunts'], () => reader.api.all(huntList, {}));
  await mapLimited(hunts, AT_ONCE, (hunt) => {
    const source = `threat hunt "${hunt.name ?? hunt.huntId}"`;
    return orDoubt(matches.values(), source, addHunt(reader, matches, hunt, source));
  });
}

async function addMonitored(api: Api, objectFid: string, workload: WorkloadMatches) {
  const source = 'threat monitoring';
  const files = await api.all(monitoredFiles, { objectFid });
  const snapshotIds = present(
    files.flatMap((file) => [file.firstObservedSnapshotFid, file.matchedSnapshotFid]),
  );
  const firsts = files.map((file) => earliest([file.firstObservedSnapshotDate, file.matchedSnapshotDate]));
  const since = earliest(files.flatMap((file) => [file.firstObservedSnapshotDate, file.matchedSnapshotDate]));
  workload.findings.push({ source, snapshotIds, since, clearedIds: [] });
  if (since === undefined || firsts.includes(undefined))
    doubt([workload], `${source} matched it, but does not say since when`);
}

async function addMonitoring({ api, once }: Reader, matches: Matches) {
  const matched = await once(['monitoring'], () => api.all(monitoredObjects, { beginTime: iso(0) }));
  await mapLimited(matched, AT_ONCE, async ({ objectFid }) => {
    const workload = matches.get(objectFid ?? '');
    if (objectFid && workload)
      await orDoubt([workload], 'threat monitoring', addMonitored(api, objectFid, workload));
  });
}

/** What threat hunts and threat monitoring know of each workload. Every id asked for is in the result. */
export async function huntMatches(
  session: Session,
  workloadIds: readonly string[],
  once = sharing(),
): Promise<Matches> {
  const reader = { api: session.api.with({ complete: true }), once };
  const matches: Matches = new Map(workloadIds.map((id) => [id, { findings: [], unchecked: [] }]));
  await Promise.all([
    orDoubt(matches.values(), 'threat hunts', addHunts(reader, matches)),
    orDoubt(matches.values(), 'threat monitoring', addMonitoring(reader, matches)),
  ]);
  for (const { findings, unchecked } of matches.values()) {
    findings.sort((a, b) => a.source.localeCompare(b.source));
    unchecked.sort();
  }
  return matches;
}
