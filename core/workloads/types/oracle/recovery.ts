import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { change } from '#core/model/action';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { describeDatabase, LOSES_LATER_CHANGES, range, rangeList, serverIdsOf } from '../../kit/databases';
import { databaseOf } from './data-guard';
import type { OPTIONS } from './index';
import { pluggablesOf, pointOf, restoreParts } from './parts';

const restore = clusterRequest('instantRecoverOracleSnapshot', 'InstantRecoverOracleSnapshotInput!');
const exportCopy = clusterRequest('exportOracleDatabase', 'ExportOracleDatabaseInput!');
const mount = clusterRequest('mountOracleDatabase', 'MountOracleDatabaseInput!');
const validate = clusterRequest('validateOracleDatabaseBackups', 'ValidateOracleDatabaseBackupsInput!');
const unmount = clusterRequest('deleteOracleMount', 'DeleteOracleMountInput!');

const ranges = query(
  'oracleRecoverableRanges',
  { input: 'GetOracleDbRecoverableRangesInput!' },
  rangeList(range),
);

const servers = pagedQuery(
  'oracleTopLevelDescendants',
  { typeFilter: '[HierarchyObjectTypeEnum!]', filter: '[Filter!]' },
  { ...named, objectType: str },
);

const liveMounts = pagedQuery(
  'oracleLiveMounts',
  {},
  {
    id: str,
    mountedDatabaseName: str,
    sourceDatabaseName: str,
    status: str,
    isInstantRecovered: bool,
    creationDate: str,
    cluster: named,
    sourceDatabase: { ...named, dataGuardGroup: { id: str } },
    targetOracleHost: named,
    targetOracleRac: named,
  },
);

const SERVER_TYPES = ['OracleHost', 'OracleRac'] as const;

/** Each of these would carry the recovery past the point that was confirmed. */
const MOVES_THE_POINT = ['shouldRecoverToLatestFromRedo', 'shouldRestoreWithExactTime'];

/** Under its own name on its own host, a copy takes the place of the original. */
async function copyOf(order: RecoveryOrder<typeof OPTIONS.mount>, folder?: string) {
  const { workload, inputs, options } = order;
  if (inputs.item && (options.pdbsToClone ?? options.pdbsToLiveMount))
    throw usageError('--item and pluggable databases in --input cannot be used together.');
  const point = await pointOf(order);
  const host = await order.requireDestination('host');
  const name = inputs.name?.trim() || undefined;
  const keepsName =
    !name || name.toLowerCase() === workload.name.toLowerCase() || options.shouldAllowRenameToSource;
  const own = keepsName ? await serverIdsOf(order, SERVER_TYPES) : undefined;
  const isOfRac = (await serverIdsOf(order, ['OracleRac'])).length > 0;
  const mayReplace = own !== undefined && (own.length === 0 || own.includes(host.id));
  const pluggables = await pluggablesOf(order, inputs.item);
  const { id, facts } = await databaseOf(order);
  return {
    id,
    name,
    pdbs: pluggables?.names,
    config: { ...point, targetOracleHostOrRacId: host.id },
    spec: {
      risk: mayReplace ? ('destructive' as const) : undefined,
      facts: {
        ...facts,
        Name: name ?? workload.name,
        Folder: folder,
        'Pluggable databases': pluggables?.names.join(', '),
        Replaces: mayReplace ? `${workload.name} on ${host.name}, if it exists` : undefined,
      },
      warnings: present([
        ...(pluggables?.warnings ?? []),
        mayReplace && 'This may overwrite the original. For a copy, give another --name or --host.',
        // A Data Guard group may have members of both kinds.
        workload.objectType === 'OracleDatabase' &&
          isOfRac !== (host.location === 'RAC') &&
          'A RAC database goes to a RAC, and a standalone one to a host, so the cluster may refuse this.',
      ]),
    },
  };
}

