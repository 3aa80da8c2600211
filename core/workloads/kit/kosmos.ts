// PostgreSQL and MySQL share their inputs and replies, which the API calls Kosmos.
import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { mutation, pagedQuery, query, trustingEmpty, type GeneratedType } from '#core/console/api/operation';
import { named, num, str } from '#core/console/api/shape';
import { requestStatus, type RequestStatus } from '#core/engine/jobs/request-status';
import type { ChangeSpec } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { LiveMounts } from '../declaration/live-mount';
import type { DestinationQuery, RecoveryOrder } from '../declaration/recovery';
import type { Workload } from '../declaration/workload';
import { followRequest } from './cluster';
import { told, usableRanges, type Placement } from './database-copies';
import { identified, onClusterOf } from './destinations';

const hosts = pagedQuery(
  'physicalHosts',
  { hostRoot: 'HostRoot!', filter: '[Filter!]' },
  { ...named, connectionStatus: { connectivity: str } },
);

export async function linuxHosts({ session, workload }: DestinationQuery) {
  const rows = await session.api.all(hosts, { hostRoot: 'LINUX_HOST_ROOT', filter: onClusterOf(workload) });
  return identified(
    rows.map(({ id, name, connectionStatus }) => ({ id, name, status: connectionStatus?.connectivity })),
  );
}

/** A mutation whose reply holds the job one level down. */
export const kosmosRequest = <const T extends GeneratedType>(root: string, inputType: T) =>
  mutation(root, { input: inputType }, { asyncRequestStatus: requestStatus });

export async function kosmosJob(
  { session, workload, type, changeSpec }: RecoveryOrder,
  ...parts: Placement[]
): Promise<ChangeSpec<{ asyncRequestStatus?: RequestStatus | null }>> {
  const follow = await followRequest(session, workload, type, 'RECOVERY');
  return {
    ...changeSpec,
    ...parts[0],
    facts: Object.fromEntries(parts.flatMap(({ facts }) => Object.entries(facts))),
    warnings: parts.flatMap(({ warnings }) => warnings),
    outcome: ({ asyncRequestStatus }) => follow(asyncRequestStatus ?? {}),
  };
}

/** What is read of a server, given the root field that finds it. */
export function kosmosServer(root: string) {
  const fid = { fid: 'UUID!' } as const;
  const ranges = query(root, fid, { recoverableRanges: [{ startTime: str, endTime: str }] });
  const places = query(root, fid, { hostsInfo: [{ portNumber: num, host: named }] });
  const databases = trustingEmpty(
    'Every database may have been dropped. The plan then stops, unless --item names them.',
    pagedQuery(root, fid, { name: str }, { inside: { field: 'physicalChildConnection', arguments: [] } }),
  );
  return {
    logRanges: async ({ api }: Session, { id }: Workload) =>
      usableRanges(present((await api.send(ranges, { fid: id }))?.recoverableRanges)),

    hostsOf: async ({ session, workload }: RecoveryOrder) =>
      present((await session.api.send(places, { fid: workload.id }))?.hostsInfo),

    /** Which databases come back, and from where. One that was dropped may no longer be listed, so any name is taken. */
    async contentOf(order: RecoveryOrder, items: readonly string[] | undefined) {
      const { session, workload } = order;
      const point = await order.pointInTime();
      const base = await order.baseOf(point);
      const listed = present(
        (await session.api.all(databases, { fid: workload.id })).map(({ name }) => name),
      );
      told(items?.length ?? listed.length, `which databases ${workload.name} has. Name them with --item`);
      const names = [...new Set(items ?? listed)];
      const unlisted = names.filter((name) => !listed.includes(name));
      return {
        restoreInfo: {
          restoreName: `${workload.name}-restore`,
          restoreEntities: names,
          restoreTime: iso(point.time),
          locationMap: [{ snapshotId: base.id, locationId: base.locationId }],
        },
        review: {
          facts: { ...base.facts, Databases: names.join(', ') },
          warnings: unlisted.map(
            (name) => `${workload.name} has no database ${name} now. Check that the backup does.`,
          ),
        },
      };
    },
  };
}

export const RESERVED_INFO = [
  'restoreEntities',
  'restoreTime',
  'preferredDataSnapshotId',
  'locationMap',
  'hostRestoreTargets',
].map((key) => `restoreInfo.${key}`);

export const mountTargets = (hostId: string, path: string | undefined) => [
  { hostId, hostMountPaths: path === undefined ? undefined : [path] },
];

export function kosmosMounts(root: string): LiveMounts['list'] {
  const mounts = pagedQuery(
    root,
    {},
    {
      ...named,
      workloadId: str,
      workloadName: str,
      cluster: named,
      mountedHost: named,
      mountCreateTime: str,
      pointInTime: str,
      sourceSnapshot: { date: str },
    },
  );
  return async ({ api }) =>
    (await api.all(mounts, {})).map((row) => ({
      id: row.id,
      name: row.name,
      source: { id: row.workloadId, name: row.workloadName },
      cluster: row.cluster,
      host: row.mountedHost,
      status: 'MOUNTED',
      mountedAt: row.mountCreateTime,
      recoveryPointAt: row.pointInTime ?? row.sourceSnapshot?.date,
    }));
}
