import { present } from '#core/base/collections';
import { defineEnum, type Session } from '#core/model';
import type { KeyOf } from '#core/enums/enum';
import { cleanSnapshotsOf, type JudgedSnapshot } from '#core/workloads/snapshots/clean';
import type { Workload } from '#core/workloads/workload';

export const verdict = defineEnum('verdict', { clean: 'success', unverified: 'warning', none: 'critical' });

export const reason = defineEnum('reason', {
  quarantined: 'malicious',
  anomalous: 'critical',
  matched: { label: 'Threat match', tone: 'malicious' },
  afterAnomaly: { label: 'After an open anomaly', tone: 'warning' },
  failedDump: { label: 'Failed dump', tone: 'critical' },
  corrupted: 'critical',
  expired: 'muted',
});

export interface PassedOver {
  id: string;
  takenAt: number;
  reasons: KeyOf<typeof reason>[];
  matchedBy: string[];
}

export interface RecoveryPoint {
  workload: Workload;
  verdict: KeyOf<typeof verdict>;
  snapshot?: JudgedSnapshot;
  lossSeconds?: number;
  passedOver: PassedOver[];
  unchecked: string[];
}

function whyPassedOver({ id, takenAt, isCorrupted, isExpired, verdict: own }: JudgedSnapshot): PassedOver {
  const unusable = present<KeyOf<typeof reason>>([isCorrupted && 'corrupted', isExpired && 'expired']);
  return { id, takenAt, reasons: [...own.signs, ...unusable], matchedBy: own.matchedBy };
}

/** Each workload's newest snapshot with nothing against it, taken before `before` if that is given. */
export async function assess(
  session: Session,
  workloads: Workload[],
  before?: number,
): Promise<RecoveryPoint[]> {
  const found = await cleanSnapshotsOf(session, workloads, before);
  return found.map(({ workload, candidate: snapshot, passedOver, unchecked }) => ({
    workload,
    verdict: !snapshot ? 'none' : unchecked.length > 0 ? 'unverified' : 'clean',
    snapshot,
    lossSeconds: snapshot && Math.max(0, Math.round((session.clock.now() - snapshot.takenAt) / 1000)),
    passedOver: passedOver.map(whyPassedOver),
    unchecked,
  }));
}

/** Such as "2 anomalous, 1 threat match". Each snapshot counts once, by its first reason. */
export function describePassedOver({ passedOver }: RecoveryPoint): string {
  const counts = reason.keys.map((key) => {
    const count = passedOver.filter(({ reasons }) => reasons[0] === key).length;
    return count > 0 && `${count} ${reason.describe(key).label.toLowerCase()}`;
  });
  return present(counts).join(', ');
}
