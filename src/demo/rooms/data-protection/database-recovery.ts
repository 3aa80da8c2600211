import { DAY, HOUR, iso, MINUTE } from '#core/base/clock';
import { addWorkload, clusterView, connection, createRandom, definePart, defineState } from '../../kit';
import { filtered, found, hierarchyView, internal, invalid, requestStatusOf, requires } from '../../kit';
import { snapshotById, snapshotsOf, snapshotView, stableUuid, startJob, workloadNamed } from '../../kit';
import type { Context, Filter, PageArguments, Reference, Resolver, Workload, World } from '../../kit';
import { BACKUP_END_LEAD } from '../workloads/mssql';

const MSSQL = ['Mssql'];
const ORACLE = ['OracleDatabase', 'ORACLE_DATA_GUARD_GROUP'];
const EXCHANGE = ['ExchangeDatabase'];

/** An instance that takes exports only. */
const CANNOT_MOUNT = 'sql-02\\MSSQLSERVER';

const LOG_RETENTION = 7 * DAY;

interface Mount extends Reference {
  source: Workload;
  server?: Reference;
  pointAt: number;
  createdAt: number;
}

interface Point {
  date?: string;
  timestampMs?: number;
  snapshotId?: string;
}

interface Config {
  recoveryPoint: Point;
  targetInstanceId?: string;
  targetOracleHostOrRacId?: string;
  targetDatabaseName?: string;
  mountedDatabaseName?: string;
  cloneDbName?: string;
  lmDbName?: string;
  allowOverwrite?: boolean;
}

interface Request {
  id: string;
  config: Config;
}

const server = (name: string) => ({ id: stableUuid('parent', name), name });

const serversFor = ({ objectType, location }: Workload) =>
  [
    location,
    ...(objectType === 'Mssql' ? ['sql-02\\MSSQLSERVER', 'sql-02\\REPORTING'] : ['ora-test-01', 'ora-rac']),
  ].map(server);

const mounts = defineState('database mounts', (world, random) => {
  const source = workloadNamed(world, 'LedgerDB');
  const createdAt = world.anchor - 2 * DAY;
  const audit = { id: random.uuid(), name: 'LedgerDB_audit', source, createdAt, pointAt: createdAt - HOUR };
  return new Map<string, Mount>([[audit.id, { ...audit, server: serversFor(source)[2] }]]);
});

function databaseOf({ world }: Context, types: string[], id: string) {
  const workload = world.workloads.get(id);
  return found(workload && types.includes(workload.objectType) && workload, 'Database', id);
}

/** Logs cover the past week, but for a break three days ago that lasted until the next snapshot. */
function rangesOf(world: World, database: Workload): [number, number][] {
  const times = snapshotsOf(world, database).map(({ takenAt }) => takenAt);
  const firstSince = (time: number) => times.findLast((takenAt) => takenAt >= time);
  const [oldest, mended] = [firstSince(world.anchor - LOG_RETENTION), firstSince(world.anchor - 3 * DAY)];
  if (oldest === undefined || mended === undefined) return [];
  const recent: [number, number] = [mended, Math.max(world.anchor - 15 * MINUTE, ...times)];
  return oldest < mended - 2 * HOUR ? [[oldest, mended - 2 * HOUR], recent] : [recent];
}

const ranges =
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

function timeOf(world: World, database: Workload, { date, timestampMs, snapshotId }: Point): number {
  const time = date ? Date.parse(date) : timestampMs;
  const snapshot = snapshotsOf(world, database).find(
    ({ id, takenAt }) => id === snapshotId || (takenAt === time && database.objectType !== 'Mssql'),
  );
  if (snapshot) return snapshot.takenAt;
  const isBackupEnd = snapshotsOf(world, database).some(({ takenAt }) => takenAt - BACKUP_END_LEAD === time);
  if (time && isBackupEnd && database.objectType === 'Mssql') return time;
  if (time && rangesOf(world, database).some(([begin, end]) => begin <= time && time <= end)) return time;
  throw invalid('The recovery point is not recoverable');
}

