import { iso } from '#core/base/clock';
import { definePart, defineState, found, invalid, pollRequest, requires, slaById } from '../../kit';
import { snapshotsOf, workloadById, type Context, type Workload } from '../../kit';
import { onCluster } from '../../kit/backups';
import {
  backUpLogs,
  databaseOf,
  exportCopy,
  listMounts,
  ranges,
  recoverable,
} from '../../kit/database-recovery';
import { restore, server, serverOf, startMount, unmount } from '../../kit/database-recovery';

export const MSSQL = ['Mssql'];

/** An instance that takes exports only. */
const CANNOT_MOUNT = 'sql-02\\MSSQLSERVER';

export const INSTANCES = [CANNOT_MOUNT, 'sql-02\\REPORTING'];

interface LogUpdate {
  hasLogConfigFromSla?: boolean;
  logBackupFrequencyInSeconds?: number;
  logRetentionHours?: number;
}

const ownLogs = defineState('SQL Server log schedules', () => new Map<string, LogUpdate>());

/** The databases whose log backups follow their SLA. An assignment alone does not put one here. */
const following = defineState('SQL Server log settings', () => new Set<string>());

interface Properties {
  ids: string[];
  mssqlSlaPatchProperties?: {
    configuredSlaDomainId?: string;
    mssqlSlaRelatedProperties?: { hasLogConfigFromSla?: boolean };
  };
}

/** A backup ends a little before the cluster dates its snapshot. */
export const BACKUP_END_LEAD = 41_250;

interface Request {
  id: string;
  config: {
    recoveryPoint: { date?: string };
    targetInstanceId?: string;
    targetDatabaseName?: string;
    mountedDatabaseName?: string;
    targetFilePaths?: { logicalName: string }[];
    allowOverwrite?: boolean;
  };
}

interface Update {
  databaseId: string;
  updateProperties: { mssqlSlaRelatedProperties?: LogUpdate };
}

const filesOf = ({ name }: Workload) =>
  [
    [name, 'DATA', 'D:\\Data', 'mdf'],
    [`${name}_archive`, 'DATA', 'D:\\Data', 'ndf'],
    [`${name}_log`, 'LOG', 'L:\\Logs', 'ldf'],
  ].map(([logicalName, type, originalPath, ending]) => ({
    logicalName,
    fileType: `MSSQL_DATABASE_FILE_TYPE_${type}`,
    originalPath,
    originalName: `${logicalName}.${ending}`,
  }));

function read(context: Context, { id, config }: Request) {
  const source = databaseOf(context, MSSQL, id);
  const ends = snapshotsOf(context.world, source).map(({ takenAt }) => takenAt - BACKUP_END_LEAD);
  for (const { logicalName } of config.targetFilePaths ?? [])
    found(
      filesOf(source).some((file) => file.logicalName === logicalName),
      'File',
      logicalName,
    );
  return {
    source,
    pointAt: recoverable(context.world, source, Date.parse(config.recoveryPoint.date ?? ''), ends),
    server: serverOf(source, INSTANCES, config.targetInstanceId),
    name: config.targetDatabaseName ?? config.mountedDatabaseName ?? source.name,
  };
}

