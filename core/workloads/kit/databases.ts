import { query, type Operation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { change, type Change, type ChangeSpec } from '#core/model/action';
import type { RequestStatus } from '#core/engine/jobs/request-status';
import { followRequest } from './cluster';
import type { MountOrder } from '../declaration/live-mount';
import type { RecoveryOrder } from '../declaration/recovery';
import type { RecoveryPoint } from '../recovery/point-in-time';

type Request = Operation<RequestStatus>;

const pathOf = query('hierarchyObject', { fid: 'UUID!' }, { physicalPath: [{ fid: str, objectType: str }] });

/** The ids of the servers of these types that a database runs on. */
export async function serverIdsOf({ session, workload }: RecoveryOrder, types: readonly string[]) {
  const path = (await session.api.send(pathOf, { fid: workload.id }))?.physicalPath ?? [];
  return present(present(path).map(({ fid, objectType }) => types.includes(objectType ?? '') && fid));
}

export const describeDatabase = ({ workload: { name, reported } }: RecoveryOrder) =>
  `all data in ${name}${reported.location ? ` on ${reported.location}` : ''}`;

/** A recovery that runs as a job on the database's cluster. */
export async function clusterRecovery(
  { session, workload, type, told }: RecoveryOrder,
  operation: Request,
  input: Record<string, unknown>,
  point: Pick<RecoveryPoint, 'facts' | 'warnings'>,
  { facts, warnings = [], ...spec }: Partial<Omit<ChangeSpec<RequestStatus>, 'outcome'>>,
): Promise<Change> {
  return change(
    operation,
    { input },
    {
      ...told,
      ...spec,
      facts: { ...point.facts, ...facts },
      warnings: [...point.warnings, ...warnings],
      outcome: await followRequest(session, workload, type, 'RECOVERY'),
    },
  );
}

export const unmountWith = async (
  operation: Request,
  order: MountOrder,
  more: Record<string, unknown>,
): Promise<Change> =>
  change(
    operation,
    { input: { id: order.mount.id, ...more } },
    { ...order.told, outcome: await order.follow() },
  );

export const LOSES_LATER_CHANGES = 'Every change made after the recovery point will be lost.';

export const readiness = (isReady: boolean | null | undefined) =>
  isReady == null ? undefined : isReady ? 'AVAILABLE' : 'UNAVAILABLE';
