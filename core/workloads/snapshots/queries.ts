import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import type { Variables } from '#core/console/api/operation';
import { bool, named, num, pagedQuery, query, str, type Data, type Session } from '#core/model';
import { findWorkloadType } from '../registry';
import { workloadById, type Workload } from '../workload';
import type { Judged } from './verdict';

const copy = {
  expirationTime: str,
  isExpirationDateCalculated: bool,
  isSnapshotPresent: bool,
  isSnapshotOnLegalHold: bool,
  retentionLockMode: str,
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
  legalHoldInfo: { shouldHoldInPlace: bool, holdReplica: bool },
  latestUserNote: { userNote: str },
  pendingSla: named,
  slaDomain: named,
};

const common = {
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
};

const cloudDirect = { slaDomain: named, state: str };

const snapshot = {
  ...common,
  '... on CdmSnapshot': {
    ...kept,
    cluster: named,
    consistencyLevel: str,
    fileCount: num,
    mssqlAppMetadata: { endBackupTimestampMs: num },
    pendingSnapshotDeletion: { status: str },
    'clusterRetention: snapshotRetentionInfo': retentionAt({
      ...copy,
      name: str,
      isExpirationInformationUnavailable: bool,
    }),
  },
  '... on PolarisSnapshot': {
    ...kept,
    backupType: str,
    isRansomwareInvestigatedSnapshot: bool,
    'nativeConsistency: consistencyLevel': str,
    'nativeRetention: snapshotRetentionInfo': retentionAt({ ...copy, 'name: locationName': str }),
  },
  '... on CloudDirectSnapshot': cloudDirect,
};

/** `workload` is set where the snapshot was reached through it, and `diskBytes` where a list was asked for it. */
export type Snapshot = Data<typeof snapshot> & Judged & { workload?: Workload; diskBytes?: number };

const listing = {
  workloadId: 'String!',
  timeRange: 'TimeRangeInput',
  snapshotFilter: '[SnapshotQueryFilterInput!]',
  sortBy: 'SnapshotQuerySortByField',
  sortOrder: 'SortOrder',
} as const;

export const snapshotsOfWorkload = pagedQuery(
  'snapshotOfASnappableConnection',
  {
    ...listing,
    showSnapshotRetentionInfo: 'Boolean',
    ignoreActiveWorkloadCheck: 'Boolean',
  },
  snapshot,
);

const snapshotsOfShare = pagedQuery('snapshotsOfCloudDirectShare', listing, { ...common, ...cloudDirect });

/** The query for a workload's snapshots. That of a NAS Cloud Direct share has fewer arguments and fields. */
const snapshotsQueryOf = ({ objectType }: Workload) =>
  objectType === 'CLOUD_DIRECT_NAS_SHARE'
    ? (snapshotsOfShare as typeof snapshotsOfWorkload)
    : snapshotsOfWorkload;

export const NO_MARKS = 'the console keeps no quarantine or anomaly marks on snapshots of this type';

export const hasOwnSnapshots = ({ objectType }: Workload) =>
  findWorkloadType(objectType)?.ownSnapshots !== undefined;

/** A workload's snapshots with their retention, from whichever query its type needs. */
export async function* snapshotPages(
  session: Session,
  workload: Workload,
  asked: Omit<Variables<typeof listing>, 'sortBy'>,
) {
  const { timeRange, snapshotFilter, sortOrder } = asked;
  if (snapshotFilter && hasOwnSnapshots(workload))
    throw usageError(`The snapshots of ${workload.name} can be filtered only by time.`);
  const own = await findWorkloadType(workload.objectType)?.ownSnapshots?.(session, workload.id);
  if (!own) {
    yield* session.api.pages(snapshotsQueryOf(workload), {
      ...asked,
      sortBy: 'CREATION_TIME',
      showSnapshotRetentionInfo: true,
      ignoreActiveWorkloadCheck: true,
    });
    return;
  }
  const isInRange = (time: number) =>
    !timeRange || (Date.parse(timeRange.start ?? '') <= time && time <= Date.parse(timeRange.end ?? ''));
  const rows: Snapshot[] = own
    .filter(({ date }) => isInRange(Date.parse(date)))
    .sort((a, b) => (Date.parse(a.date) - Date.parse(b.date)) * (sortOrder === 'ASC' ? 1 : -1))
    .map((row) => ({ ...row, snappableId: workload.id }));
  yield { rows, total: rows.length, last: true };
}

export const snapshotsByIds = query(
  'allSnapshotsByIds',
  { snapshotFids: '[UUID!]!', shouldShowSnapshotRetentionInfo: 'Boolean!' },
  [snapshot],
);

export const snapshotOwnerOf = async (session: Session, workload: Workload) =>
  (await findWorkloadType(workload.objectType)?.snapshotOwner?.(session, workload.id)) ?? workload.id;

// Asked for apart from the snapshot: the field is non-null, yet no type in it fits PostgreSQL or volume groups.
const ownerOfSnapshot = query('snapshot', { snapshotFid: 'UUID!' }, { snappableNew: { id: str } });

/** The workload that a snapshot belongs to. Its `snappableId` may be a SQL Server database's dagId instead. */
export async function workloadOfSnapshot(session: Session, { id, snappableId, cluster }: Snapshot) {
  const direct = snappableId && isUuid(snappableId) ? await workloadById(session, snappableId) : undefined;
  if (direct || !cluster || !id) return direct;
  const owner = (await session.api.find(ownerOfSnapshot, { snapshotFid: id }))?.snappableNew?.id;
  return owner ? workloadById(session, owner) : undefined;
}

export async function snapshotById(session: Session, id: string): Promise<Snapshot | undefined> {
  const found = await session.api.find(snapshotsByIds, {
    snapshotFids: [id],
    shouldShowSnapshotRetentionInfo: true,
  });
  const snapshot = found?.find((candidate) => candidate.id === id);
  return snapshot && { ...snapshot, workload: await workloadOfSnapshot(session, snapshot) };
}
