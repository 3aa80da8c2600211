import {
  connection,
  definePart,
  defineState,
  found,
  hierarchyView,
  invalid,
  pollRequest,
  requires,
  snapshotsOf,
  stableUuid,
} from '../../kit';
import type { Context, PageArguments, Resolver } from '../../kit';
import { onCluster } from '../../kit/backups';
import {
  backUpLogs,
  databaseOf,
  exportCopy,
  listMounts,
  listServers,
  ranges,
} from '../../kit/database-recovery';
import {
  recoverable,
  restore,
  run,
  server,
  serverOf,
  startMount,
  unmount,
} from '../../kit/database-recovery';
import { download } from '../data-protection/snapshot-changes';

const GROUP = 'ORACLE_DATA_GUARD_GROUP';
const ORACLE = ['OracleDatabase', GROUP];
const RAC = 'ora-rac';
const SERVERS = ['ora-test-01', RAC];
const PLUGGABLES = ['SALESPDB', 'HRPDB'];
const TABLESPACES = ['SYSTEM', 'SYSAUX', 'UNDOTBS1', 'USERS'];

interface Request {
  id: string;
  config: {
    recoveryPoint: { timestampMs?: number; snapshotId?: string };
    targetOracleHostOrRacId?: string;
    cloneDbName?: string;
    lmDbName?: string;
    pdbsToRestore?: string[];
    pdbsToClone?: string[];
    pdbsToLiveMount?: string[];
    tablespaceName?: string;
  };
}

interface LogUpdate {
  oracleUpdateCommon?: {
    hasLogConfigFromSla?: boolean;
    logBackupFrequencyInMinutes?: number;
    logRetentionHours?: number;
  };
}

const logUpdates = defineState(
  'Oracle log settings',
  () => new Map<string, LogUpdate['oracleUpdateCommon']>(),
);

const membersOf = ({ id, name }: { id: string; name: string }) =>
  Object.entries({ DR: 'PHYSICAL_STANDBY', MAIN: 'PRIMARY' }).map(([site, dbRole]) => ({
    __typename: 'OracleDatabase',
    id: stableUuid(id, dbRole),
    name,
    dbUniqueName: `${name}_${site}`,
    dbRole,
    isRelic: false,
  }));

const groupsOf = ({ world }: Context) =>
  [...world.workloads.values()].filter(({ objectType }) => objectType === GROUP);

const groupOf = (context: Context, id: string) =>
  groupsOf(context).find((group) => membersOf(group).some((member) => member.id === id));

/** Backups and recoveries name a member, and work on its group. */
function workloadIdOf(context: Context, id: string) {
  if (groupsOf(context).some((group) => group.id === id))
    throw invalid('Give a member of the Data Guard group');
  return groupOf(context, id)?.id ?? id;
}

const byMember =
  (resolve: Resolver): Resolver =>
  ({ input }: { input: { id: string } }, context) =>
    resolve({ input: { ...input, id: workloadIdOf(context, input.id) } } as never, context);

function read(context: Context, { id, config }: Request) {
  const source = databaseOf(context, ORACLE, workloadIdOf(context, id));
  const { snapshotId, timestampMs } = config.recoveryPoint;
  if (!snapshotId === !timestampMs) throw invalid('Give exactly one recovery point');
  for (const name of config.pdbsToRestore ?? config.pdbsToClone ?? config.pdbsToLiveMount ?? [])
    found(PLUGGABLES.includes(name), 'PDB', name);
  const snapshots = snapshotsOf(context.world, source);
  const time = timestampMs ?? snapshots.find((one) => one.id === snapshotId)?.takenAt;
  return {
    source,
    pointAt: recoverable(
      context.world,
      source,
      time,
      snapshots.map(({ takenAt }) => takenAt),
    ),
    server: serverOf(source, SERVERS, config.targetOracleHostOrRacId),
    name: config.cloneDbName ?? config.lmDbName ?? source.name,
  };
}

const byId =
  (type: string): Resolver =>
  ({ fid }: { fid: string }, context) => {
    requires(context, 'VIEW_INVENTORY');
    return hierarchyView(context, databaseOf(context, [type], fid));
  };

function updateLogs(context: Context, type: string, id: string, { oracleUpdateCommon }: LogUpdate) {
  requires(context, 'MANAGE_PROTECTION');
  const { name } = databaseOf(context, [type], id);
  const all = logUpdates(context.world);
  all.set(id, { ...all.get(id), ...oracleUpdateCommon });
  return { dbUniqueName: name };
}

