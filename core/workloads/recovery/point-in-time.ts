import { iso, SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { snapshotOwnerOf, snapshotsOfWorkload } from '../snapshots/queries';
import { assertRecoverable, backupEndOf, describeSnapshot, findSnapshot, vetted } from '../snapshots/select';
import { describeVerdict } from '../snapshots/verdict';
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

/** The first usable snapshot after `at`. */
async function nextSnapshot({ session, workload, at }: Question) {
  const variables = {
    workloadId: await snapshotOwnerOf(session, workload),
    timeRange: { start: iso(at), end: iso(Math.max(at, session.clock.now())) },
    sortBy: 'CREATION_TIME',
    sortOrder: 'ASC',
    ignoreActiveWorkloadCheck: true,
  } as const;
  const { rows } = await session.api.first(snapshotsOfWorkload, variables, 20);
  return rows.find((row) => !row.isExpired && !row.isCorrupted);
}

/** A time copied from a list of snapshots lacks its milliseconds. */
const isTimeOf = (time: number, at: number) => at === time || at === Math.floor(time / SECOND) * SECOND;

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
  const previous = await findSnapshot(session, workload, { at }).catch((error: unknown) => {
    if (!isKind(error, 'not-found')) throw error;
  });
  const previousTime = Date.parse(previous?.date ?? '');
  if (isTimeOf(previousTime, at)) return undefined;

  // A SQL Server backup ends before its snapshot's date, so a moment may rest on the next snapshot.
  const next = workload.objectType === 'Mssql' ? await nextSnapshot(question) : undefined;
  const nextEnd = (next && backupEndOf(next)) ?? NaN;
  const restsOn = nextEnd <= at || isTimeOf(nextEnd, at) ? next : previous;
  const base = restsOn ? await vetted(session, { ...restsOn, workload }) : undefined;
  const baseTime = Date.parse(base?.date ?? '');
  if (base?.id && isTimeOf(nextEnd, at)) {
    const facts = {
      'Recovery point': describeSnapshot(base, session.display),
      Verdict: describeVerdict(base),
    };
    return { time: nextEnd, snapshotId: base.id, facts, warnings: assertRecoverable(base, allowQuarantined) };
  }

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
    const snapshots = [
      isUsable ? baseTime : NaN,
      Date.parse((next ?? (await nextSnapshot(question)))?.date ?? ''),
    ];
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
    facts: {
      'Recovery point': moment,
      'Logs replayed from': describeSnapshot(base, session.display),
      Verdict: describeVerdict(base),
    },
    warnings: present([
      ...assertRecoverable(base, allowQuarantined),
      status?.toUpperCase() !== 'OK' && `The cluster gives these logs the status "${status ?? 'unknown'}".`,
    ]),
  };
}
