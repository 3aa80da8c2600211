import { chooseOne } from '#core/base/choose';
import { uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { mutation, type InputOf } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { Destination, DestinationQuery, RecoveryMethod } from '../declaration/recovery';
import { OTHER_SNAPSHOT } from './cloud-vms';
import type { CLOUD_VM } from './options';

const mountDisk = mutation('mountDisk', { input: 'MountDiskInput!' }, { taskchainUuid: str });

/** Attaches copies of an instance's disks to a running one. `disksOf` gives those that its snapshots hold. */
export const diskMount = (
  workloadType: InputOf<'CloudNativeObjectType'>,
  disksOf: (query: DestinationQuery) => Promise<Destination[]>,
): RecoveryMethod<typeof CLOUD_VM.mount> => ({
  optionsAt: 'input',
  reserved: [OTHER_SNAPSHOT, 'mountDiskIds', 'targetWorkloadId', 'workloadType'],
  hasOnlySchema: true,
  async plan(order) {
    const { workload, inputs } = order;
    const snapshotId = (await order.snapshot()).id;
    const target = await order.requireDestination('instance');
    const all = await disksOf(order);
    if (all.length === 0)
      throw usageError(`The console lists no disk of ${workload.name} that is backed up.`);
    const asked = inputs.item?.map((text) =>
      chooseOne(`disk of ${workload.name}`, text, all, { flag: '--item' }),
    );
    const disks = uniqueBy(asked ?? all, ({ id }) => id);
    const mountDiskIds = disks.map(({ id }) => id);
    return change(
      mountDisk,
      {
        input: {
          snapshotId,
          snapshotType: 'SOURCE',
          workloadType,
          targetWorkloadId: target.id,
          mountDiskIds,
        },
      },
      {
        summary: `Mount disks of ${workload.name} on ${target.name}`,
        facts: { Disks: disks.map(({ name }) => name).join(', ') },
        warnings: [
          'The API cannot list these disks, so rsctl cannot unmount them. They cost money until you unmount them in the console.',
        ],
        outcome: ({ taskchainUuid }) => ({ job: jobHandle('taskchain', taskchainUuid) }),
      },
    );
  },
});
