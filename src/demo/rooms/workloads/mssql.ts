import { definePart, defineState, found, pollRequest, requires, slaById, workloadById } from '../../kit';
import { onCluster } from '../../kit/backups';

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

export default definePart({
  fields: {
    workload: ({ id, objectType }, { world }) =>
      objectType === 'Mssql' && {
        hasLogConfigFromSla: () => following(world).has(id),
        copyOnly: false,
        hostLogRetention: 0,
        logBackupRetentionInHours: 72,
      },
    snapshot: ({ workload, takenAt }) =>
      workload.objectType === 'Mssql' && {
        mssqlAppMetadata: { endBackupTimestampMs: takenAt - BACKUP_END_LEAD },
      },
  },
  queries: {
    mssqlJobStatus: pollRequest,
  },
  mutations: {
    createOnDemandMssqlBackup: onCluster('Mssql'),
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
