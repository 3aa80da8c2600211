import { iso, SECOND } from '#core/base/clock';
import { usageError } from '#core/base/errors';
import { pagedQuery, query } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { RecoveryOrder } from '../../declaration/recovery';
import type { Workload } from '../../declaration/workload';
import { told } from '../../kit/database-copies';

const fid = { fid: 'UUID!' } as const;
const tableById = query('cassandraColumnFamily', fid, {
  clusterUuid: str,
  keyspace: { name: str },
  source: named,
});
const versions = pagedQuery(
  'cassandraColumnFamily',
  fid,
  { id: str, version: str, expirationTime: str, slaDomain: named },
  { inside: { field: 'snapshots', arguments: [] } },
);
const range = query(
  'cassandraColumnFamilyRecoverableRange',
  { input: 'GetMosaicRecoverableRangeInput!' },
  { data: { earliestTimestamp: str, latestTimestamp: str } },
);

/** These calls go by names, not ids. */
export async function tableOf({ api }: Session, { id, name }: Workload) {
  const table = await api.send(tableById, { fid: id });
  const what = `where ${name} is`;
  return {
    clusterUuid: told(table?.clusterUuid, what),
    keyspace: told(table?.keyspace?.name, what),
    source: told(table?.source?.name, what),
  };
}

/** The schema only calls it a timestamp, so both seconds and a date are taken. */
const timeOf = (text: string) => (/^\d+$/.test(text) ? Number(text) * SECOND : Date.parse(text));

export async function rangeOf(session: Session, workload: Workload) {
  const { clusterUuid, keyspace, source } = await tableOf(session, workload);
  const recoveryRangeRequestData = { sourceName: source, databaseName: keyspace, tableName: workload.name };
  const data = (await session.api.send(range, { input: { clusterUuid, recoveryRangeRequestData } }))?.data;
  const [begin, end] = [timeOf(data?.earliestTimestamp ?? ''), timeOf(data?.latestTimestamp ?? '')];
  return begin <= end ? { begin, end } : undefined;
}

export const snapshotsOf = async ({ api }: Session, id: string) =>
  (await api.all(versions, { fid: id })).map((row) => ({
    id: told(row.id, 'which id a snapshot has'),
    date: told(row.version, 'when a snapshot was taken'),
    expirationDate: row.expirationTime,
    slaDomain: row.slaDomain,
  }));

export async function timeToRecover(order: RecoveryOrder): Promise<number> {
  const { session, workload, inputs } = order;
  const { snapshot, at }: { snapshot?: string; at?: number } = inputs;
  if ((snapshot === undefined) === (at === undefined))
    throw usageError('Choose a recovery point with either --snapshot <id|latest> or --at <time>.');
  if (at !== undefined) {
    const span = await rangeOf(session, workload);
    if (!span || at < span.begin || at > span.end)
      throw usageError(
        `No backup of ${workload.name} covers that time.`,
        span && `Choose one from ${iso(span.begin)} to ${iso(span.end)}.`,
      );
    return at;
  }
  return Date.parse((await order.unmarkedSnapshot()).date);
}
