import { iso, SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { snapshotOwnerOf, snapshotsOfWorkload } from '../snapshots/queries';
import { assertRecoverable, describeSnapshot, findSnapshot } from '../snapshots/select';
import type { Session } from '#core/console/session';
import type { LogRanges, RecoveryPoint } from '../declaration/recovery';
import type { Workload } from '../workload';

interface Question {
  session: Session;
  workload: Workload;
  at: number;
  allowQuarantined?: boolean;
  readRanges(): Promise<LogRanges | null>;
}

interface Moment extends RecoveryPoint {
  facts: Record<string, string>;
  warnings: string[];
}

/** The time of the first usable snapshot after `at`, which needs no logs. */
async function nextSnapshotTime({ session, workload, at }: Question): Promise<number> {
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

function outOfRange({ session, workload, at }: Question, points: number[], isPartial: boolean) {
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

/**
 * That very moment, or undefined where it is a snapshot's own time and needs no logs. A moment that cannot be reached
 * is never swapped for a near one.
 */
export async function momentInLogs(question: Question): Promise<Moment | undefined> {
  const { session, workload, at, allowQuarantined } = question;
  const base = await findSnapshot(session, workload, { at }).catch((error: unknown) => {
    if (!isKind(error, 'not-found')) throw error;
  });
  const baseTime = base ? Date.parse(base.date) : NaN;
  // A time copied from a list of snapshots lacks its milliseconds.
  if (at === baseTime || at === Math.floor(baseTime / SECOND) * SECOND) return undefined;

  const reply = await question.readRanges();
  const ranges = present(reply?.data ?? []).map((one) => ({
    ...one,
    begin: Date.parse(one.beginTime ?? ''),
    end: Date.parse(one.endTime ?? ''),
  }));
  const covering = ranges.find(({ begin, end }) => begin <= at && at <= end);
  const isUsable = base && !base.isExpired && !base.isCorrupted;
  if (!covering) {
    const edges = ranges.filter(({ begin, end }) => begin <= end).flatMap(({ begin, end }) => [begin, end]);
    const snapshots = [isUsable ? baseTime : NaN, await nextSnapshotTime(question)];
    throw outOfRange(question, [...edges, ...snapshots], reply?.hasMore === true);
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
      ...assertRecoverable(base, allowQuarantined),
      status?.toUpperCase() !== 'OK' && `The cluster gives these logs the status "${status ?? 'unknown'}".`,
    ]),
  };
}
