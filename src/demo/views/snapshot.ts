import { iso } from '#core/base/clock';
import { kindOf } from '../estate/kinds';
import type { Snapshot, SnapshotCopy } from '../base/model';
import { snapshotOwnerIdOf } from '../estate/workloads';
import { isoOrNull } from '../base/lists';
import { extended, type Context, type Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { clusterView } from './cluster';
import { slaView } from './sla';
import { hierarchyView } from './workload';

/** `CdmSnapshot.snappableNew` cannot be null, yet these types have no object that fits it. */
function snappableOf(context: Context, { workload }: Snapshot): Fields {
  const { typename, interfaces } = kindOf(workload);
  const view = hierarchyView(context, workload);
  return typename && interfaces.includes('CdmHierarchySnappableNew')
    ? view
    : { ...view, __typename: 'ManagedVolume' };
}

export function snapshotView(context: Context, snapshot: Snapshot): Fields {
  const { workload, copies, legalHold } = snapshot;
  const { cluster } = workload;
  const retentionLockMode = context.world.slas.get(snapshot.slaId)?.retentionLockMode ?? 'NO_MODE';
  const infosOf = (kind: SnapshotCopy['kind']) =>
    copies
      .filter((copy) => copy.kind === kind)
      .map(({ id, name, expiresAt }) => ({
        locationId: id,
        name,
        locationName: name,
        expirationTime: isoOrNull(expiresAt),
        isExpirationDateCalculated: true,
        isExpirationInformationUnavailable: false,
        isSnapshotPresent: true,
        isSnapshotOnLegalHold: legalHold !== undefined,
        retentionLockMode,
        snapshotFrequency: snapshot.isOnDemand ? 'NA' : 'DAILY',
      }));
  const lastExpiry = Math.max(...copies.map((copy) => copy.expiresAt ?? Infinity));
  return extended(context, 'snapshot', snapshot, {
    __typename: cluster ? 'CdmSnapshot' : 'PolarisSnapshot',
    __implements: ['GenericSnapshot'],
    id: snapshot.id,
    cdmId: () => stableUuid('cdm', snapshot.id),
    date: iso(snapshot.takenAt),
    expirationDate: Number.isFinite(lastExpiry) ? iso(lastExpiry) : null,
    snappableId: snapshotOwnerIdOf(workload),
    snappableNew: () => snappableOf(context, snapshot),
    cluster: () => cluster && clusterView(context, cluster),
    slaDomain: () => slaView(context, snapshot.slaId),
    consistencyLevel: cluster ? 'APP_CONSISTENT' : 'SNAPSHOT_CRASH_CONSISTENT',
    isOnDemandSnapshot: snapshot.isOnDemand,
    isDownloadedSnapshot: snapshot.isDownloaded ?? false,
    isAnomaly: snapshot.isAnomaly ?? false,
    isQuarantined: snapshot.isQuarantined ?? false,
    isQuarantineProcessing: false,
    subObjs: () =>
      workload.objectType === 'VmwareVirtualMachine'
        ? [{ subObj: { vmwareVmSubObj: { fileSizeInBytes: workload.logicalBytes } } }]
        : [],
    isCorrupted: snapshot.isCorrupted ?? false,
    isExpired: copies.length === 0,
    isIndexed: snapshot.isIndexed,
    isUnindexable: false,
    isRetentionLocked: retentionLockMode !== 'NO_MODE',
    legalHoldInfo: legalHold && { shouldHoldInPlace: true, holdReplica: false },
    snapshotRetentionInfo: () => ({
      isCustomRetentionApplied: snapshot.hasCustomRetention ?? false,
      localInfo: infosOf('local')[0],
      replicationInfos: infosOf('replica'),
      archivalInfos: infosOf('archive'),
    }),
  });
}
