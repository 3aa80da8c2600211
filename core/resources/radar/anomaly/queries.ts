import { iso } from '#core/base/clock';
import { present, uniqueBy } from '#core/base/collections';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import { named, noun, num, pagedQuery, query, str, type Data, type Session, type InputOf } from '#core/model';

const anomaly = {
  anomalyId: str,
  anomalyType: str,
  workloadFid: str,
  workloadName: str,
  objectType: str,
  cluster: named,
  severity: str,
  encryption: str,
  resolutionStatus: str,
  detectionTime: str,
  anomalousSnapshotFid: str,
  anomalousSnapshotDate: str,
  previousSnapshotFid: str,
  createdFileCount: num,
  modifiedFileCount: num,
  deletedFileCount: num,
  suspiciousFileCount: num,
  anomalyInfo: { strainAnalysisInfo: [{ strainId: str }] },
};

const details = {
  resolutionStatus: str,
  location: str,
  previousSnapshotDate: str,
  bytesCreatedCount: num,
  bytesModifiedCount: num,
  bytesDeletedCount: num,
  bytesSuspiciousCount: num,
  potentialSnoozedDirectories: [str],
  anomalyInfo: { strainAnalysisInfo: [{ sampleRansomwareNotes: [str] }] },
};

export type Anomaly = Data<typeof anomaly> & { details?: Data<typeof details> };

export const ANOMALY = noun<Anomaly>('anomaly');

export const workloadAnomalies = pagedQuery(
  'workloadAnomalies',
  {
    beginTime: 'DateTime!',
    endTime: 'DateTime',
    workloadNameSearch: 'String',
    clusterUuidFilter: '[String!]',
    severityFilter: '[ActivitySeverityEnum!]',
    encryptionFilter: '[EncryptionLevel!]',
    resolutionStatusFilter: '[ResolutionStatus!]',
    sortBy: 'WorkloadAnomaliesSortBy',
    sortOrder: 'SortOrder',
  },
  { ...anomaly, anomalousChildren: [anomaly] },
);

const anomalyResult = query('anomalyResultOpt', { workloadId: 'UUID', anomalyId: 'String' }, details);

export const isOpen = ({ resolutionStatus }: Anomaly) => resolutionStatus !== 'RESOLVED';

/** A parent, such as a vApp, carries the anomalies of its children. */
export const withChildren = (rows: (Anomaly & { anomalousChildren?: Anomaly[] | null })[]): Anomaly[] =>
  uniqueBy(
    rows.flatMap((row) => [row, ...present(row.anomalousChildren)]),
    (row) => `${row.workloadFid} ${row.anomalyId}`,
  );

export async function allAnomalies(
  { api }: Session,
  filters: {
    workloadNameSearch?: string;
    clusterUuidFilter?: string[];
    resolutionStatusFilter?: InputOf<'[ResolutionStatus!]'>;
  },
) {
  return withChildren(await api.all(workloadAnomalies, { beginTime: iso(0), ...filters }));
}

export const openAnomalies = async (session: Session) =>
  (await allAnomalies(session, { resolutionStatusFilter: ['UNRESOLVED'] })).filter(isOpen);

export const detailsOf = ({ api }: Session, { workloadFid, anomalyId }: Anomaly) =>
  api.find(anomalyResult, { workloadId: workloadFid, anomalyId });

/** By its own id, or by its snapshot's, which is what the console's addresses hold. */
export async function anomalyById(session: Session, id: string): Promise<Anomaly | undefined> {
  const all = await allAnomalies(session, {});
  const [found, rival] = all.filter((row) => row.anomalyId === id || row.anomalousSnapshotFid === id);
  if (rival) throw new RsctlError('ambiguous', `"${id}" fits more than one anomaly.`);
  if (!found) return undefined;
  try {
    return { ...found, details: await detailsOf(session, found) };
  } catch (error) {
    if (!isKind(error, 'failed', 'forbidden')) throw error;
    session.notify({ level: 'warning', message: `Some details are missing. ${withTrace(error)}` });
    return found;
  }
}
