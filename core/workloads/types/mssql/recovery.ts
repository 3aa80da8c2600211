import { mutation, pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { requestStatus } from '#core/engine/jobs/request-status';
import type { Destination, DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { range, rangeList, recoveryPoint } from '../../recovery/point-in-time';
import {
  clusterRecovery,
  describeDatabase,
  LOSES_LATER_CHANGES,
  readiness,
  serverIdsOf,
  unmountWith,
} from '../../kit/databases';

const restore = mutation('restoreMssqlDatabase', { input: 'RestoreMssqlDatabaseInput!' }, requestStatus);
const exportCopy = mutation('exportMssqlDatabase', { input: 'ExportMssqlDatabaseInput!' }, requestStatus);
const mount = mutation('createMssqlLiveMount', { input: 'CreateMssqlLiveMountInput!' }, requestStatus);
const unmount = mutation('deleteMssqlLiveMount', { input: 'DeleteMssqlLiveMountInput!' }, requestStatus);

const ranges = query(
  'mssqlRecoverableRanges',
  { input: 'GetMssqlDbRecoverableRangesInput!' },
  rangeList({ ...range, isMountAllowed: bool }),
);

const compatibleInstances = query(
  'mssqlCompatibleInstances',
  { input: 'GetCompatibleMssqlInstancesV1Input!', after: 'String' },
  { data: [{ ...named, rootProperties: { rootName: str } }], hasMore: bool, nextCursor: str },
);

const liveMounts = pagedQuery(
  'mssqlDatabaseLiveMounts',
  {},
  {
    fid: str,
    mountedDatabaseName: str,
    isReady: bool,
    creationDate: str,
    recoveryPoint: str,
    cluster: named,
    sourceDatabase: named,
    targetInstance: { ...named, physicalPath: [{ name: str }] },
  },
);

/** Nearly every instance is called MSSQLSERVER, so it goes by its host as well. */
const instanceName = (...parts: (string | null | undefined)[]) => present(parts).join('\\');

async function instances({ session, workload }: DestinationQuery): Promise<Destination[]> {
  const input = {
    id: workload.id,
    recoveryType: 'V1_GET_COMPATIBLE_MSSQL_INSTANCES_V1_REQUEST_RECOVERY_TYPE_EXPORT',
  } as const;
  const found: Destination[] = [];
  const cursors: string[] = [];
  for (;;) {
    const page = await session.api.send(compatibleInstances, { input, after: cursors.at(-1) });
    for (const { id, name, rootProperties } of present(page?.data ?? []))
      if (id) found.push({ id, name: instanceName(rootProperties?.rootName, name) || id });
    if (!page?.hasMore) return found;
    if (!page.nextCursor || cursors.includes(page.nextCursor))
      throw new RsctlError('failed', 'The console has more instances, but gave no new cursor to reach them.');
    cursors.push(page.nextCursor);
  }
}

/** Snapshots are listed under the dagId, but the ranges and every mutation take the database's own id. */
const pointOf = (order: RecoveryOrder) =>
  recoveryPoint(order, ({ session, workload }) => session.api.send(ranges, { input: { id: workload.id } }));

/** Where a copy goes: beside the original unless told otherwise. An availability group has no one instance. */
async function placeOfCopy(order: RecoveryOrder) {
  const name = order.inputs.name?.trim();
  if (!name) throw usageError('--name is required: the name of the new database.');
  const [own, other] = await serverIdsOf(order, ['MssqlInstance']);
  if (own && !other && order.inputs.instance === undefined) {
    const where = order.workload.reported.location ?? own;
    return { name, instanceId: own, where, facts: { Instance: `${where} (the original's)` } };
  }
  const instance = await order.requireDestination('instance');
  return { name, instanceId: instance.id, where: instance.name, facts: {} };
}

const leftRestoring = ({ options }: RecoveryOrder) =>
  options.finishRecovery === false ? ['The database will be left restoring, and cannot be used yet.'] : [];

export const mssqlRecovery: Recovery = {
  destinations: { instance: instances },
  restore: {
    takes: [],
    reserved: [],
    async plan(order) {
      const point = await pointOf(order);
      const config = { recoveryPoint: { date: iso(point.time) }, finishRecovery: true };
      return clusterRecovery(order, restore, { id: order.workload.id, config }, point, {
        facts: { Replaces: describeDatabase(order) },
        warnings: [LOSES_LATER_CHANGES, ...leftRestoring(order)],
      });
    },
  },
  export: {
    takes: ['name', 'instance', 'path'],
    reserved: ['targetInstanceId', 'targetDatabaseName'],
    async plan(order) {
      const { workload, inputs, options } = order;
      const point = await pointOf(order);
      const { name, instanceId, where, facts } = await placeOfCopy(order);
      const config = {
        recoveryPoint: { date: iso(point.time) },
        targetInstanceId: instanceId,
        targetDatabaseName: name,
        targetDataFilePath: inputs.path,
        targetLogFilePath: inputs.path,
        finishRecovery: true,
        allowOverwrite: false,
      };
      const overwrites = Boolean(options.allowOverwrite);
      const hasPath = inputs.path ?? options.targetDataFilePath ?? options.targetFilePaths;
      return clusterRecovery(order, exportCopy, { id: workload.id, config }, point, {
        ...(overwrites && {
          risk: 'destructive',
          summary: `Export ${workload.name} over ${name} on ${where}`,
        }),
        facts: {
          ...facts,
          Name: name,
          Folder: inputs.path,
          Replaces: overwrites ? `${name} on ${where}, if it exists` : undefined,
        },
        warnings: present([
          !hasPath && 'With no --path, the cluster decides where the files go, and may refuse.',
          ...leftRestoring(order),
        ]),
      });
    },
  },
  mount: {
    takes: ['name', 'instance'],
    reserved: ['targetInstanceId', 'mountedDatabaseName'],
    async plan(order) {
      const point = await pointOf(order);
      if (point.isMountAllowed === false)
        throw usageError('The cluster cannot live mount this point in time.', 'Use workload export.');
      const { name, instanceId, facts } = await placeOfCopy(order);
      const config = {
        recoveryPoint: { date: iso(point.time) },
        targetInstanceId: instanceId,
        mountedDatabaseName: name,
      };
      return clusterRecovery(order, mount, { id: order.workload.id, config }, point, {
        facts: { ...facts, Name: name },
      });
    },
  },
  liveMounts: {
    canForce: true,
    unmount: (order, force) => unmountWith(unmount, order, { force }),
    list: async ({ api }) =>
      (await api.all(liveMounts, {})).map(({ targetInstance: instance, ...row }) => ({
        id: row.fid,
        name: row.mountedDatabaseName,
        source: row.sourceDatabase,
        cluster: row.cluster,
        host: instance && {
          id: instance.id,
          name: instanceName(instance.physicalPath?.[0]?.name, instance.name),
        },
        status: readiness(row.isReady),
        mountedAt: row.creationDate,
        recoveryPointAt: row.recoveryPoint,
      })),
  },
};
