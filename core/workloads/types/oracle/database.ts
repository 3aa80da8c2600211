import { mutation, query } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { DatabasePart, DatabaseSupport } from '../../declaration/database';
import type { Workload } from '../../declaration/workload';
import { secondsOf } from '../../kit/databases';
import { isGroup } from './data-guard';

const contents = { pdbs: [{ name: str, openMode: str }], tablespaces: [str] };
const ofDatabase = query('oracleDatabase', { fid: 'UUID!' }, contents);
const ofGroup = query('oracleDataGuardGroup', { fid: 'UUID!' }, contents);

const settings = query(
  'oracleDatabaseLogBackupConfig',
  { input: 'OracleDbInput!' },
  { logBackupFrequencyMin: num, logRetentionHours: num },
);

const detail = { dbUniqueName: str };
const update = mutation(
  'bulkUpdateOracleDatabases',
  { input: 'BulkUpdateOracleDatabasesInput!' },
  { responses: [detail] },
);
const updateGroup = mutation(
  'updateOracleDataGuardGroup',
  { input: 'UpdateOracleDataGuardGroupInput!' },
  detail,
);

export async function partsOf({ api }: Session, workload: Workload): Promise<DatabasePart[]> {
  const found = await api.send(isGroup(workload) ? ofGroup : ofDatabase, { fid: workload.id });
  return [
    ...present(found?.pdbs ?? []).flatMap(({ name, openMode }) =>
      name ? [{ name, kind: 'PLUGGABLE_DATABASE', status: openMode } as const] : [],
    ),
    ...present(found?.tablespaces ?? []).map((name) => ({ name, kind: 'TABLESPACE' }) as const),
  ];
}

export const database: DatabaseSupport = {
  parts: partsOf,
  logs: {
    slaConfig: 'oracleConfig',
    async read({ api }, { id, name }) {
      const own = await api.send(settings, { input: { id } });
      if (!own) throw new RsctlError('failed', `The console did not say which log settings ${name} has.`);
      return {
        frequencySeconds: secondsOf(own.logBackupFrequencyMin, 60),
        retentionSeconds: secondsOf(own.logRetentionHours, 3600),
        notes: present([
          own.logRetentionHours === 0 && 'The retention is that of its host or RAC.',
          own.logRetentionHours === -1 && 'Logs are deleted at once.',
        ]),
      };
    },
    set(workload, { followsSla, frequencySeconds, retentionSeconds }, spec) {
      if (frequencySeconds === 0)
        throw usageError(`${workload.name}: --frequency must be a minute or more for Oracle.`);
      const { id } = workload;
      const properties = {
        oracleUpdateCommon: {
          hasLogConfigFromSla: followsSla,
          logBackupFrequencyInMinutes: frequencySeconds && frequencySeconds / 60,
          logRetentionHours: retentionSeconds && retentionSeconds / 3600,
        },
      };
      return isGroup(workload)
        ? change(updateGroup, { input: { id, updateProperties: properties } }, spec)
        : change(update, { input: { bulkUpdateProperties: { ids: [id], oracleUpdate: properties } } }, spec);
    },
  },
};
