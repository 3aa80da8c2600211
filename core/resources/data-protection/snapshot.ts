import { DAY, iso } from '../../clock';
import { present } from '../../collections';
import { snapshotFlag, snapshotType } from '../../enums/protection';
import { defineResource, mapPages, table, timeRange } from '../../model';
import { workloadArgument } from '../../workloads/filters';
import {
  snapshotOwnerOf,
  snapshotsByIds,
  snapshotsOfWorkload,
  workloadOfSnapshot,
  type Snapshot,
} from './snapshot/queries';

const retentionOf = (snapshot: Snapshot) => snapshot.clusterRetention ?? snapshot.nativeRetention;

function copiesOf(snapshot: Snapshot) {
  const { localInfo, replicationInfos, archivalInfos } = retentionOf(snapshot) ?? {};
  const copies = [
    ...present([localInfo]).map((copy) => ({ ...copy, kind: 'primary' })),
    ...present(replicationInfos).map((copy) => ({ ...copy, kind: 'replica' })),
    ...present(archivalInfos).map((copy) => ({ ...copy, kind: 'archived' })),
  ];
  return copies.filter((copy) => copy.isSnapshotPresent !== false);
}

type Copy = ReturnType<typeof copiesOf>[number];

/** A null expiry only means forever once the console has worked it out. */
const isForever = (copy: Copy) => copy.isExpirationDateCalculated === true && !copy.expirationTime;

const isKeptForever = (snapshot: Snapshot) => copiesOf(snapshot).some(isForever);

/** When the last copy goes. */
function expiryOf(snapshot: Snapshot) {
  const times = present(copiesOf(snapshot).map((copy) => copy.expirationTime)).map(Date.parse);
  return isKeptForever(snapshot) ? null : times.length > 0 ? Math.max(...times) : snapshot.expirationDate;
}

const flagsOf = (snapshot: Snapshot) =>
  present([
    snapshot.isQuarantined && 'quarantined',
    snapshot.isQuarantineProcessing && 'quarantineProcessing',
    snapshot.isAnomaly && 'anomalous',
    snapshot.isCorrupted && 'corrupted',
    snapshot.isExpired && 'expired',
    snapshot.legalHoldInfo && 'legalHold',
    snapshot.isRetentionLocked && 'retentionLocked',
    retentionOf(snapshot)?.isCustomRetentionApplied && 'customRetention',
    snapshot.isUnindexable ? 'unindexable' : snapshot.isIndexed === false && 'unindexed',
  ]);

export default defineResource<Snapshot>()({
  name: 'snapshot',
  room: 'data-protection',
  summary: "A workload's snapshots",
  examples: ['snapshot list app-01', 'snapshot list SalesDB --since 7d'],
  access: { anyOf: ['VIEW_INVENTORY'] },
  route: 'settings/snapshots/retention',
  rowRoute: ({ id }) => `snapshot/${id}`,

  filters: {
    ...workloadArgument,
    ...timeRange('all'),
    kind: { type: 'choice', of: snapshotType, many: true, help: 'Only snapshots taken this way' },
  },
  sorts: { takenAt: 'CREATION_TIME' },
  async *list(session, { filters, sortOrder = 'DESC' }) {
    const { workload, since, until, kind } = filters;
    const isBounded = since > 0 || until !== undefined;
    const pages = session.api.pages(snapshotsOfWorkload, {
      workloadId: await snapshotOwnerOf(session, workload.row),
      // The range needs an end, and a day's margin covers a clock that runs behind the console's.
      timeRange: isBounded ? { start: iso(since), end: iso(until ?? session.clock.now() + DAY) } : undefined,
      snapshotFilter: kind && [{ field: 'SNAPSHOT_TYPE', typeFilters: kind }],
      sortBy: 'CREATION_TIME',
      sortOrder,
      showSnapshotRetentionInfo: true,
      ignoreActiveWorkloadCheck: true,
    });
    yield* mapPages(pages, (rows) => rows.map((row) => ({ ...row, workload: workload.row })));
  },
  async get(session, id) {
    const found = await session.api.find(snapshotsByIds, {
      snapshotFids: [id],
      shouldShowSnapshotRetentionInfo: true,
    });
    const snapshot = found?.find((candidate) => candidate.id === id);
    return snapshot && { ...snapshot, workload: await workloadOfSnapshot(session, snapshot) };
  },

  fields: {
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
    cluster: (snapshot) => snapshot.cluster?.name,
    sla: (snapshot) => snapshot.slaDomain?.name,
    expiresAt: {
      kind: 'time',
      value: expiryOf,
      show: (snapshot) => (isKeptForever(snapshot) ? 'Forever' : undefined),
    },
    isKeptForever: { kind: 'boolean', value: isKeptForever },
    locations: {
      kind: 'list',
      value: (snapshot) => [...new Set(copiesOf(snapshot).map((copy) => copy.kind))],
    },
    consistency: {
      kind: 'enum',
      value: (snapshot) => snapshot.consistencyLevel ?? snapshot.nativeConsistency,
    },
    flags: {
      kind: 'list',
      of: snapshotFlag,
      value: flagsOf,
      tone: (snapshot) => snapshotFlag.describe(flagsOf(snapshot)[0] ?? '').tone,
    },
    copies: table(copiesOf, {
      kind: { kind: 'enum', value: (copy) => copy.kind },
      location: (copy) => copy.name,
      expiresAt: {
        kind: 'time',
        value: (copy) => copy.expirationTime,
        show: (copy) => (isForever(copy) ? 'Forever' : undefined),
      },
    }),
  },
  columns: ['takenAt', 'flags', 'kind', 'sla', 'expiresAt', 'locations', 'id'],
  distinguishBy: ['workload', 'takenAt'],
});
