import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { sameName } from '#core/base/choose';
import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { change } from '#core/model/action';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import {
  describeDatabase,
  LOSES_LATER_CHANGES,
  range,
  rangeList,
  readiness,
  serverIdsOf,
} from '../../kit/databases';
import { placeFiles } from './files';
import type { OPTIONS } from './index';
import { instanceName, instances } from './instances';

const restore = clusterRequest('restoreMssqlDatabase', 'RestoreMssqlDatabaseInput!');
const exportCopy = clusterRequest('exportMssqlDatabase', 'ExportMssqlDatabaseInput!');
const mount = clusterRequest('createMssqlLiveMount', 'CreateMssqlLiveMountInput!');
const unmount = clusterRequest('deleteMssqlLiveMount', 'DeleteMssqlLiveMountInput!');

const ranges = query(
  'mssqlRecoverableRanges',
  { input: 'GetMssqlDbRecoverableRangesInput!' },
  rangeList({ ...range, isMountAllowed: bool }),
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

/** Where a copy goes: beside the original unless told otherwise. An availability group has no one instance. */
async function placeOfCopy(order: RecoveryOrder<typeof OPTIONS.mount>) {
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

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { instance: instances },
  // Snapshots are listed under the dagId, but the ranges and every mutation take the database's own id.
  logRanges: ({ api }, { id }) => api.send(ranges, { input: { id } }),
  restore: {
    reserved: [],
    async plan(order) {
      const point = await order.pointInTime();
      const config = { recoveryPoint: { date: iso(point.time) }, finishRecovery: true };
      const job = await recoveryJob(order, {
        facts: { Replaces: describeDatabase(order) },
        warnings: [LOSES_LATER_CHANGES, ...leftRestoring(order)],
      });
      return change(restore, { input: { id: order.workload.id, config } }, job);
    },
  },
  export: {
    reserved: ['targetInstanceId', 'targetDatabaseName'],
    async plan(order) {
      const { workload, inputs, options } = order;
      const point = await order.pointInTime();
      const { name, instanceId, where, facts } = await placeOfCopy(order);
      if (inputs.move && options.targetFilePaths)
        throw usageError('--move and targetFilePaths in --input cannot be used together.');
      const overwrites = Boolean(options.allowOverwrite ?? inputs.overwrite);
      const own =
        overwrites && sameName(name, workload.name) && (await serverIdsOf(order, ['MssqlInstance']));
      const mayBeOriginal = own && (own.length === 0 || own.includes(instanceId));
      // A nightly job that has lost its --instance must not overwrite production.
      if (mayBeOriginal && own.length > 0 && inputs.overwrite)
        throw usageError(
          `--overwrite would replace the original: ${workload.name} on ${where}.`,
          'For a copy, give another --name or --instance. To replace the original, use workload restore.',
        );
      const files = await placeFiles(order.session, workload, inputs, () => point.time);
      const config = {
        recoveryPoint: { date: iso(point.time) },
        targetInstanceId: instanceId,
        targetDatabaseName: name,
        ...files.config,
        finishRecovery: true,
        allowOverwrite: inputs.overwrite ?? false,
      };
      const hasPath = inputs.path ?? inputs.move ?? options.targetDataFilePath ?? options.targetFilePaths;
      const job = await recoveryJob(order, {
        ...(overwrites && {
          risk: 'destructive',
          summary: `Export ${workload.name} over ${name} on ${where}`,
        }),
        facts: {
          ...facts,
          Name: name,
          ...files.facts,
          Replaces: overwrites ? `${name} on ${where}, if it exists` : undefined,
        },
        warnings: present([
          mayBeOriginal && 'This may overwrite the original. For a copy, give another --name or --instance.',
          !hasPath && 'With no --path, the cluster decides where the files go, and may refuse.',
          ...leftRestoring(order),
        ]),
      });
      return change(exportCopy, { input: { id: workload.id, config } }, job);
    },
  },
  mount: {
    reserved: ['targetInstanceId', 'mountedDatabaseName'],
    async plan(order) {
      const point = await order.pointInTime();
      if (point.isMountAllowed === false)
        throw usageError('The cluster cannot live mount this point in time.', 'Use workload export.');
      const { name, instanceId, facts } = await placeOfCopy(order);
      const config = {
        recoveryPoint: { date: iso(point.time) },
        targetInstanceId: instanceId,
        mountedDatabaseName: name,
      };
      const job = await recoveryJob(order, {
        facts: { ...facts, Name: name },
      });
      return change(mount, { input: { id: order.workload.id, config } }, job);
    },
  },
  liveMounts: {
    canForce: true,
    unmount: async (order, force) =>
      change(unmount, { input: { id: order.mount.id, force } }, await mountJob(order)),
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
