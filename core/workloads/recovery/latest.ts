import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { findWorkloadType } from '../registry';
import { backupEndOf, findSnapshot, LATEST } from '../snapshots/select';
import type { Workload } from '../workload';

/** Where the logs end, unless a snapshot is newer than that or the type has none. */
async function endOfLogs(session: Session, workload: Workload): Promise<number | undefined> {
  const recovery = await findWorkloadType(workload.objectType)?.recovery?.load();
  if (!recovery?.logRanges) return undefined;
  const reply = await recovery.logRanges(session, workload);
  if (reply?.isOff) return undefined;
  const ends = present(reply?.data ?? []).map(({ endTime }) => Date.parse(endTime ?? ''));
  if (reply?.hasMore || ends.some(Number.isNaN))
    throw new RsctlError('failed', `The console did not say where all the logs of ${workload.name} end.`, {
      hint: 'Give --at a time, or use --snapshot latest.',
    });
  // To take an empty list for "no logs" could lose all that came after the snapshot.
  if (ends.length === 0)
    throw usageError(
      `The console lists no recoverable range of ${workload.name}.`,
      'For its newest snapshot, use --snapshot latest.',
    );
  const end = Math.max(...ends);
  const newest = await findSnapshot(session, workload, { snapshot: LATEST });
  return (backupEndOf(newest) ?? Date.parse(newest.date)) > end ? undefined : end;
}

/** The inputs with `--at latest` turned into the moment or the snapshot that it stands for. */
export async function settleLatest<I extends Record<string, unknown>>(
  session: Session,
  workload: Workload,
  inputs: I,
): Promise<I> {
  if (inputs.at !== LATEST) return inputs;
  if (inputs.snapshot !== undefined) throw usageError('--snapshot and --at cannot be used together.');
  const at = await endOfLogs(session, workload);
  if (at === undefined) return { ...inputs, at, snapshot: LATEST };
  session.settle?.({ at: iso(at) });
  return { ...inputs, at };
}
