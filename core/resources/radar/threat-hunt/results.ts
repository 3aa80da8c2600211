import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import {
  defineEnum,
  defineList,
  num,
  pagedQuery,
  str,
  type Item,
  type NodeOf,
  type Session,
} from '#core/model';
import { hasMatches, huntObjects, workloadOf, type HuntObject } from '#core/workloads/snapshots/hunts';
import { indicatorKind } from '../shared/indicators';
import { workloadArgument } from '#core/workloads/filters';
import { legacyResults } from './legacy';
import { HUNT, huntResult, isLegacy, type Hunt } from './shared';

const matchedFiles = pagedQuery(
  'threatHuntingObjectMatchedFiles',
  { huntId: 'String!', objectFid: 'UUID!', filenameSearchFilter: 'String' },
  {
    filepath: str,
    matchedFileSha256: str,
    matchedFileMd5: str,
    totalSnapshotsMatched: num,
    earliestMatchedSnapshotDate: str,
    latestMatchedSnapshotDate: str,
    iocDetails: [{ matchType: str, threatFamily: str }],
    matchedSnapshots: [{ snapshotFid: str }],
  },
);

const scanStatus = defineEnum(
  'scan status',
  {
    OBJ_PENDING: { label: 'Pending', tone: 'progress' },
    OBJ_IN_PROGRESS: { label: 'In progress', tone: 'progress' },
    OBJ_SUCCEEDED: { label: 'Finished' },
    OBJ_PARTIALLY_SUCCEEDED: { label: 'Partially succeeded', tone: 'warning' },
    OBJ_FAILED: { label: 'Failed', tone: 'critical' },
    OBJ_NOT_SCANNED: { label: 'Not scanned', tone: 'warning' },
  },
  'ThreatHuntObjectStatus',
);

const hunt = {
  type: 'reference',
  to: HUNT,
  required: true,
  positional: true,
  help: 'The hunt: a name, an id or a console URL',
} as const;

function readable(session: Session, { id, row }: Item<Hunt>): string {
  if (row.status !== 'SUCCEEDED')
    session.notify({
      level: 'warning',
      message: 'The hunt has not scanned everything, so there may be more matches.',
    });
  return id;
}

const resultIn = (row: HuntObject) =>
  hasMatches(row)
    ? 'MATCHES_FOUND'
    : row.objectScanStatus === 'OBJ_SUCCEEDED' && row.totalMatchedSnapshots === 0
      ? 'NO_MATCHES'
      : 'INCONCLUSIVE';

export const results = defineList<HuntObject>()({
  summary: 'What a hunt found in each workload, matches first',
  examples: ['threat-hunt results Dropper', 'threat-hunt results Dropper --matched'],
  access: 'threatHunts',
  filters: { hunt, matched: { type: 'boolean', help: 'Only those with matches' } },
  async list(session, { filters }) {
    const huntId = readable(session, filters.hunt);
    const rows = isLegacy(filters.hunt.row)
      ? (await legacyResults(session, huntId))
          .map(({ row }) => row)
          .filter((row) => !filters.matched || hasMatches(row))
      : await session.api.all(huntObjects, {
          huntId,
          matchesFoundFilter: filters.matched ? 'MATCHES_FOUND' : undefined,
        });
    return ['MATCHES_FOUND', 'INCONCLUSIVE', 'NO_MATCHES'].flatMap((result) =>
      rows.filter((row) => resultIn(row) === result),
    );
  },
  fields: {
    workloadId: (row) => workloadOf(row)?.id,
    workload: (row) => workloadOf(row)?.name,
    cluster: (row) => row.clusterInfo?.name,
    location: (row) => row.location,
    result: { kind: 'enum', of: huntResult, value: resultIn },
    status: { kind: 'enum', of: scanStatus, value: (row) => row.objectScanStatus },
    matchedFiles: { kind: 'number', label: 'Files', value: (row) => row.totalUniqueMatchedPaths },
    matchedSnapshots: { kind: 'number', label: 'Snapshots', value: (row) => row.totalMatchedSnapshots },
    firstMatchedAt: { kind: 'time', label: 'First match', value: (row) => row.earliestMatchedSnapshotDate },
    lastMatchedAt: { kind: 'time', label: 'Last match', value: (row) => row.latestMatchedSnapshotDate },
    lastUnmatchedAt: {
      kind: 'time',
      label: 'Last without match',
      value: (row) => row.latestSnapshotWithoutMatchDate,
    },
    hasQuarantinedMatches: {
      kind: 'boolean',
      label: 'Quarantined',
      value: (row) => row.hasQuarantinedMatches,
    },
    matchedSnapshotIds: {
      kind: 'list',
      value: (row) =>
        row.snapshotsStats?.filter((one) => one.totalMatchedPaths).map((one) => one.snapshotFid),
    },
  },
  columns: [
    'workload',
    'result',
    'matchedSnapshots',
    'firstMatchedAt',
    'status',
    'lastUnmatchedAt',
    'cluster',
  ],
});

