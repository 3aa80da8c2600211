import { DAY, iso } from '#core/base/clock';
import { groupBy, sum } from '#core/base/collections';
import { GLOBAL_ORG, TENANT_ORG } from '../auth/personas';
import type { SnapshotCopy, Workload, World } from '../base/model';
import { lastStepOf } from '../estate/events';
import { lastSnapshotTimeOf, seededSnapshotTime, snapshotCountOf } from '../estate/snapshots';
import { cdmIdOf, complianceOf, protectionOf } from '../estate/workloads';
import { connection, contains, filtered, isoOrNull, oneOf, sorted } from '../base/lists';
import type { ListArguments, SortArguments, SortKeys, Tests } from '../base/lists';
import type { Context, Fields } from '../base/part';
import { remembered } from '../base/state';
import { clusterView } from './cluster';
import { slaView } from './sla';

export type SnappableArguments = ListArguments & { filter?: Fields | null };

const DATA_REDUCTION = 2.5;
const TENANT_CLUSTER = 'frankfurt-01';

const stateOf = (workload: Workload) => (workload.isRelic ? 'RELIC' : 'ACTIVE');

const physicalBytesOf = (workload: Workload, count = snapshotCountOf(workload)) =>
  count && Math.round((workload.logicalBytes / DATA_REDUCTION) * (1 + count / 50));

const isAmong = (values: string[] | undefined, value = '') => !values?.length || values.includes(value);

const TESTS: Tests<Workload> = {
  searchTerm: ({ name }, term: string) => contains(name, term),
  objectFid: oneOf(({ id }) => id),
  objectType: oneOf(({ objectType }) => objectType),
  excludedObjectTypes: ({ objectType }, types: string[]) => !types.includes(objectType),
  objectState: oneOf(stateOf),
  protectionStatus: oneOf(protectionOf),
  complianceStatus: oneOf(complianceOf),
  isLocal: ({ primaryId }, isLocal: boolean) => !primaryId === isLocal,
  slaDomain: ({ slaId }, { id }: { id?: string[] }) => isAmong(id, slaId),
  cluster: ({ cluster }, { id, type }: { id?: string[]; type?: string[] }) =>
    isAmong(id, cluster?.id) && isAmong(type, cluster?.type),
  // The demo judges compliance by the last snapshot alone, which holds for every range.
  slaTimeRange: () => true,
  // It chooses the figures, not the workloads: see `snappableConnection`.
  timeRange: () => true,
};

const sortKeys = (world: World): SortKeys<Workload> => ({
  Name: ({ name }) => name,
  ObjectType: ({ objectType }) => objectType,
  Location: ({ location }) => location,
  ClusterName: ({ cluster }) => cluster?.name,
  SlaDomainName: ({ slaId }) => world.slas.get(slaId)?.name,
  ComplianceStatus: complianceOf,
  ProtectionStatus: protectionOf,
  LastSnapshot: lastSnapshotTimeOf,
  TotalSnapshots: snapshotCountOf,
  MissedSnapshots: ({ missedSnapshots }) => missedSnapshots,
  LogicalBytes: ({ logicalBytes }) => logicalBytes,
  PhysicalBytes: physicalBytesOf,
});

/** The workloads that fit a `SnappableFilterInput`. */
export function selectWorkloads(
  world: World,
  filter?: Fields | null,
  { sortBy, sortOrder }: SortArguments = {},
) {
  const fids = new Set(Array.isArray(filter?.objectFid) ? (filter.objectFid as string[]) : []);
  const select = (workloads: Iterable<Workload>) =>
    sorted(filtered(workloads, filter, TESTS), { sortBy, sortOrder }, sortKeys(world));
  if (fids.size > 0) return select([...fids].flatMap((fid) => world.workloads.get(fid) ?? []));
  return remembered(world, ['workloads', filter, sortBy, sortOrder], () => select(world.workloads.values()));
}

/** Worked out from the SLA, so that listing workloads never has to make their snapshots. */
function copiesOf(workload: Workload, kind: SnapshotCopy['kind']) {
  const { sla, count, interval } = workload.history;
  const specs = kind === 'archive' ? sla?.archivalSpecs : sla?.replicationSpecsV2;
  if (!specs?.length || !workload.cluster || workload.primaryId || snapshotCountOf(workload) === 0)
    return undefined;
  const age = kind === 'archive' ? Math.ceil(DAY / interval) : 0;
  return { newestAt: seededSnapshotTime(workload, age), count: kind === 'archive' ? count - age : 12 };
}

