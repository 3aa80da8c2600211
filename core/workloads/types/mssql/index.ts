import { query } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { RsctlError } from '#core/base/errors';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, clusterLogBackup, nestedConfig, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { destination, name, overwrite, path } from '../../kit/options';

const instance = destination('instance', 'The SQL Server instance to put it on');

/** Where a copy and its files go. */
export const COPY = {
  name,
  instance,
  path,
  logPath: { ...path, help: "The folder for the copy's log files (default: --path)" },
  move: {
    type: 'text',
    many: true,
    isPlace: true,
    isUnique: true,
    help: 'LOGICAL=PATH: a folder for one file, or its whole path if that ends in .mdf, .ndf or .ldf',
  },
} as const;

export const OPTIONS = { restore: {}, export: { ...COPY, overwrite }, mount: { name, instance } };

const mssqlDagId = query('mssqlDatabase', { fid: 'UUID!' }, { dagId: str });

export default [
  {
    objectType: 'Mssql',
    word: 'mssql',
    label: 'SQL Server DB',
    area: ['mssql', 'SQL Server'],
    category: 'data_center',
    segment: 'MssqlDatabase',
    mountsTab: 'MSSQL_DATABASE',
    also: ['MSSQL_DATABASE', 'sql-server'],
    slaType: 'MSSQL_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandMssqlBackup', 'CreateOnDemandMssqlBackupInput!', nestedConfig),
    logBackup: clusterLogBackup('takeMssqlLogBackup', 'TakeMssqlLogBackupInput!'),
    database: async () => (await import('./database')).database,
    poll: pollByInput('mssqlJobStatus', 'GetMssqlAsyncRequestStatusInput!'),
    async snapshotOwner({ api }, fid) {
      const dagId = (await api.send(mssqlDagId, { fid }))?.dagId;
      if (!dagId)
        throw new RsctlError('failed', "The console did not say where this database's snapshots are.");
      return dagId;
    },
    fields: ownFields({
      graphqlType: 'MssqlDatabase',
      hasRelicFlag: true,
      details: {
        effectiveSlaDomain: {
          objectSpecificConfigs: { mssqlConfig: { logRetention: { duration: num, unit: str } } },
        },
      },
      read: (database) => ({
        logRetention: database.effectiveSlaDomain?.objectSpecificConfigs?.mssqlConfig?.logRetention,
      }),
    }),
    containers: { logical: 'MssqlAvailabilityGroup MssqlInstance', physical: 'MssqlHost' },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload export SalesDB --at latest --name SalesTest --path D:/Data --log-path L:/Logs --overwrite --yes --wait',
    ]),
    snapshotDownloads: async () => (await import('./downloads')).downloads,
  },
] satisfies WorkloadType[];
