import { mutation, query } from '#core/console/api/operation';
import { bool, num, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { DatabaseSupport } from '../../declaration/database';
import { clusterIdOf } from '../../kit/cluster';
import { secondsOf } from '../../kit/databases';
import { filesOf } from './files';

const settings = query(
  'mssqlDatabase',
  { fid: 'UUID!' },
  {
    hasLogConfigFromSla: bool,
    logBackupFrequencyInSeconds: num,
    logBackupRetentionInHours: num,
    recoveryModel: str,
    copyOnly: bool,
  },
);

const update = mutation(
  'bulkUpdateMssqlDbs',
  { input: 'BulkUpdateMssqlDbsInput!' },
  { items: [{ isLocal: bool }] },
);

export const database: DatabaseSupport = {
  files: filesOf,
  logs: {
    slaConfig: 'mssqlConfig',
    async read({ api }, { id, name }) {
      const own = await api.send(settings, { fid: id });
      if (!own) throw new RsctlError('failed', `The console did not say which log settings ${name} has.`);
      const { logBackupFrequencyInSeconds: frequency, logBackupRetentionInHours: retention } = own;
      const followsSla = frequency === -2 || own.hasLogConfigFromSla;
      return {
        followsSla,
        frequencySeconds: frequency === 0 ? 0 : secondsOf(frequency, 1),
        retentionSeconds: secondsOf(retention, 3600),
        notes: present([
          !followsSla && frequency === -1 && "The frequency is the cluster's default.",
          !followsSla && retention === -1 && 'Logs are kept until the snapshots before them expire.',
          !followsSla && retention === -2 && "The retention is the cluster's default.",
          !followsSla && retention === -3 && "The retention is the SLA domain's.",
          own.recoveryModel?.toUpperCase() === 'SIMPLE' &&
            'In the simple recovery model, logs cannot be backed up.',
          own.copyOnly && 'It is copy-only, so its logs are not backed up.',
        ]),
        recoveryModel: own.recoveryModel,
        isCopyOnly: own.copyOnly,
      };
    },
    set(workload, { followsSla, frequencySeconds, retentionSeconds }, spec) {
      const mssqlSlaRelatedProperties = {
        hasLogConfigFromSla: followsSla,
        logBackupFrequencyInSeconds: frequencySeconds,
        logRetentionHours: retentionSeconds && retentionSeconds / 3600,
      };
      const dbsUpdateProperties = [
        { databaseId: workload.id, updateProperties: { mssqlSlaRelatedProperties } },
      ];
      return change(update, { input: { clusterUuid: clusterIdOf(workload), dbsUpdateProperties } }, spec);
    },
  },
};
