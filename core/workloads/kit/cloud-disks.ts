import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import type { Change } from '#core/model/action';
import type { Destination, Recovery, RecoveryOrder } from '../declaration/recovery';
import { cloudCopyName } from './cloud-copies';
import type { CLOUD_DISK } from './cloud-options';
import { OTHER_SNAPSHOT } from './cloud-vms';

/** What the user chose for the new disk. All else is as the original has it. */
export interface DiskOrder {
  order: RecoveryOrder;
  snapshotId: string;
  name: string;
  isReplacing: boolean;
  account?: Destination;
  zone?: string;
  diskType?: string;
}

interface DiskRequest {
  change: Change;
  /** The names of the instances that the original is attached to. */
  attachedTo: (string | null | undefined)[];
}

/** The one of these types that the user means, as the API spells it. */
export function diskTypeAmong<T extends string>(types: readonly T[], text: string): T {
  const found = types.find((type) => type === text.trim().toUpperCase());
  if (found) return found;
  throw usageError(`"${text}" is not a disk type here.`, `Give --class one of: ${types.join(', ')}.`);
}

/** One call makes a new disk. A restore is that call, told to swap the new disk for the original. */
export function diskRecovery(
  reserved: string[],
  request: (disk: DiskOrder) => Promise<DiskRequest>,
): Recovery<typeof CLOUD_DISK> {
  const common = {
    optionsAt: 'input',
    reserved: [OTHER_SNAPSHOT, ...reserved],
    hasOnlySchema: true,
  } as const;
  async function newDisk(order: RecoveryOrder, name?: string) {
    const { id, date } = await order.snapshot();
    return { order, snapshotId: id, name: cloudCopyName(order.workload, name, Date.parse(date)) };
  }
  return {
    restore: {
      ...common,
      async plan(order) {
        const { name } = order.workload;
        const { change, attachedTo } = await request({ ...(await newDisk(order)), isReplacing: true });
        if (attachedTo.length === 0)
          throw usageError(
            `${name} is attached to no instance, so there is nothing to replace.`,
            'Make a new disk with workload export.',
          );
        return {
          ...change,
          facts: { Replaces: `the disk ${name} of ${present(attachedTo).join(', ')}`, ...change.facts },
          warnings: ['A new disk takes the place of this one. The instance may be stopped for that.'],
        };
      },
    },
    export: {
      ...common,
      async plan(order) {
        const { name, zone, class: diskType } = order.inputs;
        const account = await order.destination('account');
        const disk = await newDisk(order, name);
        return (await request({ ...disk, isReplacing: false, account, zone: zone?.trim(), diskType })).change;
      },
    },
  };
}