const MINUTES: Record<string, number> = { MINUTES: 1, HOURS: 60, DAYS: 1440, WEEKS: 10_080 };

type Period = { duration: number; unit: string } | undefined;

const minutesOf = (period: Period) => (period ? period.duration * (MINUTES[period.unit] ?? 0) : 0);

export default definePart({
  fields: {
    workload: ({ id, name, objectType, location }, context) =>
      ORACLE.includes(objectType) && {
        physicalPath: [{ fid: server(location).id, name: location, objectType: 'OracleHost' }],
        pdbs: PLUGGABLES.map((name) => ({ name, openMode: 'READ_WRITE' })),
        tablespaces: TABLESPACES,
        dataGuardGroup: () => groupOf(context, id) ?? null,
        descendantConnection: (args: PageArguments) => connection(membersOf({ id, name }), args),
      },
  },
  queries: {
    oracleDatabaseAsyncRequestDetails: pollRequest,
    oracleDatabase: byId('OracleDatabase'),
    oracleDataGuardGroup: byId(GROUP),
    oracleRecoverableRanges: ranges(ORACLE),
    oracleDatabaseLogBackupConfig({ input: { id } }: { input: { id: string } }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { slaId } = databaseOf(context, ORACLE, id);
      const own = logUpdates(context.world).get(id);
      if (!own?.hasLogConfigFromSla)
        return {
          logBackupFrequencyMin: own?.logBackupFrequencyInMinutes ?? 30,
          logRetentionHours: own?.logRetentionHours ?? 720,
        };
      const config = context.world.slas.get(slaId)?.objectSpecificConfigs?.oracleConfig as
        Record<string, Period> | undefined;
      return {
        logBackupFrequencyMin: minutesOf(config?.frequency),
        logRetentionHours: minutesOf(config?.logRetention) / 60,
      };
    },
    oracleTopLevelDescendants: listServers('ORCLPROD', SERVERS, ({ name }) => {
      const objectType = name === RAC ? 'OracleRac' : 'OracleHost';
      return { __typename: objectType, objectType };
    }),
    oracleLiveMounts: listMounts(ORACLE, ({ source, server }, context) => ({
      status: 'AVAILABLE',
      isInstantRecovered: false,
      sourceDatabase: () => ({
        ...hierarchyView(context, source),
        dataGuardGroup: source.objectType === GROUP ? { id: source.id } : null,
      }),
      sourceDatabaseName: source.name,
      targetOracleHost: server.name === RAC ? null : server,
      targetOracleRac: server.name === RAC ? server : null,
    })),
  },
  mutations: {
    takeOnDemandOracleDatabaseSnapshot: byMember(onCluster(...ORACLE)),
    takeOnDemandOracleLogSnapshot: byMember(backUpLogs(ORACLE)),
    downloadOracleSnapshotFromLocationV2: download(/^Oracle/i, 'archive'),
    instantRecoverOracleSnapshot: ({ input }: { input: Request }, context) =>
      restore(context, 'INSTANT_RECOVER', read(context, input)),
    createOraclePdbRestore: ({ input }: { input: Request }, context) =>
      restore(context, 'RESTORE_TO_ORIGIN', read(context, input), input.config.pdbsToRestore?.join(', ')),
    exportOracleTablespace({ input }: { input: Request }, context) {
      const { tablespaceName: name = '' } = input.config;
      found(TABLESPACES.includes(name), 'Tablespace', name);
      return restore(context, 'RESTORE_TO_ORIGIN', read(context, input), name);
    },
    validateOracleDatabaseBackups({ input }: { input: Request }, context) {
      requires(context, 'MOUNT');
      const { source, server } = read(context, input);
      return run(context, source, `validation of the backups of ${source.name} on ${server.name}`);
    },
    exportOracleDatabase: ({ input }: { input: { request: Request } }, context) =>
      exportCopy(context, read(context, input.request)),
    mountOracleDatabase: ({ input }: { input: { request: Request } }, context) =>
      startMount(context, read(context, input.request)),
    deleteOracleMount: unmount(ORACLE),
    bulkUpdateOracleDatabases(
      { input }: { input: { bulkUpdateProperties: { ids: string[]; oracleUpdate: LogUpdate } } },
      context,
    ) {
      const { ids, oracleUpdate } = input.bulkUpdateProperties;
      return { responses: ids.map((id) => updateLogs(context, 'OracleDatabase', id, oracleUpdate)) };
    },
    updateOracleDataGuardGroup: (
      { input }: { input: { id: string; updateProperties: LogUpdate } },
      context,
    ) => updateLogs(context, GROUP, input.id, input.updateProperties),
  },
});
