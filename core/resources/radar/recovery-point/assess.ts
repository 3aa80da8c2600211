import { readingWhole, toleratingFailure } from '#core/console/session';
import { mapLimited, present } from '#core/base/collections';
import { isKind, withTrace } from '#core/base/errors';
import { bool, defineEnum, pagedQuery, str, type NodeOf, type Session } from '#core/model';
import type { KeyOf } from '#core/enums/enum';
import { huntMatches, sourcesMatching, type WorkloadMatches } from '../shared/hunt-matches';
import type { Workload } from '#core/workloads/workload';
import { snapshotOwnerOf } from '#core/workloads/snapshots/queries';
import { openAnomalies, type Anomaly } from '../anomaly/queries';

export const verdict = defineEnum('verdict', { clean: 'success', unverified: 'warning', none: 'critical' });

export const reason = defineEnum('reason', {
  quarantined: 'malicious',
  anomalous: 'critical',
  matched: { label: 'Threat match', tone: 'malicious' },
  afterAnomaly: { label: 'After an open anomaly', tone: 'warning' },
  corrupted: 'critical',
  expired: 'muted',
});

const candidates = pagedQuery(
  'snapshotOfASnappableConnection',
  {
    workloadId: 'String!',
    sortBy: 'SnapshotQuerySortByField',
    sortOrder: 'SortOrder',
    ignoreActiveWorkloadCheck: 'Boolean',
  },
  {
    id: str,
    date: str,
    isAnomaly: bool,
    isQuarantined: bool,
    isQuarantineProcessing: bool,
    isCorrupted: bool,
    isExpired: bool,
    '... on PolarisSnapshot': { isRansomwareInvestigatedSnapshot: bool },
  },
);

type Candidate = NodeOf<typeof candidates> & { id: string; takenAt: number };

export interface PassedOver {
  id: string;
  takenAt: number;
  reasons: KeyOf<typeof reason>[];
  matchedBy: string[];
}

export interface RecoveryPoint {
  workload: Workload;
  verdict: KeyOf<typeof verdict>;
  snapshot?: Candidate;
  lossSeconds?: number;
  passedOver: PassedOver[];
  unchecked: string[];
}

const FLAGS = {
  isAnomaly: 'anomalous',
  isQuarantined: 'quarantined',
  isQuarantineProcessing: 'being quarantined',
  isCorrupted: 'corrupted',
  isExpired: 'expired',
} as const;

const timeOf = (date: string | null | undefined) => Date.parse(date ?? '');

/** A read that fails leaves a doubt behind, and the other checks go on. */
async function orDoubt<T>(what: string, unchecked: string[], read: Promise<T[]>): Promise<T[]> {
  try {
    return await read;
  } catch (error) {
    if (!isKind(error, 'failed', 'forbidden', 'not-found', 'unreachable', 'partial')) throw error;
    unchecked.push(`${what} could not be read: ${withTrace(error)}`);
    return [];
  }
}

function judge(snapshot: Candidate, anomalies: Anomaly[], matches: WorkloadMatches): PassedOver {
  const { id, takenAt } = snapshot;
  const matchedBy = sourcesMatching(matches, id, takenAt);
  const isAnomalous = snapshot.isAnomaly || anomalies.some((open) => open.anomalousSnapshotFid === id);
  // Files that stay encrypted do not change again, so the backups that follow an attack look normal.
  const isAfter = anomalies.some((open) => takenAt >= timeOf(open.anomalousSnapshotDate));
  const reasons = present<KeyOf<typeof reason>>([
    (snapshot.isQuarantined || snapshot.isQuarantineProcessing) && 'quarantined',
    isAnomalous && 'anomalous',
    matchedBy.length > 0 && 'matched',
    isAfter && !isAnomalous && 'afterAnomaly',
    snapshot.isCorrupted && 'corrupted',
    snapshot.isExpired && 'expired',
  ]);
  return { id, takenAt, reasons, matchedBy };
}

function doubtsAbout(snapshot: Candidate, older: Candidate[], anomalies: Anomaly[]): string[] {
  const unknown = Object.entries(FLAGS).filter(([flag]) => snapshot[flag as keyof typeof FLAGS] == null);
  const wasAnalyzed = snapshot.isRansomwareInvestigatedSnapshot;
  return present([
    ...unknown.map(([, word]) => `the console does not say whether the snapshot is ${word}`),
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

async function snapshotsOf(session: Session, workload: Workload) {
  return session.api.all(candidates, {
    workloadId: await snapshotOwnerOf(session, workload),
    sortBy: 'CREATION_TIME',
    sortOrder: 'DESC',
    ignoreActiveWorkloadCheck: true,
  });
}

/** Each workload's newest snapshot with nothing against it, taken before `before` if that is given. */
export async function assess(
  session: Session,
  workloads: Workload[],
  before = Infinity,
): Promise<RecoveryPoint[]> {
  if (workloads.length === 0) return [];
  const strict = toleratingFailure(
    readingWhole(session),
    'A failure leaves a doubt, which only a flag overrules.',
  );
  const shared: string[] = [];
  const ids = workloads.map(({ id }) => id);
  const [allOpen, allMatches] = await Promise.all([
    orDoubt('anomalies', shared, openAnomalies(strict)),
    huntMatches(strict, ids),
  ]);

  return mapLimited(workloads, 4, async (workload): Promise<RecoveryPoint> => {
    const matches = allMatches.get(workload.id) ?? { findings: [], unchecked: ['hunts were not read'] };
    const anomalies = allOpen.filter((open) => open.workloadFid === workload.id);
    const unchecked = [...shared, ...matches.unchecked];
    const snapshots = (await orDoubt('its snapshots', unchecked, snapshotsOf(session, workload)))
      .map((row) => ({ ...row, id: row.id ?? '', takenAt: timeOf(row.date) }))
      .filter(({ id, takenAt }) => id && takenAt < before)
      .sort((a, b) => b.takenAt - a.takenAt);
    const judged = snapshots.map((snapshot) => judge(snapshot, anomalies, matches));
    const index = judged.findIndex(({ reasons }) => reasons.length === 0);
    const snapshot = snapshots[index];
    if (!snapshot) return { workload, verdict: 'none', passedOver: judged, unchecked };
    unchecked.push(...doubtsAbout(snapshot, snapshots.slice(index + 1), anomalies));
    return {
      workload,
      verdict: unchecked.length > 0 ? 'unverified' : 'clean',
      snapshot,
      lossSeconds: Math.max(0, Math.round((session.clock.now() - snapshot.takenAt) / 1000)),
      passedOver: judged.slice(0, index),
      unchecked,
    };
  });
}

/** Such as "2 anomalous, 1 threat match". Each snapshot counts once, by its first reason. */
export function describePassedOver({ passedOver }: RecoveryPoint): string {
  const counts = reason.keys.map((key) => {
    const count = passedOver.filter(({ reasons }) => reasons[0] === key).length;
    return count > 0 && `${count} ${reason.describe(key).label.toLowerCase()}`;
  });
  return present(counts).join(', ');
}