/** The console has one list for both types, so each takes its own share. */
const mountsOf = ({ ofDataGuard }: { ofDataGuard: boolean }): LiveMounts => ({
  canForce: true,
  async unmount(order, force) {
    const planned = change(unmount, { input: { id: order.mount.id, force } }, await mountJob(order));
    const rows = await order.session.api.all(liveMounts, {});
    if (!rows.find(({ id }) => id === order.mount.id)?.isInstantRecovered) return planned;
    const warning = 'This mount is an instant recovery: the restored database itself may still run from it.';
    return { ...planned, risk: 'destructive', warnings: [...(planned.warnings ?? []), warning] };
  },
  list: async ({ api }) =>
    (await api.all(liveMounts, {}))
      .filter((row) => Boolean(row.sourceDatabase?.dataGuardGroup) === ofDataGuard)
      .map((row) => ({
        id: row.id,
        name: row.mountedDatabaseName || row.sourceDatabaseName,
        source: row.sourceDatabase ?? { name: row.sourceDatabaseName },
        cluster: row.cluster,
        host: row.targetOracleHost ?? row.targetOracleRac,
        status: row.status,
        mountedAt: row.creationDate,
        // The console names only the snapshot, and logs may have been replayed on top of it.
        recoveryPointAt: undefined,
      })),
});

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: {
    host: async ({ session, workload }) =>
      (await session.api.all(servers, { typeFilter: SERVER_TYPES, filter: onClusterOf(workload) })).flatMap(
        ({ id, name, objectType }) =>
          id ? [{ id, name: name ?? id, location: objectType === 'OracleRac' ? 'RAC' : undefined }] : [],
      ),
  },
  logRanges: ({ api }, { id }) => api.send(ranges, { input: { id } }),
  restore: {
    reserved: [...MOVES_THE_POINT, 'pdbsToRestore', 'tablespaceName', 'auxiliaryDestinationPath'],
    async plan(order) {
      const partial = await restoreParts(order);
      if (partial) return partial;
      const config = await pointOf(order);
      const { id, facts } = await databaseOf(order);
      const job = await recoveryJob(order, {
        facts: { ...facts, Replaces: describeDatabase(order) },
        warnings: [
          LOSES_LATER_CHANGES,
          'This is an instant recovery: the database runs from a live mount until you move its files.',
        ],
      });
      return change(restore, { input: { id, config } }, job);
    },
  },
  export: {
    optionsAt: 'input.request.config',
    reserved: [...MOVES_THE_POINT, 'targetOracleHostOrRacId', 'cloneDbName', 'restoreFilesPath'],
    async plan(order) {
      const { id, name, pdbs, config, spec } = await copyOf(order, order.inputs.path);
      const request = {
        id,
        config: { ...config, cloneDbName: name, pdbsToClone: pdbs, restoreFilesPath: order.inputs.path },
      };
      return change(exportCopy, { input: { request } }, await recoveryJob(order, spec));
    },
  },
  mount: {
    optionsAt: 'input.request.config',
    reserved: [...MOVES_THE_POINT, 'targetOracleHostOrRacId', 'lmDbName'],
    async plan(order) {
      const { id, name, pdbs, config, spec } = await copyOf(order);
      const request = { id, config: { ...config, lmDbName: name, pdbsToLiveMount: pdbs } };
      return change(mount, { input: { request } }, await recoveryJob(order, spec));
    },
  },
  validate: {
    reserved: ['targetOracleHostOrRacId'],
    async plan(order) {
      const point = await pointOf(order);
      const config = { ...point, targetOracleHostOrRacId: (await order.requireDestination('host')).id };
      const { id, facts } = await databaseOf(order);
      return change(validate, { input: { id, config } }, await recoveryJob(order, { facts }));
    },
  },
  liveMounts: mountsOf({ ofDataGuard: false }),
};

export const dataGuardRecovery = { ...recovery, liveMounts: mountsOf({ ofDataGuard: true }) };
