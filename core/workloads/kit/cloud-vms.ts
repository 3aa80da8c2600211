import { asSent, mutation, type GeneratedType } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import type { ChangeSpec, Outcome } from '#core/model/action';
import type { RecoveryOrder } from '../declaration/recovery';
import type { CLOUD_VM } from './options';

const jobStatus = { jobId: str, error: str };

type Job = ChangeSpec<Data<typeof jobStatus>>;
type Fields = Record<string, unknown>;

/** A mutation that the console answers with a taskchain's id. */
export const cloudRequest = <const T extends GeneratedType>(root: string, inputType: T) =>
  mutation(root, { input: inputType }, jobStatus);

/** For `reserved`: it would name another snapshot than the one that was checked and confirmed. */
export const OTHER_SNAPSHOT = 'archivedSnapshotId';

export const outcome = ({ jobId }: Data<typeof jobStatus>): Outcome => ({
  job: jobHandle('taskchain', jobId),
});

const powerFact = (isOn: boolean) => ({ Afterwards: isOn ? 'powered on' : 'powered off' });

export async function instanceRestore(order: RecoveryOrder<typeof CLOUD_VM.restore>) {
  const { name, reported } = order.workload;
  const { powerOn = true } = order.inputs;
  const job: Job = {
    ...order.changeSpec,
    facts: {
      Replaces: `the instance ${name}${reported.location ? ` in ${reported.location}` : ''}`,
      ...powerFact(powerOn),
    },
    warnings: ['Every change made after the recovery point will be lost.'],
    outcome,
  };
  return { snapshotId: (await order.snapshot()).id, powerOn, job };
}

interface Placement<Defaults> {
  /** What is taken from the source, and so the place where the copy goes unless `--input` says otherwise. */
  defaults(): Promise<Defaults>;
  /** The keys that the API insists on, but for the name. */
  required: string[];
  /** Facts, by the key that holds each. */
  shown: Record<string, string>;
}

const isGiven = (value: unknown) => (value ?? '') !== '';

export async function instanceExport<const Defaults extends Fields>(
  order: RecoveryOrder<typeof CLOUD_VM.export>,
  placement: Placement<Defaults>,
) {
  const { powerOn = false } = order.inputs;
  const snapshotId = (await order.snapshot()).id;
  const name = order.inputs.name?.trim();
  if (!name) throw usageError('--name is required: the name of the new instance.');
  const known = Object.entries(await placement.defaults()).filter(([, value]) => isGiven(value));
  const defaults = Object.fromEntries(known) as Defaults;
  const merged: Fields = { ...defaults, ...order.options };
  const missing = placement.required.filter((key) => !isGiven(merged[key]));
  if (missing.length > 0) {
    const sample = Object.fromEntries(missing.map((key) => [key, key.endsWith('Ids') ? ['...'] : '...']));
    throw usageError(
      `The export of ${order.workload.name} needs ${missing.join(' and ')}, which rsctl cannot take from the original.`,
      `Add --input with a file that holds: ${JSON.stringify(sample)}`,
    );
  }
  const place = Object.entries(placement.shown).map(([label, key]) => [label, String(merged[key])] as const);
  const facts = { Name: name, ...Object.fromEntries(place), ...powerFact(powerOn) };
  const job: Job = { ...order.changeSpec, facts, outcome };
  return { snapshotId, name, powerOn, defaults: asSent(defaults), job };
}
