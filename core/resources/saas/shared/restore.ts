import { usageError } from '#core/base/errors';
import { noun, type Item, type NounName, type Session } from '#core/model';
import {
  assertRecoverable,
  describeSnapshot,
  quarantineOption,
  selectSnapshot,
  snapshotSelector,
  type SnapshotSelector,
} from '#core/workloads/snapshots/select';
import { describeVerdict } from '#core/workloads/snapshots/verdict';
import { assertLive, openRestore } from '#core/workloads/types/m365/restore';
import type { M365Item } from '#core/workloads/types/m365/objects';

export const asRestore = {
  targets: 'one',
  risk: 'disruptive',
  startsJob: true,
  eventType: 'RECOVERY',
  access: { anyOf: ['RESTORE', 'RESTORE_TO_ORIGIN'] },
} as const;

export const restoreInputs = (name: NounName) =>
  ({
    ...snapshotSelector,
    to: {
      type: 'reference',
      to: noun<M365Item>(name),
      help: 'Restore into this one (default: the original)',
    },
    overwrite: { type: 'boolean', help: 'Restore in place, over the current items (default: as a copy)' },
    ...quarantineOption,
  }) as const;

interface RestoreInputs extends SnapshotSelector {
  to?: Item<M365Item>;
  overwrite?: boolean;
  allowQuarantined?: boolean;
}

/** The snapshot and the destination that the flags of a noun's own `restore` name. */
export async function prepareRestore(session: Session, source: M365Item, inputs: RestoreInputs) {
  const { overwrite, allowQuarantined } = inputs;
  const destination = inputs.to?.row ?? source;
  if (overwrite && destination.id !== source.id)
    throw usageError(
      '--overwrite only restores in place, so it cannot go with --to.',
      'Leave out one of them.',
    );
  assertLive(destination);
  const snapshot = await selectSnapshot(session, source, inputs);
  const review = {
    warnings: assertRecoverable(snapshot, allowQuarantined),
    facts: {
      'Recovery point': describeSnapshot(snapshot, session.display),
      Verdict: describeVerdict(snapshot),
    },
  };
  const flags = { path: '--path', newChannel: '--new-channel' };
  return openRestore({ session, source, destination, snapshot, overwrite, allowQuarantined, review, flags });
}
