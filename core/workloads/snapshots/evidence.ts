import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import type { Api } from '#core/console/api/api';
import { readingWhole, toleratingFailure } from '#core/console/session';
import { sharing } from '#core/engine/read/sheets/resolve';
import { bool, pagedQuery, str, type Data, type Session } from '#core/model';
import { failedDumpsOf } from './failed-dumps';
import { huntMatches, sourcesMatching, type WorkloadMatches } from './hunt-matches';
import { verdictFrom, type Sign, type Verdict } from './verdict';

/** All that a verdict needs of the snapshot itself. */
export const marks = {
  id: str,
  date: str,
  snappableId: str,
  isAnomaly: bool,
  isQuarantined: bool,
  isQuarantineProcessing: bool,
  isCorrupted: bool,
  isExpired: bool,
  '... on PolarisSnapshot': { isRansomwareInvestigatedSnapshot: bool },
};

export type Marks = Data<typeof marks>;

const anomaly = {
  workloadFid: str,
  resolutionStatus: str,
  anomalousSnapshotFid: str,
  anomalousSnapshotDate: str,
};

const anomalyList = pagedQuery(
  'workloadAnomalies',
  { beginTime: 'DateTime!', resolutionStatusFilter: '[ResolutionStatus!]' },
  { ...anomaly, anomalousChildren: [anomaly] },
);

/** What is known against one workload, beside the flags of its snapshots. */
export interface Evidence extends WorkloadMatches {
  anomalies: Data<typeof anomaly>[];
  /** The ids of snapshots. */
  failedDumps?: string[];
}

export const timeOf = (date: string | null | undefined) => Date.parse(date ?? '');

/** For reads of evidence, which count only when whole, and whose failure is a doubt. */
export const inquiring = (session: Session) =>
  toleratingFailure(readingWhole(session), 'A failure gives "not checked", which is never taken for clean.');

/** A read that fails leaves a doubt behind, and the other checks go on. */
export async function orDoubt<T>(what: string, unchecked: string[], read: Promise<T[]>): Promise<T[]> {
  try {
    return await read;
  } catch (error) {
    if (!(error instanceof RsctlError) || isKind(error, 'interrupted', 'auth')) throw error;
    unchecked.push(`${what} could not be read: ${withTrace(error)}`);
    return [];
  }
}

const readsOfPlan = new WeakMap<Api, ReturnType<typeof sharing>>();

/** The targets of one plan share what is read of the whole account. Nothing is kept longer, as a hunt may end. */
function sharedReads({ api }: Session) {
  const once = readsOfPlan.get(api) ?? sharing();
  if (api.isPlanning) readsOfPlan.set(api, once);
  return once;
}

async function openAnomalies({ api }: Session) {
  const rows = await api.all(anomalyList, { beginTime: iso(0), resolutionStatusFilter: ['UNRESOLVED'] });
  return rows
    .flatMap((row) => [row, ...present(row.anomalousChildren)])
    .filter(({ resolutionStatus }) => resolutionStatus !== 'RESOLVED');
}

/** Reads anomalies, hunts and monitoring once, however many workloads and snapshots there are. */
export async function evidenceAbout(session: Session, workloadIds: readonly string[]) {
  const [strict, once] = [inquiring(session), sharedReads(session)];
  const shared: string[] = [];
  const [anomalies, matches, failedDumps] = await Promise.all([
    orDoubt(
      'anomalies',
      shared,
      once(['anomalies'], () => openAnomalies(strict)),
    ),
    huntMatches(strict, workloadIds, once),
    orDoubt('the record of failed dumps', shared, failedDumpsOf(strict, workloadIds)),
  ]);
  return (id: string): Evidence => {
    const { findings, unchecked } = matches.get(id) ?? { findings: [], unchecked: ['hunts were not read'] };
    const own = anomalies.filter(({ workloadFid }) => workloadFid === id);
    return { findings, anomalies: own, failedDumps, unchecked: [...shared, ...unchecked] };
  };
}

const FLAGS = {
  isAnomaly: 'anomalous',
  isQuarantined: 'quarantined',
  isQuarantineProcessing: 'being quarantined',
  isCorrupted: 'corrupted',
  isExpired: 'expired',
} as const;

function doubtsAbout(snapshot: Marks, older: Marks[], { anomalies }: Evidence): string[] {
  const unknown = Object.entries(FLAGS).filter(([flag]) => snapshot[flag as keyof typeof FLAGS] == null);
  const wasAnalyzed = snapshot.isRansomwareInvestigatedSnapshot;
  return present([
    ...unknown.map(([, word]) => `the console does not say whether the snapshot is ${word}`),
    (!snapshot.id || Number.isNaN(timeOf(snapshot.date))) && 'the snapshot has no id or no date',
    wasAnalyzed !== undefined && !wasAnalyzed && 'the snapshot was not analyzed for anomalies',
    anomalies.some((open) => Number.isNaN(timeOf(open.anomalousSnapshotDate))) &&
      'an open anomaly has no date',
    older.some((other) => other.isQuarantined) &&
      'an older snapshot is quarantined, and its files may still be in this one',
    anomalies.length > 0 &&
      older.some((other) => other.isAnomaly) &&
      'an older snapshot is anomalous too, so the attack may have begun earlier',
  ]);
}

/** The one place where a verdict is worked out. `flagged` are the workload's quarantined and anomalous snapshots. */
export function judge(snapshot: Marks, evidence: Evidence, flagged: Marks[]): Verdict {
  const { anomalies, unchecked } = evidence;
  const [id, takenAt] = [snapshot.id ?? '', timeOf(snapshot.date)];
  const matchedBy = sourcesMatching(evidence, id, takenAt);
  const isAnomalous = snapshot.isAnomaly || anomalies.some((open) => open.anomalousSnapshotFid === id);
  // Files that stay encrypted do not change again, so the backups that follow an attack look normal.
  const isAfter = anomalies.some((open) => takenAt >= timeOf(open.anomalousSnapshotDate));
  const signs = present<Sign>([
    (snapshot.isQuarantined || snapshot.isQuarantineProcessing) && 'quarantined',
    isAnomalous && 'anomalous',
    matchedBy.length > 0 && 'matched',
    isAfter && !isAnomalous && 'afterAnomaly',
    evidence.failedDumps?.includes(id) && 'failedDump',
  ]);
  const older = flagged.filter(({ date }) => timeOf(date) < takenAt);
  const doubts = signs.length > 0 ? [] : doubtsAbout(snapshot, older, evidence);
  return verdictFrom(signs, matchedBy, [...unchecked, ...doubts]);
}
