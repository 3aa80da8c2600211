import { query } from '#core/console/api/operation';
import { bool, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import type { RecoveryOrder } from '../declaration/recovery';

export const range = { beginTime: str, endTime: str, status: str };

export const rangeList = <Range extends typeof range>(one: Range) => ({ data: [one], hasMore: bool });

const pathOf = query('hierarchyObject', { fid: 'UUID!' }, { physicalPath: [{ fid: str, objectType: str }] });

/** The ids of the servers of these types that a database runs on. */
export async function serverIdsOf(
  { session, workload }: Pick<RecoveryOrder, 'session' | 'workload'>,
  types: readonly string[],
) {
  const path = (await session.api.send(pathOf, { fid: workload.id }))?.physicalPath ?? [];
  return present(present(path).map(({ fid, objectType }) => types.includes(objectType ?? '') && fid));
}

export const describeDatabase = ({ workload: { name, reported } }: RecoveryOrder) =>
  `all data in ${name}${reported.location ? ` on ${reported.location}` : ''}`;

export const LOSES_LATER_CHANGES = 'Every change made after the recovery point will be lost.';

export const readiness = (isReady: boolean | null | undefined) =>
  isReady == null ? undefined : isReady ? 'AVAILABLE' : 'UNAVAILABLE';

/** Seconds, where the console's number is an amount and not one of its markers. */
export const secondsOf = (amount: number | null | undefined, unitSeconds: number) =>
  amount != null && amount > 0 ? amount * unitSeconds : undefined;
