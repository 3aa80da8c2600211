import { chooseOne } from '#core/base/choose';
import { uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import type { Destination, RecoveryOrder } from '../declaration/recovery';
import type { DISK_MOUNT } from './options';
import { recoveryJob } from './cluster-recovery';

type DiskOrder = RecoveryOrder<typeof DISK_MOUNT>;

const FOR_A_NEW_VM = ['name', 'host', 'datastore', 'powerOn', 'network'];

/** Whether a mount is of disks alone. The flags of the other kind are refused. */
export function wantsDisks(inputs: Record<string, unknown>): boolean {
  if (inputs.attachTo === undefined) {
    if (inputs.item === undefined) return false;
    throw usageError('--item needs --attach-to.', 'Name the VM that gets the disks.');
  }
  const unused = FOR_A_NEW_VM.find((key) => inputs[key] !== undefined);
  if (!unused) return true;
  throw usageError(`--attach-to makes no new VM, so it takes no --${kebabCase(unused)}.`);
}

/** Only a running VM of the same type and cluster can take the disks. */
async function receiverOf({ session, workload, type, inputs, findWorkloads }: DiskOrder) {
  const text = inputs.attachTo ?? '';
  const fitting = (await findWorkloads(text)).filter(
    (vm) =>
      vm.state === 'active' && vm.objectType === type.objectType && vm.cluster?.id === workload.cluster?.id,
  );
  const what = `${type.label} on ${workload.cluster?.name ?? 'its cluster'}`;
  const vm = chooseOne(what, text, fitting, {
    flag: '--attach-to',
    facts: ({ reported }) => ({ location: reported.location ?? null }),
  });
  session.settle?.({ attachTo: vm.id });
  return vm;
}

/** What every disk mount has. With no `--item`, it is of all the disks. */
export async function diskMountOf(
  order: DiskOrder,
  readDisks: (snapshotId: string) => Promise<Destination[]>,
) {
  const { workload, inputs } = order;
  const { id } = await order.snapshot();
  const [vm, all] = await Promise.all([receiverOf(order), readDisks(id)]);
  if (all.length === 0) throw new RsctlError('failed', `The console lists no disk of ${workload.name}.`);
  const named = inputs.item?.map((text) =>
    chooseOne(`disk of ${workload.name}`, text, all, { flag: '--item' }),
  );
  const disks = uniqueBy(named ?? all, (disk) => disk.id);
  const job = await recoveryJob(order, {
    summary: `Attach disks of ${workload.name} to ${vm.name}`,
    facts: {
      'Attached to': `${vm.name} (${vm.id})`,
      Disks: named ? disks.map(({ name }) => name).join(', ') : 'All',
    },
    warnings: [`Whoever can sign in to ${vm.name} can read these disks.`],
  });
  return { id, vmId: vm.id, diskIds: disks.map((disk) => disk.id), job };
}
