import { iso } from '#core/base/clock';
import { RsctlError, usageError } from '#core/base/errors';
import type { Display } from '#core/base/display';
import { isUuid } from '#core/base/ids';
import { allRows } from '#core/console/api/paging';
import type { Snapshot } from './queries';
import type { Session } from '#core/console/session';
import type { Workload } from '../workload';
import { isUnsuspected, verdictWarnings, type Judged } from './verdict';

export const LATEST = 'latest';
export const CLEAN = 'clean';

/** The inputs that choose one of a workload's snapshots. */
export const snapshotSelector = {
  snapshot: {
    type: 'text',
    pickFrom: { resource: 'snapshot', narrowBy: { workload: 'workload' }, startsOn: isUnsuspected },
    help: 'The snapshot: its id, latest, or clean for the newest with no sign of an attack',
  },
  at: { type: 'time', isPast: true, help: 'The newest snapshot at or before this time' },
} as const;

export const quarantineOption = {
  allowQuarantined: { type: 'boolean', help: 'Use the snapshot even if it is quarantined' },
} as const;

/** The first step of a wizard that recovers from one snapshot. */
export const recoveryPointStep = {
  title: 'Recovery point',
  inputs: ['snapshot', 'at', 'allowQuarantined'],
  warnings: [{ when: { allowQuarantined: true }, text: 'A quarantined snapshot may hold malware.' }],
} as const;

export interface SnapshotSelector {
  snapshot?: string;
  at?: number;
}

export type SelectedSnapshot = Snapshot & { id: string; date: string; workload: Workload };

// The queries need the workload types, which in turn use this file.
const loadQueries = () => import('./queries');

export const isLatest = (text: string) => text.trim().toLowerCase() === LATEST;

export const isClean = (text = '') => text.trim().toLowerCase() === CLEAN;

export const takenAtOf = ({ date }: Snapshot) => (date ? Date.parse(date) : undefined);

/** The end of a SQL Server backup. That is its recovery point: to ask for the snapshot's date would replay logs. */
export const backupEndOf = ({ mssqlAppMetadata }: Snapshot) =>
  mssqlAppMetadata?.endBackupTimestampMs || undefined;

/** Its exact time, with the zone, and its id. */
export const describeSnapshot = (snapshot: Snapshot, display: Display) =>
  `${display.exactTime(takenAtOf(snapshot))} (${snapshot.id})`;

const listHint = (workload: Workload) => `See its snapshots with: rsctl snapshot list ${workload.id}`;

async function byId(session: Session, workload: Workload, text: string): Promise<Snapshot> {
  const { hasOwnSnapshots, snapshotById, snapshotOwnerOf, snapshotPages } = await loadQueries();
  const hint = listHint(workload);
  if (hasOwnSnapshots(workload)) {
    const all = await allRows(snapshotPages(session, workload, { workloadId: workload.id }));
    const own = all.find(({ id }) => id === text);
    if (own) return own;
    throw new RsctlError('not-found', `${workload.name} has no snapshot "${text}".`, { hint });
  }
  if (!isUuid(text))
    throw usageError(`"${text}" is not a snapshot.`, 'Give its id, latest or clean, or a time with --at.');
  const snapshot = await snapshotById(session, text.toLowerCase());
  if (!snapshot) throw new RsctlError('not-found', `No snapshot has the id ${text}.`, { hint });
  const isOwn =
    snapshot.workload?.id === workload.id ||
    snapshot.snappableId === (await snapshotOwnerOf(session, workload));
  if (isOwn) return snapshot;
  const owner = snapshot.workload ? `${snapshot.workload.name} (${snapshot.workload.id})` : 'another object';
  throw usageError(`Snapshot ${text} belongs to ${owner}, not to ${workload.name} (${workload.id}).`, hint);
}

async function newest(session: Session, workload: Workload, at?: number): Promise<Snapshot> {
  const { snapshotPages, snapshotOwnerOf } = await loadQueries();
  const api = session.api.with({ pageSize: 5, readAhead: false });
  const pages = snapshotPages({ ...session, api }, workload, {
    workloadId: await snapshotOwnerOf(session, workload),
    // A second more, in case the console leaves out the end of a range.
    timeRange: at === undefined ? undefined : { start: iso(0), end: iso(at + 1000) },
    sortOrder: 'DESC',
  });
  // Times are shown to the second, so one that is copied from a list must find its own snapshot.
  const isInTime = (row: Snapshot) =>
    at === undefined || Math.floor((takenAtOf(row) ?? 0) / 1000) * 1000 <= at;
  for await (const { rows } of pages) {
    const found = rows.find(isInTime);
    if (found) return found;
  }
  const when = at === undefined ? '' : ` at or before ${session.display.exactTime(at)}`;
  throw new RsctlError('not-found', `${workload.name} has no snapshot${when}.`, { hint: listHint(workload) });
}

