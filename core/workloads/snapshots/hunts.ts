import { isKind, withTrace } from '#core/base/errors';
import {
  bool,
  named,
  num,
  pagedQuery,
  trustingEmpty,
  query,
  str,
  type NodeOf,
  type ReplyOf,
  type Session,
} from '#core/model';

export const huntList = trustingEmpty(
  'Many accounts have never run a hunt, and no snapshot or workload says that one matched it.',
  pagedQuery(
    'threatHunts',
    {
      beginTime: 'DateTime',
      endTime: 'DateTime',
      clusterUuidFilter: '[String!]',
      statusFilter: '[ThreatHuntStatus!]',
      matchesFoundFilter: '[ThreatHuntMatchesFound!]',
      quarantinedMatchesFilter: '[ThreatHuntQuarantinedMatchType!]',
    },
    {
      huntId: str,
      name: str,
      huntType: str,
      status: str,
      startTime: str,
      createdBy: { email: str },
      stats: {
        totalAffectedObjects: num,
        totalAffectedSnapshots: num,
        totalObjectsScanned: num,
        totalSnapshotsScanned: num,
        totalUniqueMatchedPaths: num,
      },
    },
  ),
);

export const huntDetail = query(
  'threatHuntDetailV2',
  { huntId: 'String!' },
  {
    status: str,
    startTime: str,
    endTime: str,
    hashCatalogLimitExceeded: bool,
    totalMatchedSnapshots: num,
    totalScannedSnapshots: num,
    totalUniqueFileMatches: num,
    clusters: [named],
    baseConfig: {
      name: str,
      notes: str,
      threatHuntType: str,
      maxMatchesPerSnapshot: num,
      snapshotScanLimit: {
        scanLimit: { scanConfig: { startTime: str, endTime: str, maxSnapshotsPerObject: num } },
      },
      fileScanCriteria: {
        pathFilter: { inclusions: [str], exclusions: [str], exemptions: [str] },
        fileSizeLimits: { minimumSizeInBytes: num, maximumSizeInBytes: num },
        fileTimeLimits: {
          earliestCreationTime: str,
          latestCreationTime: str,
          earliestModificationTime: str,
          latestModificationTime: str,
        },
        shouldExpandArchiveFiles: bool,
      },
      ioc: { feedProviderId: str, iocList: { indicatorsOfCompromise: [{ iocKind: str, iocValue: str }] } },
    },
  },
);

const huntMetrics = query('threatHuntObjectMetrics', { huntId: 'String!' }, { totalObjectsUnscannable: num });

/** How many workloads a hunt did not search in full. Its count of "scanned" snapshots is of those selected. */
export async function countUnscanned(session: Session, huntId: string): Promise<number | undefined> {
  try {
    return (await session.api.send(huntMetrics, { huntId }))?.totalObjectsUnscannable ?? undefined;
  } catch (error) {
    if (!isKind(error, 'failed', 'forbidden', 'not-found')) throw error;
    session.notify({ level: 'warning', message: `What a hunt left out is unknown. ${withTrace(error)}` });
    return undefined;
  }
}

export const huntObjects = pagedQuery(
  'threatHuntSummaryV2',
  { huntId: 'String!', matchesFoundFilter: 'ThreatHuntMatchesFound' },
  {
    objectV2: named,
    object: named,
    clusterInfo: named,
    location: str,
    objectScanStatus: str,
    hasQuarantinedMatches: bool,
    totalMatchedSnapshots: num,
    totalUniqueMatchedPaths: num,
    earliestMatchedSnapshotDate: str,
    latestMatchedSnapshotDate: str,
    latestSnapshotWithoutMatchDate: str,
    snapshotsStats: [{ snapshotFid: str, snapshotDate: str, status: str, totalMatchedPaths: num }],
  },
);

export const monitoredObjects = pagedQuery(
  'threatMonitoringMatchedObjects',
  {
    beginTime: 'DateTime',
    endTime: 'DateTime',
    clusterUuidFilter: '[String!]',
    workloadNameSearch: 'String',
    matchTypeFilter: '[IndicatorOfCompromiseKind!]',
    severityFilter: '[MatchSeverity!]',
  },
  {
    objectFid: str,
    objectName: str,
    objectType: str,
    cluster: named,
    severity: str,
    matchType: [str],
    filesMatched: num,
    lastDetection: str,
  },
);

export const monitoredFiles = pagedQuery(
  'threatMonitoringMatchedFiles',
  { objectFid: 'UUID!', filenameSearchFilter: 'String' },
  {
    filepath: str,
    fileSize: num,
    matchType: str,
    severity: str,
    detectedTime: str,
    firstObservedSnapshotFid: str,
    firstObservedSnapshotDate: str,
    matchedSnapshotFid: str,
    matchedSnapshotDate: str,
    isFileVersionQuarantined: bool,
  },
);

export type ListedHunt = NodeOf<typeof huntList>;
export type HuntDetail = ReplyOf<typeof huntDetail>;
export type HuntObject = NodeOf<typeof huntObjects>;

export const workloadOf = (row: HuntObject) => row.objectV2 ?? row.object;

export const hasMatches = (row: HuntObject) =>
  Boolean(row.totalMatchedSnapshots) ||
  Boolean(row.earliestMatchedSnapshotDate) ||
  Boolean(row.snapshotsStats?.some((snapshot) => snapshot.totalMatchedPaths));

export const hasHuntEnded = (status: string | null | undefined) =>
  ['SUCCEEDED', 'PARTIALLY_SUCCEEDED', 'FAILED', 'ABORTED', 'CANCELED'].includes(status ?? '');