type MatchedFile = NodeOf<typeof matchedFiles> & { workload: ReturnType<typeof workloadOf> };

export const files = defineList<MatchedFile>()({
  summary: 'The files that a hunt matched',
  examples: ['threat-hunt files Dropper', 'threat-hunt files Dropper --workload fileserver-01'],
  access: 'threatHunts',
  filters: {
    hunt,
    ...workloadArgument,
    workload: {
      ...workloadArgument.workload,
      positional: false,
      required: false,
      help: 'Only in this workload',
    },
    name: { type: 'text', help: 'Only files whose name contains this' },
  },
  async *list(session, { filters }) {
    const { api } = session;
    if (filters.type && !filters.workload) throw usageError('--type only narrows --workload.');
    const huntId = readable(session, filters.hunt);
    const clusterIds = filters.cluster?.map(({ id }) => id);
    const isInCluster = (row: HuntObject) => clusterIds?.includes(row.clusterInfo?.id ?? '') ?? true;
    if (isLegacy(filters.hunt.row)) {
      const scanned = (await legacyResults(session, huntId)).filter(({ row }) =>
        filters.workload ? workloadOf(row)?.id === filters.workload.id : isInCluster(row),
      );
      if (filters.workload && scanned.length === 0)
        throw new RsctlError('not-found', `The hunt has no results for ${filters.workload.name}.`);
      const part = filters.name?.toLowerCase() ?? '';
      const rows = scanned
        .flatMap(({ row, files: found }) => found.map((file) => ({ ...file, workload: workloadOf(row) })))
        .filter(({ filepath }) => filepath?.split(/[\\/]/).at(-1)?.toLowerCase().includes(part));
      yield { rows, last: true };
      return;
    }
    const workloads = filters.workload
      ? [{ id: filters.workload.id, name: filters.workload.name }]
      : (await api.all(huntObjects, { huntId, matchesFoundFilter: 'MATCHES_FOUND' }))
          .filter(isInCluster)
          .map(workloadOf);
    for (const workload of workloads) {
      if (!workload?.id) continue;
      const rows = await api.all(matchedFiles, {
        huntId,
        objectFid: workload.id,
        filenameSearchFilter: filters.name,
      });
      yield { rows: rows.map((row) => ({ ...row, workload })), last: false };
    }
    if (workloads.some((workload) => !workload?.id))
      throw new RsctlError('partial', 'The hunt also matched a workload that the console does not name.');
    yield { rows: [], last: true };
  },
  fields: {
    path: (file) => file.filepath,
    workload: (file) => file.workload?.name,
    workloadId: (file) => file.workload?.id,
    matchTypes: {
      kind: 'list',
      of: indicatorKind,
      label: 'Matched by',
      value: (file) => present(file.iocDetails).map((ioc) => ioc.matchType),
    },
    threatFamilies: {
      kind: 'list',
      value: (file) => present(file.iocDetails).map((ioc) => ioc.threatFamily || null),
    },
    sha256: { label: 'SHA-256', value: (file) => file.matchedFileSha256 || null },
    md5: { label: 'MD5', value: (file) => file.matchedFileMd5 || null },
    matchedSnapshots: { kind: 'number', label: 'Snapshots', value: (file) => file.totalSnapshotsMatched },
    firstMatchedAt: { kind: 'time', label: 'First match', value: (file) => file.earliestMatchedSnapshotDate },
    lastMatchedAt: { kind: 'time', label: 'Last match', value: (file) => file.latestMatchedSnapshotDate },
    matchedSnapshotIds: {
      kind: 'list',
      value: (file) => file.matchedSnapshots?.map((one) => one.snapshotFid),
    },
  },
  columns: ['workload', 'path', 'firstMatchedAt'],
});
