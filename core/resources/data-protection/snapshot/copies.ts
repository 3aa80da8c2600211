import { present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import type { Snapshot } from '#core/workloads/snapshots/queries';

export const retentionOf = (snapshot: Snapshot) => snapshot.clusterRetention ?? snapshot.nativeRetention;

export function copiesOf(snapshot: Snapshot) {
  const { localInfo, replicationInfos, archivalInfos } = retentionOf(snapshot) ?? {};
  const copies = [
    ...present([localInfo]).map((copy) => ({ ...copy, kind: 'primary' as const })),
    ...present(replicationInfos).map((copy) => ({ ...copy, kind: 'replica' as const })),
    ...present(archivalInfos).map((copy) => ({ ...copy, kind: 'archived' as const })),
  ];
  return copies.filter((copy) => copy.isSnapshotPresent !== false);
}

export type Copy = ReturnType<typeof copiesOf>[number];

export const copiesAt = (snapshot: Snapshot, kind: Copy['kind']) =>
  copiesOf(snapshot).filter((copy) => copy.kind === kind);

/** A null expiry only means forever once the console has worked it out. */
export const isForever = (copy: Copy) =>
  copy.isExpirationDateCalculated === true &&
  !copy.expirationTime &&
  !('isExpirationInformationUnavailable' in copy && copy.isExpirationInformationUnavailable);

export const isKeptForever = (snapshot: Snapshot) => copiesOf(snapshot).some(isForever);

/** When the last of these copies goes. Undefined where that is never, or not known. */
export function lastExpiryOf(copies: Copy[]): number | undefined {
  const times = present(copies.map((copy) => copy.expirationTime)).map(Date.parse);
  return times.length === 0 || copies.some(isForever) ? undefined : Math.max(...times);
}

export function expiryOf(snapshot: Snapshot): number | undefined {
  if (isKeptForever(snapshot)) return undefined;
  const { expirationDate } = snapshot;
  return lastExpiryOf(copiesOf(snapshot)) ?? (expirationDate ? Date.parse(expirationDate) : undefined);
}

export function describeExpiry(snapshot: Snapshot, display: Display): string {
  const expiry = expiryOf(snapshot);
  return expiry ? display.exactTime(expiry) : display.t(isKeptForever(snapshot) ? 'Forever' : 'Unknown');
}

export const isHeld = (snapshot: Snapshot) =>
  Boolean(snapshot.legalHoldInfo) || copiesOf(snapshot).some((copy) => copy.isSnapshotOnLegalHold);

export const isLocked = (snapshot: Snapshot) =>
  snapshot.isRetentionLocked === true ||
  copiesOf(snapshot).some((copy) => ['COMPLIANCE', 'GOVERNANCE'].includes(copy.retentionLockMode ?? ''));
