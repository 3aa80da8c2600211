import { DAY, iso, MINUTE } from '#core/base/clock';
import { NO_SLA } from '../estate/workloads';
import { addWorkload, connection, createRandom, found, hierarchyView, internal, invalid } from './index';
import { requestStatusOf, requires, snapshotsOf, stableUuid, startJob } from './index';
import type { Context, Filter, PageArguments, Resolver, Workload, World } from './index';

export const place = (kind: string, name: string) => ({ id: stableUuid(kind, name), name });

export const ofType = (world: World, objectType: string) =>
  [...world.workloads.values()].filter((workload) => workload.objectType === objectType);

export function objectOf({ world }: Context, objectType: string, id: string) {
  const workload = world.workloads.get(id);
  return found(workload?.objectType === objectType && workload, 'Object', id);
}

export const withId = <T extends { id: string }>(things: T[], what: string, id: string) =>
  found(
    things.find((thing) => thing.id === id),
    what,
    id,
  );

/** The root field that finds one workload of a type. */
export const byFid =
  (objectType: string): Resolver =>
  ({ fid }: { fid: string }, context) => {
    requires(context, 'VIEW_INVENTORY');
    return hierarchyView(context, objectOf(context, objectType, fid));
  };

/** Lists the places that a type can be recovered to, which are all on the cluster of its first workload. */
export const listPlaces =
  (objectType: string, placesOf: (context: Context) => object[]): Resolver =>
  (args: PageArguments & { filter?: Filter }, context) => {
    requires(context, 'VIEW_INVENTORY');
    const asked = JSON.stringify(args.filter ?? []);
    const clusterId = ofType(context.world, objectType)[0]?.cluster?.id ?? '';
    return connection(
      asked.includes('CLUSTER_ID') && !asked.includes(clusterId) ? [] : placesOf(context),
      args,
    );
  };

/** Logs are kept for a week, and the newest are a quarter of an hour old. */
export function logSpans(world: World, workload: Workload) {
  const times = snapshotsOf(world, workload).map(({ takenAt }) => takenAt);
  const begin = times.findLast((time) => time >= world.anchor - 7 * DAY);
  if (begin === undefined) return [];
  return [{ startTime: iso(begin), endTime: iso(Math.max(world.anchor - 15 * MINUTE, ...times)) }];
}

export const listSpans =
  (objectType: string): Resolver =>
  (args: PageArguments & { filter?: { databaseId?: string[] } }, context) => {
    requires(context, 'VIEW_INVENTORY');
    const spans = (args.filter?.databaseId ?? []).flatMap((id) =>
      logSpans(context.world, objectOf(context, objectType, id)),
    );
    return connection(spans, args);
  };

/** With no time, it is the newest that can be reached. */
export function reachedTime(world: World, workload: Workload, time: string | undefined): number {
  const [span] = logSpans(world, workload);
  const at = Date.parse(time ?? span?.endTime ?? '');
  if (snapshotsOf(world, workload).some(({ takenAt }) => takenAt === at)) return at;
  if (span && Date.parse(span.startTime) <= at && at <= Date.parse(span.endTime)) return at;
  throw invalid('The recovery point is not recoverable');
}

export function snapshotAt(world: World, workload: Workload, id: string, locationId = workload.cluster?.id) {
  const snapshot = withId(snapshotsOf(world, workload), 'Snapshot', id);
  if (!snapshot.copies.some((copy) => copy.id === locationId))
    throw invalid('The snapshot is not at that location');
  return snapshot;
}

export function runRecovery(context: Context, workload: Workload, what: string, onSuccess?: () => void) {
  const { cluster } = workload;
  if (cluster?.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is disconnected`);
  return requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));
}

/** In place, or as a copy that the inventory then lists. */
export function recoverTo(
  context: Context,
  source: Workload,
  at: number,
  copy?: { name: string; location: string; id?: string },
) {
  requires(context, copy ? 'EXPORT' : 'RESTORE_TO_ORIGIN');
  if (!copy) return runRecovery(context, source, `restore of ${source.name} to ${iso(at)}`);
  const { world } = context;
  const { objectType, cluster } = source;
  const { name, location, id = context.newId() } = copy;
  return runRecovery(
    context,
    source,
    `export of ${source.name} at ${iso(at)} as ${name} on ${location}`,
    () => {
      if (ofType(world, objectType).some((other) => other.name === name && other.location === location))
        return;
      addWorkload(
        world,
        { id, name, location, objectType, cluster: cluster?.name, sla: NO_SLA },
        createRandom(world.seed, id),
      );
    },
  );
}
