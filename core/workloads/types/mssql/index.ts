import { query } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { RsctlError } from '#core/base/errors';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, nestedConfig, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { destination, name, path } from '../../kit/options';

const instance = destination('instance', 'The SQL Server instance to put it on');

export const OPTIONS = { restore: {}, export: { name, instance, path }, mount: { name, instance } };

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
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery),
    snapshotDownloads: async () => (await import('./downloads')).downloads,
  },
] satisfies WorkloadType[];
