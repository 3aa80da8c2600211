import { mutation, pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { requestStatus } from '#core/engine/jobs/request-status';
import { onClusterOf } from '../../kit/destinations';
import type { LiveMounts } from '../../declaration/live-mount';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { range, rangeList, recoveryPoint } from '../../recovery/point-in-time';
import {
  clusterRecovery,
  describeDatabase,
  LOSES_LATER_CHANGES,
  serverIdsOf,
  unmountWith,
} from '../../kit/databases';

const restore = mutation(
  'instantRecoverOracleSnapshot',
  { input: 'InstantRecoverOracleSnapshotInput!' },
  requestStatus,
);
const exportCopy = mutation('exportOracleDatabase', { input: 'ExportOracleDatabaseInput!' }, requestStatus);
const mount = mutation('mountOracleDatabase', { input: 'MountOracleDatabaseInput!' }, requestStatus);
const unmount = mutation('deleteOracleMount', { input: 'DeleteOracleMountInput!' }, requestStatus);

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

async function pointOf(order: RecoveryOrder) {
  const point = await recoveryPoint(order, ({ session, workload }) =>
    session.api.send(ranges, { input: { id: workload.id } }),
  );
  const { snapshotId, time } = point;
  return { ...point, config: { recoveryPoint: snapshotId ? { snapshotId } : { timestampMs: time } } };
}

/** Under its own name on its own host, a copy takes the place of the original. */
async function copyOf(order: RecoveryOrder, nameKey: 'cloneDbName' | 'lmDbName') {
  const { workload, inputs, options } = order;
  const point = await pointOf(order);
  const host = await order.requireDestination('host');
  const name = inputs.name?.trim() || undefined;
  const keepsName =
    !name || name.toLowerCase() === workload.name.toLowerCase() || options.shouldAllowRenameToSource;
  const own = keepsName ? await serverIdsOf(order, SERVER_TYPES) : undefined;
  const mayReplace = own !== undefined && (own.length === 0 || own.includes(host.id));
  return {
    point,
    config: { ...point.config, targetOracleHostOrRacId: host.id, [nameKey]: name },
    spec: {
      risk: mayReplace ? ('destructive' as const) : undefined,
      facts: {
        Name: name ?? workload.name,
        Folder: inputs.path,
        Replaces: mayReplace ? `${workload.name} on ${host.name}, if it exists` : undefined,
      },
      warnings: mayReplace
        ? ['This may overwrite the original. For a copy, give another --name or --host.']
        : [],
    },
  };
}

/** The console has one list for both types, so each takes its own share. */
const mountsOf = ({ ofDataGuard }: { ofDataGuard: boolean }): LiveMounts => ({
  canForce: true,
  async unmount(order, force) {
    const planned = await unmountWith(unmount, order, { force });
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

export const oracleRecovery: Recovery = {
  destinations: {
    host: async ({ session, workload }) =>
      (await session.api.all(servers, { typeFilter: SERVER_TYPES, filter: onClusterOf(workload) })).flatMap(
        ({ id, name, objectType }) =>
          id ? [{ id, name: name ?? id, location: objectType === 'OracleRac' ? 'RAC' : undefined }] : [],
      ),
  },
  restore: {
    takes: [],
    reserved: MOVES_THE_POINT,
    async plan(order) {
      const point = await pointOf(order);
      return clusterRecovery(order, restore, { id: order.workload.id, config: point.config }, point, {
        facts: { Replaces: describeDatabase(order) },
        warnings: [
          LOSES_LATER_CHANGES,
          'This is an instant recovery: the database runs from a live mount until you move its files.',
        ],
      });
    },
  },
  export: {
    takes: ['name', 'host', 'path'],
    optionsAt: 'input.request.config',
    reserved: [...MOVES_THE_POINT, 'targetOracleHostOrRacId', 'cloneDbName', 'restoreFilesPath'],
    async plan(order) {
      const { point, config, spec } = await copyOf(order, 'cloneDbName');
      const request = { id: order.workload.id, config: { ...config, restoreFilesPath: order.inputs.path } };
      return clusterRecovery(order, exportCopy, { request }, point, spec);
    },
  },
  mount: {
    takes: ['name', 'host'],
    optionsAt: 'input.request.config',
    reserved: [...MOVES_THE_POINT, 'targetOracleHostOrRacId', 'lmDbName'],
    async plan(order) {
      const { point, config, spec } = await copyOf(order, 'lmDbName');
      return clusterRecovery(order, mount, { request: { id: order.workload.id, config } }, point, spec);
    },
  },
  liveMounts: mountsOf({ ofDataGuard: false }),
};

export const dataGuardRecovery: Recovery = { ...oracleRecovery, liveMounts: mountsOf({ ofDataGuard: true }) };