/** Each job that failed since the last that worked has left one snapshot uncopied. */
function lagOf(world: World, { id }: Workload, type: 'Archive' | 'Replication') {
  const jobs = remembered(world, ['copy jobs', type], () =>
    groupBy(
      [...world.events.values()].filter((event) => event.type === type),
      ({ object }) => object.id,
    ),
  );
  const ends = (jobs.get(id) ?? []).map(lastStepOf);
  const worked = Math.max(0, ...ends.filter(({ status }) => status === 'Success').map(({ time }) => time));
  return ends.filter(({ status, time }) => status === 'Failure' && time > worked).length;
}

const copyCompliance = (lag: number | undefined) =>
  lag === undefined ? 'NOT_APPLICABLE' : lag > 0 ? 'OUT_OF_COMPLIANCE' : 'IN_COMPLIANCE';

/** A row of the reporting copy. */
/** Just before its oldest snapshot, since the demo has no job on record for an earlier one. */
const protectedSince = (workload: Workload, anchor: number) =>
  workload.history.count > 0
    ? seededSnapshotTime(workload, workload.history.count - 1) - workload.history.interval
    : anchor - (60 + (workload.index % 300)) * DAY;

function snappableView(context: Context, workload: Workload): Fields {
  const { anchor } = context.world;
  const { cluster, logicalBytes } = workload;
  const archived = copiesOf(workload, 'archive');
  const replicated = copiesOf(workload, 'replica');
  const physicalBytes = physicalBytesOf(workload);
  const archiveLag = archived && lagOf(context.world, workload, 'Archive');
  const replicaLag = replicated && lagOf(context.world, workload, 'Replication');
  return {
    id: () => cdmIdOf(workload),
    fid: workload.id,
    name: workload.name,
    objectType: workload.objectType,
    objectState: stateOf(workload),
    location: workload.location,
    cluster: () => cluster && clusterView(context, cluster),
    slaDomain: () => slaView(context, workload.slaId),
    workloadOrg: cluster?.name === TENANT_CLUSTER ? TENANT_ORG : GLOBAL_ORG,
    protectionStatus: protectionOf(workload),
    complianceStatus: complianceOf(workload),
    protectedOn: isoOrNull(workload.history.sla && protectedSince(workload, anchor)),
    lastSnapshot: isoOrNull(lastSnapshotTimeOf(workload)),
    totalSnapshots: snapshotCountOf(workload),
    missedSnapshots: workload.missedSnapshots,
    latestArchivalSnapshot: isoOrNull(archived?.newestAt),
    latestReplicationSnapshot: isoOrNull(replicated?.newestAt),
    awaitingFirstFull: protectionOf(workload) === 'Protected' && snapshotCountOf(workload) === 0,
    archivalComplianceStatus: copyCompliance(archiveLag),
    archivalSnapshotLag: archiveLag,
    replicationComplianceStatus: copyCompliance(replicaLag),
    replicationSnapshotLag: replicaLag,
    archiveSnapshots: archived?.count ?? 0,
    replicaSnapshots: replicated?.count ?? 0,
    logicalBytes,
    provisionedBytes: Math.round(logicalBytes * 1.5),
    physicalBytes,
    localStorage: physicalBytes,
    archiveStorage: physicalBytesOf(workload, archived?.count ?? 0),
    dataReduction: physicalBytes ? DATA_REDUCTION : null,
    pullTime: iso(cluster?.lastConnectedAt ?? anchor),
  };
}

export const snappablesOf = (context: Context, workloads: Workload[], args: ListArguments) => ({
  ...connection(workloads, args, (workload) => snappableView(context, workload)),
  aggregation: () => ({
    logicalBytes: sum(workloads.map((workload) => workload.logicalBytes)),
    physicalBytes: sum(workloads.map((workload) => physicalBytesOf(workload))),
    totalSnapshots: sum(workloads.map(snapshotCountOf)),
    missedSnapshots: sum(workloads.map((workload) => workload.missedSnapshots)),
  }),
});

/** Sizes go back this far, and have grown by this share of today's each day. */
const HISTORY = { days: 100, dailyGrowth: 0.002 };

export function snappableConnection(args: SnappableArguments, context: Context) {
  const workloads = selectWorkloads(context.world, args.filter, args);
  const range = args.filter?.timeRange as { end: string } | null | undefined;
  if (!range) return snappablesOf(context, workloads, args);
  const time = Math.min(Date.parse(range.end), context.world.anchor);
  const age = Math.floor((context.world.anchor - time) / DAY);
  const then = (bytes: unknown) => Math.round(Number(bytes) * (1 - age * HISTORY.dailyGrowth));
  return connection(age > HISTORY.days ? [] : workloads, args, (workload) => {
    const row = snappableView(context, workload);
    const sizes = ['logicalBytes', 'physicalBytes', 'localStorage', 'archiveStorage'];
    for (const key of sizes) row[key] = then(row[key]);
    return { ...row, pullTime: iso(time) };
  });
}
