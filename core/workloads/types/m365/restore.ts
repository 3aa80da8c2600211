import { RsctlError } from '#core/base/errors';
import { mutation, query, type InputOf } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, type ChangeSpec } from '#core/model/action';

const restoreSnappable = mutation(
  'restoreO365Snappable',
  { input: 'RestoreO365SnappableInput!' },
  { taskchainId: str },
);

const numbered = query('polarisSnapshot', { snapshotFid: 'UUID!' }, { sequenceNumber: num });

export const restoreMode = (overwrite = false) =>
  overwrite
    ? ({
        actionType: 'INPLACE_RESTORE_SNAPPABLE',
        inplaceRestoreConfig: { nameCollisionRule: 'OVERWRITE' },
      } as const)
    : ({ actionType: 'RESTORE_SNAPPABLE', inplaceRestoreConfig: undefined } as const);

export async function sequenceNumberOf(session: Session, snapshotId: string) {
  const found = await session.api.send(numbered, { snapshotFid: snapshotId });
  if (typeof found?.sequenceNumber === 'number') return found.sequenceNumber;
  throw new RsctlError('failed', `The console did not give the sequence number of snapshot ${snapshotId}.`);
}

interface Restore {
  snappableType: InputOf<'SnappableType'>;
  /** The one member that fits the type. */
  config: InputOf<'SnappableRestoreConfig'>;
  sourceId: string;
  destination: { id: string; org?: { id?: string | null } | null };
  mode: ReturnType<typeof restoreMode>;
}

export const restoreRequest = (
  { snappableType, config, sourceId, destination, mode }: Restore,
  spec: Omit<ChangeSpec<unknown>, 'outcome'>,
) =>
  change(
    restoreSnappable,
    {
      input: {
        snappableType,
        sourceSnappableUuid: sourceId,
        destinationSnappableUuid: destination.id,
        actionType: mode.actionType,
        restoreConfig: {
          ...config,
          destinationOrgUuid: destination.org?.id,
          inplaceRestoreConfig: mode.inplaceRestoreConfig,
        },
      },
    },
    { ...spec, outcome: (job) => ({ job: jobHandle('taskchain', job.taskchainId) }) },
  );
