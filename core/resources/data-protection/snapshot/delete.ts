import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { bool, change, defineAction, mutation } from '#core/model';
import { copiesOf, describeExpiry, isHeld, isLocked, retentionOf } from './copies';
import type { Snapshot } from '#core/workloads/snapshots/queries';
import { about, snapshotShows } from './target';

const deleteSnapshots = mutation(
  'deleteUnmanagedSnapshots',
  { input: 'DeleteUnmanagedSnapshotsInput!' },
  { success: bool },
);

/** Taken on schedule, and still in the care of the SLA of a live workload. */
const isManaged = (snapshot: Snapshot) =>
  !snapshot.isOnDemandSnapshot &&
  !snapshot.isDownloadedSnapshot &&
  !retentionOf(snapshot)?.isCustomRetentionApplied &&
  isUuid(snapshot.slaDomain?.id ?? '') &&
  snapshot.workload?.sla !== undefined &&
  ['active', 'replica'].includes(snapshot.workload.state);

function isGone(now: Snapshot | undefined): boolean {
  if (now?.pendingSnapshotDeletion?.status === 'FAILED')
    throw new RsctlError('failed', 'The console accepted the deletion, but reports that it failed.');
  return !now || now.isExpired === true;
}

export const deleteSnapshot = defineAction<Snapshot>()({
  summary: 'Delete a snapshot that no SLA schedule manages',
  examples: ['snapshot delete latest --workload old-intranet --dry-run'],
  risk: 'destructive',
  access: { anyOf: ['DELETE_SNAPSHOT'] },

  refuses(snapshot) {
    if (isHeld(snapshot)) return 'it is on legal hold.';
    if (isLocked(snapshot)) return 'its retention is locked.';
    if (isManaged(snapshot)) return 'its SLA manages it. Change its retention instead.';
    return undefined;
  },

  plan(session, snapshot) {
    const { id, target, what } = about(snapshot, session);
    if (snapshot.isExpired) return { target, unchanged: 'It has expired already.' };
    return change(
      deleteSnapshots,
      { input: { snapshotIds: [id] } },
      {
        target,
        summary: `Delete ${what}`,
        facts: {
          Copies: present(copiesOf(snapshot).map((copy) => copy.name)).join(', '),
          'Kept until': describeExpiry(snapshot, session.display),
        },
        warnings: present([
          snapshot.workload?.reported.totalSnapshots === 1 && `It is the only snapshot of ${target.name}.`,
        ]),
        verify: snapshotShows(id, isGone, {
          done: `Deleted ${what}.`,
          requested: 'Deletion was requested, and the snapshot is still there.',
        }),
      },
    );
  },
});