async function newestClean(session: Session, workload: Workload, at?: number): Promise<Snapshot> {
  // As for `newest`, the whole of that second counts.
  const before = at === undefined ? undefined : Math.floor(at / 1000) * 1000 + 1000;
  const { id, verdict } = await (await import('./clean')).newestClean(session, workload, before);
  return { ...(await byId(session, workload, id)), verdict };
}

/** The snapshot that a selector names, whatever its state. */
export async function findSnapshot(
  session: Session,
  workload: Workload,
  { snapshot, at }: SnapshotSelector,
  fallback?: typeof LATEST,
): Promise<SelectedSnapshot> {
  if (snapshot !== undefined && at !== undefined && !isClean(snapshot))
    throw usageError('--snapshot and --at cannot be used together.');
  const text = snapshot?.trim() ?? (at === undefined ? fallback : LATEST);
  if (text === undefined)
    throw usageError(
      'Choose a snapshot with --snapshot <id|latest|clean> or --at <time>.',
      listHint(workload),
    );
  const search = isClean(text) ? newestClean : isLatest(text) && newest;
  const found = await (search ? search(session, workload, at) : byId(session, workload, text));
  if (!found.id || !found.date)
    throw new RsctlError('failed', `The console sent a snapshot of ${workload.name} without its id or time.`);
  return { ...found, id: found.id, date: found.date, workload };
}

/** The snapshot with its verdict, for a plan that takes data from it. After a match, the name must be typed. */
export async function vetted<S extends Snapshot>(session: Session, snapshot: S): Promise<S & Judged> {
  const judged = await (await import('./judging')).withVerdict(session, snapshot);
  if (judged.verdict?.signs.includes('matched')) session.askForName?.();
  return judged;
}

/** One that is expired or corrupted is refused, never skipped for an older one. */
async function readableSnapshot(
  session: Session,
  workload: Workload,
  selector: SnapshotSelector,
  fallback?: typeof LATEST,
): Promise<SelectedSnapshot> {
  const snapshot = await findSnapshot(session, workload, selector, fallback);
  session.settle?.({ snapshot: snapshot.id, at: null });
  const isUnfinished = snapshot.state != null && snapshot.state !== 'FINISHED';
  if (!snapshot.isExpired && !snapshot.isCorrupted && !isUnfinished) return vetted(session, snapshot);
  const problem = snapshot.isExpired ? 'has expired' : isUnfinished ? 'did not finish' : 'is corrupted';
  throw usageError(
    `${workload.name}: the snapshot of ${describeSnapshot(snapshot, session.display)} ${problem}.`,
    `Choose another. ${listHint(workload)}`,
  );
}

/** The snapshot to read data from. That of a failed dump has to be asked for by its id. */
export async function selectSnapshot(
  session: Session,
  workload: Workload,
  selector: SnapshotSelector,
  fallback?: typeof LATEST,
): Promise<SelectedSnapshot> {
  const snapshot = await readableSnapshot(session, workload, selector, fallback);
  const isNamed = !isLatest(selector.snapshot ?? LATEST);
  if (isNamed || !snapshot.verdict?.signs.includes('failedDump')) return snapshot;
  throw usageError(
    `${workload.name}: the snapshot of ${describeSnapshot(snapshot, session.display)} may hold half a dump, since the program that wrote it failed.`,
    'Use --snapshot clean for the newest good one, or give this id to use it all the same.',
  );
}

/** Refuses a quarantined snapshot unless it is allowed. Returns the warnings to show before it is used. */
export function assertRecoverable(snapshot: Snapshot, allowed: boolean | undefined): string[] {
  const state = snapshot.isQuarantined
    ? 'is quarantined'
    : snapshot.isQuarantineProcessing
      ? 'has a quarantine in progress'
      : snapshot.isQuarantined !== false && 'may be quarantined, since the console did not say';
  if (state && !allowed) {
    throw usageError(
      `Snapshot ${snapshot.id} ${state}: it may hold malware.`,
      'Choose another, or add --allow-quarantined.',
    );
  }
  return [...(state ? [`This snapshot ${state}: it may hold malware.`] : []), ...verdictWarnings(snapshot)];
}

/** The snapshot to look into, by default the latest. What speaks against it is told, and stops nothing. */
export async function browsedSnapshot(session: Session, workload: Workload, selector: SnapshotSelector) {
  const snapshot = await readableSnapshot(session, workload, selector, LATEST);
  for (const message of assertRecoverable(snapshot, true)) session.notify({ level: 'warning', message });
  return snapshot;
}

export async function newestBackupEnd(session: Session, workload: Workload) {
  const newest = await findSnapshot(session, workload, { snapshot: LATEST });
  return backupEndOf(newest) ?? Date.parse(newest.date);
}
