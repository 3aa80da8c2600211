import { defineEnum, noun, type Session } from '#core/model';
import { countUnscanned, type HuntDetail, type ListedHunt } from '#core/workloads/snapshots/hunts';

export type Hunt = ListedHunt & { detail?: HuntDetail; unscanned?: number };

export const HUNT = noun<Hunt>('threat-hunt');

export const huntStatus = defineEnum(
  'hunt status',
  {
    PENDING: 'progress',
    IN_PROGRESS: 'progress',
    SUCCEEDED: { label: 'Finished', also: ['succeeded'] },
    PARTIALLY_SUCCEEDED: 'warning',
    FAILED: 'critical',
    ABORTED: 'critical',
    CANCELING: 'warning',
    CANCELED: 'warning',
  },
  'ThreatHuntStatus',
);

export const huntType = defineEnum(
  'hunt type',
  {
    THREAT_HUNT_V1: { label: 'Legacy' },
    THREAT_HUNT_V2: { label: 'Advanced' },
    TURBO_THREAT_HUNT: { label: 'Turbo' },
  },
  'ThreatHuntType',
);

/** Only a scan that ran to its end can say that there is nothing. */
export const huntResult = defineEnum('hunt result', {
  MATCHES_FOUND: 'malicious',
  NO_MATCHES: 'success',
  INCONCLUSIVE: 'warning',
});

export const isLegacy = (hunt: Hunt) => hunt.huntType === 'THREAT_HUNT_V1';

export function resultOf(hunt: Hunt) {
  const { status, stats, detail, unscanned } = hunt;
  const matched = detail?.totalMatchedSnapshots ?? stats?.totalAffectedSnapshots;
  if (matched || stats?.totalAffectedObjects || detail?.totalUniqueFileMatches) return 'MATCHES_FOUND';
  const scanned = detail?.totalScannedSnapshots ?? stats?.totalSnapshotsScanned;
  const isWhole = status === 'SUCCEEDED' && scanned && !detail?.hashCatalogLimitExceeded;
  return isWhole && matched === 0 && (unscanned === 0 || isLegacy(hunt)) ? 'NO_MATCHES' : 'INCONCLUSIVE';
}

/** Adds what an ended hunt left out, without which "no matches" cannot be said. */
export async function withUnscanned(session: Session, hunt: Hunt): Promise<Hunt> {
  const { huntId, status } = hunt;
  if (!huntId || isLegacy(hunt) || !status?.endsWith('SUCCEEDED')) return hunt;
  return { ...hunt, unscanned: await countUnscanned(session, huntId) };
}
