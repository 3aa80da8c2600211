import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { noun, type InputOf, type Item, type NounName, type Session } from '#core/model';
import {
  assertRecoverable,
  describeSnapshot,
  quarantineOption,
  selectSnapshot,
  snapshotSelector,
  type SnapshotSelector,
} from '#core/workloads/snapshots/select';
import { restoreMode, restoreRequest, sequenceNumberOf } from '#core/workloads/types/m365/restore';
import type { M365Item } from './m365';
import { describeVerdict } from '#core/workloads/snapshots/verdict';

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

const describe = ({ name, id, own, org }: M365Item) =>
  `${name} (${present([own.userPrincipalName ?? own.url, org?.name, id]).join(', ')})`;

/** Checks what all Microsoft 365 restores share: the destination, the snapshot and its quarantine. */
export async function prepareRestore(session: Session, source: M365Item, inputs: RestoreInputs) {
  const destination = inputs.to?.row ?? source;
  const isOriginal = destination.id === source.id;
  if (inputs.overwrite && !isOriginal)
    throw usageError(
      '--overwrite only restores in place, so it cannot go with --to.',
      'Leave out one of them.',
    );
  if (destination.state !== 'active') {
    throw usageError(
      `${destination.name} is gone from Microsoft 365, so nothing can be restored into it.`,
      'Choose a live destination with --to.',
    );
  }
  const snapshot = await selectSnapshot(session, source, inputs);
  const warnings = assertRecoverable(snapshot, inputs.allowQuarantined);
  const mode = restoreMode(inputs.overwrite);

  const specFor = (items: string) => ({
    summary: inputs.overwrite
      ? `Restore ${source.name} in place, overwriting its current items`
      : `Restore a copy from ${source.name} into ${destination.name}`,
    risk: inputs.overwrite ? ('destructive' as const) : undefined,
    warnings,
    facts: {
      'Recovery point': describeSnapshot(snapshot, session.display),
      Verdict: describeVerdict(snapshot),
      Items: items,
      Destination: describe(destination),
    },
  });

  const snapshotNumber = () => sequenceNumberOf(session, snapshot.id);

  const request = (
    snappableType: InputOf<'SnappableType'>,
    config: InputOf<'SnappableRestoreConfig'>,
    items: string,
  ) => restoreRequest({ snappableType, config, sourceId: source.id, destination, mode }, specFor(items));

  return { session, snapshot, destination, isOriginal, mode, warnings, specFor, snapshotNumber, request };
}
