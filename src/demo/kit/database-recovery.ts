import { DAY, HOUR, iso, MINUTE } from '#core/base/clock';
import { addWorkload, clusterView, connection, createRandom, defineState } from './index';
import { filtered, found, hierarchyView, internal, invalid, requestStatusOf, requires } from './index';
import { snapshotsOf, stableUuid, startJob, workloadNamed } from './index';
import type { Context, Fields, Filter, PageArguments, Reference, Resolver, Workload, World } from './index';

const LOG_RETENTION = 7 * DAY;

/** A database, at a point in time, under a name on a server. */
export interface Copy {
  source: Workload;
  name: string;
  server: Reference;
  pointAt: number;
}

interface Mount extends Copy {
  id: string;
  createdAt: number;
}

export const server = (name: string) => ({ id: stableUuid('parent', name), name });

/** One of these servers, or the database's own. */
export function serverOf(source: Workload, others: string[], id = server(source.location).id) {
  return found(
    [source.location, ...others].map(server).find((one) => one.id === id),
    'Target',
    id,
  );
}

const mounts = defineState('database mounts', (world, random) => {
  const source = workloadNamed(world, 'LedgerDB');
  const createdAt = world.anchor - 2 * DAY;
  const audit = { id: random.uuid(), name: 'LedgerDB_audit', source, createdAt, pointAt: createdAt - HOUR };
  return new Map<string, Mount>([[audit.id, { ...audit, server: server('sql-02\\REPORTING') }]]);
});

/** When each database's logs were last backed up on demand. */
const logBackups = defineState('log backups', () => new Map<string, number>());

export function databaseOf({ world }: Context, types: string[], id: string) {
  const workload = world.workloads.get(id);
  return found(workload && types.includes(workload.objectType) && workload, 'Database', id);
}

/** Logs cover the past week, but for a break three days ago that lasted until the next snapshot. */
function rangesOf(world: World, database: Workload): [number, number][] {
  const times = snapshotsOf(world, database).map(({ takenAt }) => takenAt);
  const firstSince = (time: number) => times.findLast((takenAt) => takenAt >= time);
  const [oldest, mended] = [firstSince(world.anchor - LOG_RETENTION), firstSince(world.anchor - 3 * DAY)];
  if (oldest === undefined || mended === undefined) return [];
  const recent: [number, number] = [
    mended,
    Math.max(world.anchor - 15 * MINUTE, logBackups(world).get(database.id) ?? 0, ...times),
  ];
  return oldest < mended - 2 * HOUR ? [[oldest, mended - 2 * HOUR], recent] : [recent];
}

export const ranges =
  (types: string[]): Resolver =>
  ({ input }: { input: { id: string } }, context) => {
    requires(context, 'VIEW_INVENTORY');
    const data = rangesOf(context.world, databaseOf(context, types, input.id)).map(([begin, end]) => ({
      beginTime: iso(begin),
      endTime: iso(end),
      status: 'OK',
      isMountAllowed: true,
    }));
    return { data, hasMore: false };
  };

/** The time, if the logs cover it or it is one of those that need none. */
export function recoverable(
  world: World,
  database: Workload,
  time: number | undefined,
  snapshotTimes: number[],
) {
  if (time && snapshotTimes.includes(time)) return time;
  if (time && rangesOf(world, database).some(([begin, end]) => begin <= time && time <= end)) return time;
  throw invalid('The recovery point is not recoverable');
}

export function run(
  context: Context,
  workload: Workload,
  what: string,
  onSuccess?: () => void,
  type = 'Recovery',
) {
  const { cluster } = workload;
  if (cluster?.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is disconnected`);
  return requestStatusOf(startJob(context, { type, workload, what, onSuccess }));
}

export const backUpLogs =
  (types: string[]): Resolver =>
  ({ input }: { input: { id: string } }, context) => {
    requires(context, 'TAKE_ON_DEMAND_SNAPSHOT');
    const { world, now } = context;
    const database = databaseOf(context, types, input.id);
    if (snapshotsOf(world, database).length === 0) throw invalid('A log backup needs a snapshot before it');
    const extend = () => logBackups(world).set(database.id, now);
    return run(context, database, `log backup of ${database.name}`, extend, 'LOG_BACKUP');
  };

export function restore(context: Context, operation: string, { source, pointAt }: Copy, part?: string) {
  requires(context, operation);
  return run(context, source, `restore of ${part ? `${part} of ` : ''}${source.name} to ${iso(pointAt)}`);
}

export function exportCopy(context: Context, { source, server, name }: Copy, canOverwrite = false) {
  requires(context, 'EXPORT');
  const { world } = context;
  const exists = [...world.workloads.values()].some(
    (other) => other.name === name && other.location === server.name && other.cluster === source.cluster,
  );
  if (exists && !canOverwrite) throw invalid(`A database named ${name} already exists on ${server.name}`);
  const id = context.newId();
  const copy = {
    id,
    name,
    objectType: source.objectType,
    cluster: source.cluster?.name,
    location: server.name,
  };
  return run(context, source, `export of ${source.name} as ${name}`, () => {
    if (!exists) addWorkload(world, { ...copy, sla: 'UNPROTECTED' }, createRandom(world.seed, id));
  });
}

export function startMount(context: Context, copy: Copy) {
  requires(context, 'MOUNT');
  const mount = { ...copy, id: context.newId(), createdAt: context.now };
  return run(context, copy.source, `live mount of ${copy.source.name}`, () =>
    mounts(context.world).set(mount.id, mount),
  );
}

export const unmount =
  (types: string[]): Resolver =>
  ({ input: { id } }: { input: { id: string } }, context) => {
    requires(context, 'MOUNT');
    const mount = mounts(context.world).get(id);
    const { source, name } = found(mount && types.includes(mount.source.objectType) && mount, 'Mount', id);
    return run(context, source, `unmount of ${name}`, () => mounts(context.world).delete(id));
  };

/** `more` gives the fields that only this type's mounts have. */
export const listMounts =
  (types: string[], more: (mount: Copy, context: Context) => Fields): Resolver =>
  (args: PageArguments, context) => {
    requires(context, 'VIEW_INVENTORY');
    const all = [...mounts(context.world).values()].filter(({ source }) => types.includes(source.objectType));
    return connection(all, args, (mount) => ({
      id: mount.id,
      fid: mount.id,
      mountedDatabaseName: mount.name,
      cluster: () => mount.source.cluster && clusterView(context, mount.source.cluster),
      creationDate: iso(mount.createdAt),
      isReady: true,
      sourceDatabase: () => hierarchyView(context, mount.source),
      ...more(mount, context),
    }));
  };

const isNot = (_: Reference, { texts }: { texts: string[] }) => texts.includes('false');

/** The server of the `sample` database and these others, which are all on its cluster. */
export const listServers =
  (sample: string, others: string[], view: (one: Reference, index: number) => Fields): Resolver =>
  (args: PageArguments & { filter?: Filter }, context) => {
    requires(context, 'VIEW_INVENTORY');
    const { location, cluster } = workloadNamed(context.world, sample);
    const all = [location, ...others].map(server);
    const wanted = filtered(all, args.filter, {
      IS_RELIC: isNot,
      IS_REPLICATED: isNot,
      CLUSTER_ID: (_, { texts }: { texts: string[] }) => texts.includes(cluster?.id ?? ''),
    });
    return connection(wanted, args, (one) => ({ ...one, ...view(one, all.indexOf(one)) }));
  };
