import { bool, str, type Data } from '#core/console/api/shape';
import { iso, SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { snapshotOwnerOf, snapshotsOfWorkload } from '../snapshots/queries';
import { assertRecoverable, describeSnapshot, findSnapshot } from '../snapshots/select';
import type { RecoveryOrder } from '../declaration/recovery';

export const range = { beginTime: str, endTime: str, status: str };

export const rangeList = <Range extends typeof range>(one: Range) => ({ data: [one], hasMore: bool });

type Range = Data<typeof range> & { isMountAllowed?: boolean | null };

/** Reads the spans of time that a database's log backups cover. */
export type RangeReader = (
  order: RecoveryOrder,
) => Promise<{ data?: Range[] | null; hasMore?: boolean | null } | null>;

export interface RecoveryPoint {
  time: number;
  /** Set where the point is a snapshot itself, with no logs to replay. */
  snapshotId?: string;
  isMountAllowed?: boolean | null;
  facts: Record<string, string>;
  warnings: string[];
}

async function snapshotPoint(order: RecoveryOrder): Promise<RecoveryPoint> {
  const { id, date } = await order.snapshot();
  return { time: Date.parse(date), snapshotId: id, facts: {}, warnings: [] };
}

/** The time of the first usable snapshot after `at`, which needs no logs. */
async function nextSnapshotTime({ session, workload }: RecoveryOrder, at: number): Promise<number> {
  const variables = {
    workloadId: await snapshotOwnerOf(session, workload),
    timeRange: { start: iso(at), end: iso(Math.max(at, session.clock.now())) },
    sortBy: 'CREATION_TIME',
    sortOrder: 'ASC',
    ignoreActiveWorkloadCheck: true,
  } as const;
  const { rows } = await session.api.first(snapshotsOfWorkload, variables, 20);
  return Date.parse(rows.find((row) => !row.isExpired && !row.isCorrupted)?.date ?? '');
}

function outOfRange({ session, workload }: RecoveryOrder, at: number, points: number[], isPartial: boolean) {
  const { display } = session;
  const nearest = {
    earlier: Math.max(...points.filter((time) => time < at)),
    later: Math.min(...points.filter((time) => time > at)),
  };
  const details = Object.entries(nearest)
    .filter(([, time]) => Number.isFinite(time))
    .map(([side, time]) => `Nearest ${side}: ${display.exactTime(time)} (--at ${iso(time)})`);
  return new RsctlError('usage', `No log backup of ${workload.name} covers ${display.exactTime(at)}.`, {
    details: [...details, ...(isPartial ? ['The console listed only some of its recoverable ranges.'] : [])],
    hint: `Choose another time, or a snapshot from: rsctl snapshot list ${workload.id}`,
  });
}

/** A snapshot, or with `--at` that very moment. A moment that cannot be reached is never swapped for a near one. */
export async function recoveryPoint(order: RecoveryOrder, readRanges: RangeReader): Promise<RecoveryPoint> {
  const { session, workload, inputs } = order;
  const { at } = inputs;
  if (at === undefined || inputs.snapshot !== undefined) return snapshotPoint(order);

  const base = await findSnapshot(session, workload, { at }).catch((error: unknown) => {
    if (!isKind(error, 'not-found')) throw error;
  });
  const baseTime = base ? Date.parse(base.date) : NaN;
  // A time copied from a list of snapshots lacks its milliseconds.
  if (at === baseTime || at === Math.floor(baseTime / SECOND) * SECOND) return snapshotPoint(order);

  const reply = await readRanges(order);
  const ranges = present(reply?.data ?? []).map((one) => ({
    ...one,
    begin: Date.parse(one.beginTime ?? ''),
    end: Date.parse(one.endTime ?? ''),
  }));
  const covering = ranges.find(({ begin, end }) => begin <= at && at <= end);
  const isUsable = base && !base.isExpired && !base.isCorrupted;
  if (!covering) {
    const edges = ranges.filter(({ begin, end }) => begin <= end).flatMap(({ begin, end }) => [begin, end]);
    const snapshots = [isUsable ? baseTime : NaN, await nextSnapshotTime(order, at)];
    throw outOfRange(order, at, [...edges, ...snapshots], reply?.hasMore === true);
  }

  const moment = session.display.exactTime(at);
  if (!isUsable) {
    const problem = !base
      ? 'is not listed'
      : `(${base.id}) ${base.isExpired ? 'has expired' : 'is corrupted'}`;
    throw usageError(
      `${workload.name}: the snapshot that ${moment} rests on ${problem}.`,
      `Choose another time, or a snapshot from: rsctl snapshot list ${workload.id}`,
    );
  }
  const { status, isMountAllowed } = covering;
  return {
    time: at,
    isMountAllowed,
    facts: { 'Recovery point': moment, 'Logs replayed from': describeSnapshot(base, session.display) },
    warnings: present([
      ...assertRecoverable(base, inputs.allowQuarantined),
      status?.toUpperCase() !== 'OK' && `The cluster gives these logs the status "${status ?? 'unknown'}".`,
    ]),
  };
}
