import { str } from '#core/console/api/shape';
import type { ChangeSpec, Outcome } from '#core/model/action';
import type { MountOrder } from '../declaration/live-mount';
import type { ChosenSnapshot, RecoveryOrder } from '../declaration/recovery';
import { mountState, mountStateOf } from './mount-state';
import type { VM_COPY } from './options';

export type CopyOrder = RecoveryOrder<typeof VM_COPY>;

type FactsAndWarnings = Pick<ChangeSpec<unknown>, 'facts' | 'warnings'>;

export const pathNode = { fid: str, name: str, objectType: str };

/** A copy goes beside the original unless told otherwise. A relic or a replica has no host to default to. */
export const hostFor = (order: CopyOrder) =>
  order.workload.state === 'active' ? order.destination('host') : order.requireDestination('host');

const powerFact = (isOn: boolean) => (isOn ? 'Powered on' : 'Powered off');

/** `powerOn` is undefined where the type has no say in it. */
export const overwriting = ({ workload }: RecoveryOrder, powerOn?: boolean): FactsAndWarnings => ({
  facts: {
    Replaces: `All disks of ${workload.name}, where it runs now`,
    Afterwards: powerOn === undefined ? undefined : powerFact(powerOn),
  },
  warnings: ['The VM is shut down, and all that was written since the recovery point is lost.'],
});

/** `keep` says how the VM gets off the backup storage. */
export const instantly = ({ workload }: RecoveryOrder, powerOn: boolean, keep: string) => ({
  summary: `Replace ${workload.name} with a VM that runs from its backup`,
  facts: { Replaces: `The VM ${workload.name}`, Afterwards: `${powerFact(powerOn)}, as a live mount` },
  warnings: [
    'The VM is shut down and replaced. The new one has nothing that was written since the recovery point.',
    `Unmounting the new VM deletes it. ${keep}`,
  ],
});

/** What every copy of a VM has. It stays off unless asked, since it has the addresses of the original. */
export function copyOf(
  { workload, inputs }: Pick<CopyOrder, 'workload'> & { inputs: Partial<CopyOrder['inputs']> },
  snapshot: Pick<ChosenSnapshot, 'date'>,
) {
  const stamp = new Date(snapshot.date).toISOString().slice(0, 16).replace(/[-:]/g, '');
  const { name = `${workload.name}-${stamp}Z`, powerOn = false, network = true } = inputs;
  const changeSpec: FactsAndWarnings = {
    facts: {
      ...(inputs.host === undefined && { Host: 'That of the original' }),
      'New VM': name,
      Afterwards: `${powerFact(powerOn)}, ${network ? 'with' : 'without'} network`,
    },
    warnings:
      powerOn && network
        ? ['The copy may take the IP address of the original. --no-network prevents that.']
        : [],
  };
  return { name, powerOn, isIsolated: !network, changeSpec };
}

/** A power change is only done once the console reports the new state. */
export function powerOutcome({ mount }: MountOrder, on: boolean, reported?: string | null): Outcome {
  const state = mountStateOf(reported);
  if (state === (on ? 'POWERED_ON' : 'POWERED_OFF')) return {};
  const now = mountState.describe(state).label.toLowerCase();
  return {
    pending: true,
    message: `Requested, but its state is still "${now}". Check with: rsctl live-mount get ${mount.id}`,
  };
}
