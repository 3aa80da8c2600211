import { bool, named, pagedQuery, query, str, type Data, type Session } from '../../../model';
import { findWorkloadType } from '../../../workloads/registry';
import type { Workload } from '../../../workloads/workload';

const copy = {
  expirationTime: str,
  isExpirationDateCalculated: bool,
  isSnapshotPresent: bool,
  locationId: str,
};

const retentionAt = <Location extends typeof copy>(location: Location) => ({
  isCustomRetentionApplied: bool,
  localInfo: location,
  replicationInfos: [location],
  archivalInfos: [location],
});

const kept = {
  isDownloadedSnapshot: bool,
  isRetentionLocked: bool,
  legalHoldInfo: { shouldHoldInPlace: bool },
  slaDomain: named,
};

const snapshot = {
  id: str,
  date: str,
  expirationDate: str,
  snappableId: str,
  isOnDemandSnapshot: bool,
  isAnomaly: bool,
  isCorrupted: bool,
  isExpired: bool,
  isIndexed: bool,
  isUnindexable: bool,
  isQuarantined: bool,
  isQuarantineProcessing: bool,
  '... on CdmSnapshot': {
    ...kept,
    cluster: named,
    consistencyLevel: str,
    snappableNew: { ...named, objectType: str },
    'clusterRetention: snapshotRetentionInfo': retentionAt({ ...copy, name: str }),
  },
  '... on PolarisSnapshot': {
    ...kept,
    'nativeConsistency: consistencyLevel': str,
    'nativeRetention: snapshotRetentionInfo': retentionAt({ ...copy, 'name: locationName': str }),
  },
  '... on CloudDirectSnapshot': { slaDomain: named },
};

/** `workload` is set where the snapshot was reached through it. */
export type Snapshot = Data<typeof snapshot> & { workload?: Workload };

export const snapshotsOfWorkload = pagedQuery(
  'snapshotOfASnappableConnection',
  {
    workloadId: 'String!',
    timeRange: 'TimeRangeInput',
    snapshotFilter: '[SnapshotQueryFilterInput!]',
    sortBy: 'SnapshotQuerySortByField',
    sortOrder: 'SortOrder',
    showSnapshotRetentionInfo: 'Boolean',
    ignoreActiveWorkloadCheck: 'Boolean',
  },
  snapshot,
);

export const snapshotsByIds = query(
  'allSnapshotsByIds',
  { snapshotFids: '[UUID!]!', shouldShowSnapshotRetentionInfo: 'Boolean!' },
  [snapshot],
);

export const snapshotOwnerOf = async (session: Session, workload: Workload) =>
  (await findWorkloadType(workload.objectType)?.snapshotOwner?.(session, workload.id)) ?? workload.id;