export default definePart({
  fields: {
    workload: ({ id, objectType }, { world }) =>
      objectType === 'Mssql' && {
        hasLogConfigFromSla: () => following(world).has(id),
        copyOnly: false,
        hostLogRetention: 0,
        recoveryModel: 'FULL',
        logBackupFrequencyInSeconds: () => ownLogs(world).get(id)?.logBackupFrequencyInSeconds ?? 1800,
        logBackupRetentionInHours: () => ownLogs(world).get(id)?.logRetentionHours ?? 72,
      },
    snapshot: ({ workload, takenAt }) =>
      workload.objectType === 'Mssql' && {
        mssqlAppMetadata: { endBackupTimestampMs: takenAt - BACKUP_END_LEAD },
      },
  },
  queries: {
    mssqlJobStatus: pollRequest,
    mssqlRecoverableRanges: ranges(MSSQL),
    allMssqlDatabaseRestoreFiles({ input: { id, time } }: { input: { id: string; time?: string } }, context) {
      requires(context, 'VIEW_INVENTORY');
      return { items: filesOf(read(context, { id, config: { recoveryPoint: { date: time } } }).source) };
    },
    mssqlDatabaseLiveMounts: listMounts(MSSQL, ({ server: { id, name }, pointAt }) => {
      const [host, instance] = name.split('\\');
      return {
        recoveryPoint: iso(pointAt),
        targetInstance: { id, name: instance, physicalPath: [{ name: host }] },
      };
    }),
    mssqlCompatibleInstances({ input }: { input: { id: string; recoveryType: string } }, context) {
      requires(context, 'VIEW_INVENTORY');
      const data = [...new Set([databaseOf(context, MSSQL, input.id).location, ...INSTANCES])]
        .filter((name) => name !== CANNOT_MOUNT || !input.recoveryType.endsWith('MOUNT'))
        .map((name) => {
          const [rootName, instance] = name.split('\\');
          return {
            id: server(name).id,
            name: instance,
            version: '16.0.4135.4',
            rootProperties: { rootName },
          };
        });
      return { data, hasMore: false };
    },
  },
  mutations: {
    createOnDemandMssqlBackup: onCluster('Mssql'),
    takeMssqlLogBackup: backUpLogs(MSSQL),
    restoreMssqlDatabase: ({ input }: { input: Request }, context) =>
      restore(context, 'RESTORE_TO_ORIGIN', read(context, input)),
    exportMssqlDatabase: ({ input }: { input: Request }, context) =>
      exportCopy(context, read(context, input), input.config.allowOverwrite),
    createMssqlLiveMount({ input }: { input: Request }, context) {
      const copy = read(context, input);
      if (copy.server.name === CANNOT_MOUNT) throw invalid(`${CANNOT_MOUNT} cannot take a live mount`);
      return startMount(context, copy);
    },
    deleteMssqlLiveMount: unmount(MSSQL),
    bulkUpdateMssqlDbs(
      { input }: { input: { clusterUuid: string; dbsUpdateProperties: Update[] } },
      context,
    ) {
      requires(context, 'MANAGE_PROTECTION');
      const { world } = context;
      for (const { databaseId: id } of input.dbsUpdateProperties)
        found(databaseOf(context, MSSQL, id).cluster?.id === input.clusterUuid, 'Database', id);
      const items = input.dbsUpdateProperties.map(({ databaseId: id, updateProperties }) => {
        const update = updateProperties.mssqlSlaRelatedProperties;
        ownLogs(world).set(id, { ...ownLogs(world).get(id), ...update });
        if (update?.hasLogConfigFromSla) following(world).add(id);
        else if (update?.hasLogConfigFromSla === false) following(world).delete(id);
        return { isLocal: true };
      });
      return { items };
    },
    assignMssqlSlaDomainPropertiesAsync({ input }: { input: { updateInfo: Properties } }, context) {
      requires(context, 'MANAGE_PROTECTION');
      const { world } = context;
      const { ids, mssqlSlaPatchProperties: patch } = input.updateInfo;
      const sla = slaById(world, patch?.configuredSlaDomainId ?? '');
      const databases = ids
        .map((id) => workloadById(world, id))
        .map((one) => found(one.objectType === 'Mssql' && one, 'Database', one.id));
      for (const database of databases) {
        Object.assign(database, { slaId: sla.id, slaAssignment: 'Direct' });
        if (patch?.mssqlSlaRelatedProperties?.hasLogConfigFromSla) following(world).add(database.id);
        else following(world).delete(database.id);
      }
      return {
        items: ids.map((objectId) => ({
          objectId,
          pendingSlaDomainId: sla.id,
          pendingSlaDomainName: sla.name,
        })),
      };
    },
  },
});