function run(context: Context, workload: Workload, what: string, onSuccess?: () => void) {
  const { cluster } = workload;
  if (cluster?.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is disconnected`);
  return requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));
}

function read(context: Context, types: string[], input: Request | { request: Request }) {
  const { id, config } = 'request' in input ? input.request : input;
  const source = databaseOf(context, types, id);
  const serverId = config.targetInstanceId ?? config.targetOracleHostOrRacId ?? server(source.location).id;
  return {
    config,
    source,
    pointAt: timeOf(context.world, source, config.recoveryPoint),
    server: found(
      serversFor(source).find((one) => one.id === serverId),
      'Target',
      serverId,
    ),
    name:
      config.targetDatabaseName ??
      config.mountedDatabaseName ??
      config.cloneDbName ??
      config.lmDbName ??
      source.name,
  };
}

const restore =
  (types: string[], operation: string): Resolver =>
  ({ input }: { input: Request }, context) => {
    requires(context, operation);
    const { source, pointAt } = read(context, types, input);
    return run(context, source, `restore of ${source.name} to ${iso(pointAt)}`);
  };

const exportCopy =
  (types: string[]): Resolver =>
  ({ input }: { input: Request }, context) => {
    requires(context, 'EXPORT');
    const { world } = context;
    const { source, server, name, config } = read(context, types, input);
    const exists = [...world.workloads.values()].some(
      (other) => other.name === name && other.location === server.name && other.cluster === source.cluster,
    );
    if (exists && !config.allowOverwrite)
      throw invalid(`A database named ${name} already exists on ${server.name}`);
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
  };

function startMount(context: Context, { source, name, server, pointAt }: Omit<Mount, 'id' | 'createdAt'>) {
  requires(context, 'MOUNT');
  if (server?.name === CANNOT_MOUNT) throw invalid(`${server.name} cannot take a live mount`);
  const mount = { id: context.newId(), createdAt: context.now, source, name, server, pointAt };
  return run(context, source, `live mount of ${source.name}`, () =>
    mounts(context.world).set(mount.id, mount),
  );
}

const unmount =
  (types: string[]): Resolver =>
  ({ input: { id } }: { input: { id: string } }, context) => {
    requires(context, 'MOUNT');
    const mount = mounts(context.world).get(id);
    const { source, name } = found(mount && types.includes(mount.source.objectType) && mount, 'Mount', id);
    return run(context, source, `unmount of ${name}`, () => mounts(context.world).delete(id));
  };

function mountView(context: Context, { id, name, source, server, pointAt, createdAt }: Mount) {
  const snapshots = snapshotsOf(context.world, source);
  const base = snapshots.find(({ takenAt }) => takenAt <= pointAt) ?? snapshots.at(-1);
  const isRac = server?.name === 'ora-rac';
  const [host, instance] = server?.name.split('\\') ?? [];
  return {
    id,
    fid: id,
    mountedDatabaseName: name,
    cluster: () => source.cluster && clusterView(context, source.cluster),
    creationDate: iso(createdAt),
    recoveryPoint: iso(pointAt),
    isReady: true,
    isInstantRecovered: false,
    status: 'AVAILABLE',
    nodeIp: source.cluster?.nodes[0]?.ipAddress ?? '',
    sourceDatabase: () => ({
      ...hierarchyView(context, source),
      dataGuardGroup: source.objectType === 'ORACLE_DATA_GUARD_GROUP' ? { id: source.id } : null,
    }),
    sourceDatabaseName: source.name,
    sourceSnapshot: () => base && snapshotView(context, base),
    targetInstance: { id: server?.id, name: instance, physicalPath: [{ name: host }] },
    targetOracleHost: isRac ? null : server,
    targetOracleRac: isRac ? server : null,
  };
}

const listMounts =
  (types: string[]): Resolver =>
  (args: PageArguments, context) => {
    requires(context, 'VIEW_INVENTORY');
    const all = [...mounts(context.world).values()].filter(({ source }) => types.includes(source.objectType));
    return connection(all, args, (mount) => mountView(context, mount));
  };

const isNot = (_: Reference, { texts }: { texts: string[] }) => texts.includes('false');

/** Only london-01 has Oracle and Exchange servers. */
function listServers(context: Context, sample: string, args: PageArguments & { filter?: Filter }) {
  requires(context, 'VIEW_INVENTORY');
  const database = workloadNamed(context.world, sample);
  const all = ORACLE.includes(database.objectType)
    ? serversFor(database)
    : [database.location, 'exch-dr-01'].map(server);
  const wanted = filtered(all, args.filter, {
    IS_RELIC: isNot,
    IS_REPLICATED: isNot,
    CLUSTER_ID: (_, { texts }: { texts: string[] }) => texts.includes(database.cluster?.id ?? ''),
  });
  return connection(wanted, args, (one) => {
    const objectType = one.name === 'ora-rac' ? 'OracleRac' : 'OracleHost';
    const host = { ipAddresses: [`10.1.40.${11 + all.indexOf(one)}`] };
    return { ...one, __typename: objectType, objectType, host };
  });
}

export default definePart({
  fields: {
    workload: ({ objectType, location }) =>
      ORACLE.includes(objectType) && {
        physicalPath: [{ fid: server(location).id, name: location, objectType: 'OracleHost' }],
      },
  },
  queries: {
    mssqlRecoverableRanges: ranges(MSSQL),
    oracleRecoverableRanges: ranges(ORACLE),
    mssqlDatabaseLiveMounts: listMounts(MSSQL),
    oracleLiveMounts: listMounts(ORACLE),
    exchangeLiveMounts: listMounts(EXCHANGE),
    mssqlCompatibleInstances({ input }: { input: { id: string; recoveryType: string } }, context) {
      requires(context, 'VIEW_INVENTORY');
      const fits = ({ name }: Reference) => name !== CANNOT_MOUNT || !input.recoveryType.endsWith('MOUNT');
      const data = serversFor(databaseOf(context, MSSQL, input.id))
        .filter(fits)
        .map(({ id, name }) => {
          const [rootName, instance] = name.split('\\');
          return { id, name: instance, version: '16.0.4135.4', rootProperties: { rootName } };
        });
      return { data, hasMore: false };
    },
    oracleTopLevelDescendants: (args: PageArguments, context) => listServers(context, 'ORCLPROD', args),
    exchangeServers: (args: PageArguments, context) => listServers(context, 'MailboxDB01', args),
  },
  mutations: {
    restoreMssqlDatabase: restore(MSSQL, 'RESTORE_TO_ORIGIN'),
    instantRecoverOracleSnapshot: restore(ORACLE, 'INSTANT_RECOVER'),
    exportMssqlDatabase: exportCopy(MSSQL),
    exportOracleDatabase: exportCopy(ORACLE),
    createMssqlLiveMount: ({ input }: { input: Request }, context) =>
      startMount(context, read(context, MSSQL, input)),
    mountOracleDatabase: ({ input }: { input: Request }, context) =>
      startMount(context, read(context, ORACLE, input)),
    createExchangeMount(
      { input: { id, clusterUuid } }: { input: { id: string; clusterUuid: string } },
      context,
    ) {
      const snapshot = snapshotById(context.world, id);
      const { workload, takenAt } = found(
        snapshot?.workload.cluster?.id === clusterUuid && snapshot,
        'Snapshot',
        id,
      );
      const source = databaseOf(context, EXCHANGE, workload.id);
      return startMount(context, { source, name: source.name, pointAt: takenAt });
    },
    deleteMssqlLiveMount: unmount(MSSQL),
    deleteOracleMount: unmount(ORACLE),
    deleteExchangeSnapshotMount: unmount(EXCHANGE),
  },
});
