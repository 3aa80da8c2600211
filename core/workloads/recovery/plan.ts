import { usageError } from '#core/base/errors';
import { parseStructured } from '#core/base/files/structured';
import { humanize, kebabCase } from '#core/base/text';
import type { Change } from '#core/model/action';
import type { Session } from '#core/console/session';
import { assertRecoverable, describeSnapshot, selectSnapshot } from '../snapshots/select';
import { findWorkloadType } from '../registry';
import type { Workload } from '../workload';
import {
  chooseDestination,
  describeChoices,
  describeDestination,
  DESTINATION_KINDS,
} from '../kit/destinations';
import { withOptions } from './input-file';
import type {
  Destination,
  DestinationKind,
  RecoveryInputs,
  RecoveryMethod,
  RecoveryVerb,
} from '../declaration/recovery';

const OPTIONS = [...DESTINATION_KINDS, 'name', 'path', 'powerOn', 'network'] as const;

const SUMMARIES: Record<RecoveryVerb, (name: string) => string> = {
  restore: (name) => `Restore ${name} in place, overwriting its current data`,
  export: (name) => `Export a copy of ${name}`,
  mount: (name) => `Live mount a copy of ${name}`,
};

function refuseUnused(inputs: RecoveryInputs, { takes }: RecoveryMethod, what: string) {
  const unused = OPTIONS.find((key) => inputs[key] !== undefined && !takes.includes(key));
  if (!unused) return;
  const flags = takes.map((key) => `--${kebabCase(key)}`).join(', ');
  throw usageError(
    `--${inputs[unused] === false ? 'no-' : ''}${kebabCase(unused)} does not apply to ${what}.`,
    flags ? `Leave it out. This takes ${flags}.` : 'Leave it out.',
  );
}

export async function unusedOptions(verb: RecoveryVerb, { objectType }: Workload): Promise<string[]> {
  const method = (await findWorkloadType(objectType)?.recovery?.load())?.[verb];
  return OPTIONS.filter((key) => method && !method.takes.includes(key));
}

function standInWarnings({ state, cluster }: Workload): string[] {
  if (state === 'active') return [];
  if (state !== 'replica') return ['Its source is gone: only its snapshots are left.'];
  return [`This is the replica on ${cluster?.name ?? 'another cluster'}. Its primary may have newer data.`];
}

/** Works out one recovery: the type builds its request, and what all types share is checked and told here. */
export async function planRecovery(
  given: Session,
  verb: RecoveryVerb,
  workload: Workload,
  inputs: RecoveryInputs,
): Promise<Change> {
  const type = findWorkloadType(workload.objectType);
  const recovery = await type?.recovery?.load();
  const method = recovery?.[verb];
  if (!type || !method) throw new Error(`${workload.objectType} has no ${verb}`);
  refuseUnused(inputs, method, `the ${verb} of this type (${type.label})`);
  const options = inputs.input === undefined ? {} : await parseStructured(inputs.input, '--input');

  // A withheld field, such as the quarantine flag, must not read as "no".
  const session = { ...given, api: given.api.with({ complete: true }) };
  const facts: Record<string, string> = {};
  const warnings = standInWarnings(workload);
  const chosen: Partial<Record<DestinationKind, Destination>> = {};

  async function snapshot() {
    const selected = await selectSnapshot(session, workload, inputs);
    warnings.push(...assertRecoverable(selected, inputs.allowQuarantined));
    facts['Recovery point'] = describeSnapshot(selected, session.display);
    return selected;
  }
  async function choices(kind: DestinationKind) {
    const host = kind === 'host' ? undefined : await destination('host');
    return (await recovery?.destinations?.[kind]?.({ session, workload, host })) ?? [];
  }
  async function destination(kind: DestinationKind): Promise<Destination | undefined> {
    const text = inputs[kind];
    if (text === undefined) return undefined;
    const found = (chosen[kind] ??= chooseDestination(kind, text, await choices(kind)));
    facts[humanize(kind)] = describeDestination(found);
    return found;
  }
  async function requireDestination(kind: DestinationKind) {
    const found = await destination(kind);
    if (found) return found;
    throw usageError(
      `--${kind} is required to ${verb} ${workload.name}.`,
      describeChoices(await choices(kind)),
    );
  }

  const told = { summary: SUMMARIES[verb](workload.name) };
  const order = { session, workload, type, inputs, options, told };
  const planned = await method.plan({ ...order, snapshot, destination, requireDestination });
  const hasOptions = Object.keys(options).length > 0;
  return {
    ...planned,
    variables: hasOptions ? withOptions(planned.variables, options, method) : planned.variables,
    facts: { ...facts, ...planned.facts, 'More options': hasOptions ? JSON.stringify(options) : undefined },
    warnings: [...new Set([...warnings, ...(planned.warnings ?? [])])],
  };
}
