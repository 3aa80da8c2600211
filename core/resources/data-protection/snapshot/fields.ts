import { present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { snapshotFlag, snapshotType } from '#core/enums/protection';
import { indexingStatus } from '#core/enums/snapshot';
import { table } from '#core/model';
import type { FieldSpec, FieldSpecs } from '#core/model/field';
import { linkTo } from '#core/model/links';
import { copiesAt, copiesOf, expiryOf, isForever, isHeld, isKeptForever, isLocked } from './copies';
import { lastExpiryOf, retentionOf, type Copy } from './copies';
import type { Snapshot } from '#core/workloads/snapshots/queries';
import { verdictFields, verdictFlags } from '#core/workloads/snapshots/verdict';

export const flagsOf = (snapshot: Snapshot) =>
  present([
    snapshot.isQuarantined && 'quarantined',
    snapshot.isQuarantineProcessing && 'quarantineProcessing',
    snapshot.isAnomaly && 'anomalous',
    ...verdictFlags(snapshot).filter(
      (flag) => flag !== 'quarantined' && !(flag === 'anomalous' && snapshot.isAnomaly),
    ),
    snapshot.isCorrupted && 'corrupted',
    snapshot.isExpired && 'expired',
    isHeld(snapshot) && 'legalHold',
    isLocked(snapshot) && 'retentionLocked',
    retentionOf(snapshot)?.isCustomRetentionApplied && 'customRetention',
    snapshot.isUnindexable ? 'unindexable' : snapshot.isIndexed === false && 'unindexed',
  ]);

/** No flag says that a snapshot is clean, and people should not have to tell that from a blank. */
function withClean(snapshot: Snapshot, { t }: Display): string | undefined {
  if (snapshot.verdict?.state !== 'clean') return undefined;
  const flags = flagsOf(snapshot).map((flag) => snapshotFlag.describe(flag).label);
  const labels = snapshot.isCorrupted ? [...flags, 'Clean'] : ['Clean', ...flags];
  return labels.map((label) => t(label, {}, 'value')).join(', ');
}

const expiryAt = (kind: Copy['kind']): FieldSpec<Snapshot> => ({
  kind: 'time',
  value: (snapshot) => lastExpiryOf(copiesAt(snapshot, kind)),
  show: (snapshot) => (copiesAt(snapshot, kind).some(isForever) ? 'Forever' : undefined),
});

const namesAt = (kind: Copy['kind']): FieldSpec<Snapshot> => ({
  kind: 'list',
  value: (snapshot) => copiesAt(snapshot, kind).map((copy) => copy.name),
});

export const snapshotFields = {
  id: (snapshot) => snapshot.id,
  takenAt: { kind: 'time', value: (snapshot) => snapshot.date },
  kind: {
    kind: 'enum',
    of: snapshotType,
    value: ({ isDownloadedSnapshot, isOnDemandSnapshot }) =>
      isDownloadedSnapshot ? 'DOWNLOADED' : isOnDemandSnapshot ? 'ON_DEMAND' : 'SCHEDULED',
  },
  workload: (snapshot) => snapshot.workload?.name,
  workloadId: (snapshot) => snapshot.workload?.id ?? snapshot.snappableId,
  cluster: { value: ({ cluster }) => cluster?.name, link: ({ cluster }) => linkTo('cluster', cluster?.id) },
  sla: { value: ({ slaDomain }) => slaDomain?.name, link: ({ slaDomain }) => linkTo('sla', slaDomain?.id) },
  pendingSla: (snapshot) => snapshot.pendingSla?.name,
  expiresAt: {
    kind: 'time',
    value: expiryOf,
    show: (snapshot) => (isKeptForever(snapshot) ? 'Forever' : undefined),
  },
  isKeptForever: { kind: 'boolean', value: isKeptForever },
  locations: { kind: 'list', value: (snapshot) => [...new Set(copiesOf(snapshot).map((copy) => copy.kind))] },
  consistency: { kind: 'enum', value: (snapshot) => snapshot.consistencyLevel ?? snapshot.nativeConsistency },
  indexing: {
    kind: 'enum',
    of: indexingStatus,
    // An unindexed snapshot may be waiting its turn or never be due, and the console does not say which.
    value: ({ isIndexed, isUnindexable }) => (isIndexed ? 'COMPLETED' : isUnindexable ? 'FAILED' : undefined),
  },
  fileCount: { kind: 'number', value: (snapshot) => (snapshot.isIndexed ? snapshot.fileCount : undefined) },
  managedBy: { kind: 'enum', value: (snapshot) => snapshot.backupType },
  flags: {
    kind: 'list',
    of: snapshotFlag,
    label: 'Verdict and flags',
    value: flagsOf,
    show: withClean,
    tone(snapshot) {
      const [worst] = flagsOf(snapshot);
      if (worst) return snapshotFlag.describe(worst).tone;
      return snapshot.verdict?.state === 'clean' ? 'success' : undefined;
    },
  },
  note: (snapshot) => snapshot.latestUserNote?.userNote,
  sourceExpiresAt: expiryAt('primary'),
  replicationTargets: namesAt('replica'),
  replicaExpiresAt: expiryAt('replica'),
  archivalLocations: namesAt('archived'),
  archiveExpiresAt: expiryAt('archived'),
  ...verdictFields((snapshot: Snapshot) => snapshot),
  diskBytes: { kind: 'bytes', label: 'Size of disks', value: (snapshot) => snapshot.diskBytes },
  copies: table(copiesOf, {
    kind: { kind: 'enum', value: (copy) => copy.kind },
    location: (copy) => copy.name,
    expiresAt: {
      kind: 'time',
      value: (copy) => copy.expirationTime,
      show: (copy) => (isForever(copy) ? 'Forever' : undefined),
    },
  }),
} satisfies FieldSpecs<Snapshot>;
