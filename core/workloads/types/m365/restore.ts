import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { mutation, query, type InputOf } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, type ChangeSpec } from '#core/model/action';
import type { ChosenSnapshot } from '../../declaration/recovery';
import type { M365Item } from './objects';

const restoreSnappable = mutation(
  'restoreO365Snappable',
  { input: 'RestoreO365SnappableInput!' },
  { taskchainId: str },
);

const numbered = query('polarisSnapshot', { snapshotFid: 'UUID!' }, { sequenceNumber: num });

const restoreMode = (overwrite = false) =>
  overwrite
    ? ({
        actionType: 'INPLACE_RESTORE_SNAPPABLE',
        inplaceRestoreConfig: { nameCollisionRule: 'OVERWRITE' },
      } as const)
    : ({ actionType: 'RESTORE_SNAPPABLE', inplaceRestoreConfig: undefined } as const);

async function sequenceNumberOf(session: Session, snapshotId: string) {
  const found = await session.api.send(numbered, { snapshotFid: snapshotId });
  if (typeof found?.sequenceNumber === 'number') return found.sequenceNumber;
  throw new RsctlError('failed', `The console did not give the sequence number of snapshot ${snapshotId}.`);
}

const describe = ({ name, id, own, org }: M365Item) =>
  `${name} (${present([own.userPrincipalName ?? own.url, org?.name, id]).join(', ')})`;

export function assertLive({ name, state }: M365Item) {
  if (state === 'active') return;
  throw usageError(
    `${name} is gone from Microsoft 365, so nothing can be restored into it.`,
    'Choose a live destination with --to.',
  );
}

interface Order {
  session: Session;
  source: M365Item;
  destination: M365Item;
  snapshot: ChosenSnapshot;
  overwrite?: boolean;
  allowQuarantined?: boolean;
  review?: Pick<ChangeSpec<unknown>, 'facts' | 'warnings'>;
  /** How the command spells them, for its errors. */
  flags: { path: string; newChannel: string };
}

/** What all Microsoft 365 restores share: their review, and the request that most of them are. */
export function openRestore(order: Order) {
  const { session, source, destination, snapshot, overwrite, review } = order;
  const mode = restoreMode(overwrite);

  const specFor = (items: string, warnings: readonly string[] = []) => ({
    summary: overwrite
      ? `Restore ${source.name} in place, overwriting its current items`
      : `Restore a copy from ${source.name} into ${destination.name}`,
    risk: overwrite ? ('destructive' as const) : undefined,
    warnings: [...(review?.warnings ?? []), ...warnings],
    facts: { ...review?.facts, Items: items, Destination: describe(destination) },
  });

  const request = (
    snappableType: InputOf<'SnappableType'>,
    config: InputOf<'SnappableRestoreConfig'>,
    items: string,
    warnings?: readonly string[],
  ) =>
    change(
      restoreSnappable,
      {
        input: {
          snappableType,
          sourceSnappableUuid: source.id,
          destinationSnappableUuid: destination.id,
          actionType: mode.actionType,
          restoreConfig: {
            ...config,
            destinationOrgUuid: destination.org?.id,
            inplaceRestoreConfig: mode.inplaceRestoreConfig,
          },
        },
      },
      { ...specFor(items, warnings), outcome: (job) => ({ job: jobHandle('taskchain', job.taskchainId) }) },
    );

  const snapshotNumber = () => sequenceNumberOf(session, snapshot.id);

  return { ...order, isOriginal: destination.id === source.id, mode, specFor, snapshotNumber, request };
}

export type Restore = ReturnType<typeof openRestore>;
