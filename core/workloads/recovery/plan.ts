import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { parseStructured } from '#core/base/files/structured';
import { isUuid } from '#core/base/ids';
import { humanize, kebabCase } from '#core/base/text';
import type { Change, PlannedChange } from '#core/model/action';
import { workloadPath } from '#core/navigation/inventory-areas';
import type { Session } from '#core/console/session';
import {
  assertRecoverable,
  backupEndOf,
  describeSnapshot,
  findSnapshot,
  selectSnapshot,
} from '../snapshots/select';
import { describeVerdict } from '../snapshots/verdict';
import { findWorkloadType, workloadType } from '../registry';
import { workloadById, workloadsNamed, type Workload } from '../workload';
import { ONLY_SCHEMA, RECOVERY_KINDS, type RecoveryVerb } from '../declaration/kinds';
import type { Destination, RecoveryOrder, RecoveryOptions, RecoveryPoint } from '../declaration/recovery';
import { chooseDestination, describeChoices, describeDestination } from '../kit/destinations';
import { baseSnapshotOf } from './base-snapshot';
import { withOptions } from './input-file';
import { refuseUnused } from './options';
import { momentInLogs } from './point-in-time';

/** What every recovery takes, beside its type's options. */
interface CommonInputs {
  snapshot?: string;
  at?: number;
  allowQuarantined?: boolean;
  input?: string;
}

function stateWarnings({ state, cluster }: Workload): string[] {
  if (state === 'active') return [];
  if (state !== 'replica') return ['Its source is gone: only its snapshots are left.'];
  return [`This is the replica on ${cluster?.name ?? 'another cluster'}. Its primary may have newer data.`];
}

/** Works out one recovery: the type builds its request, and what all types share is checked and told here. */
export async function planRecovery(
  session: Session,
  verb: RecoveryVerb,
  workload: Workload,
  inputs: RecoveryOrder<RecoveryOptions>['inputs'] & CommonInputs,
): Promise<PlannedChange> {
  const type = findWorkloadType(workload.objectType);
  const recovery = await type?.recovery?.load();
  const method = recovery?.[verb];
  if (!type || !method) {
    const { label } = workloadType.describe(workload.objectType ?? 'unknown');
    if (type?.recoveredThrough)
      throw usageError(
        `${workload.name}: this type (${label}) is recovered through another object.`,
        type.recoveredThrough,
      );
    const page = `${session.origin}/${workloadPath(workload.id, type?.word, workload.live)}`;
    throw usageError(
      `${workload.name}: the API has no public call to recover this type (${label}). Use the console: ${page}`,
    );
  }
  refuseUnused(verb, type, inputs);
  const options = inputs.input === undefined ? {} : await parseStructured(inputs.input, '--input');

  const facts: Record<string, string> = {};
  const warnings = stateWarnings(workload);
  const chosen: Partial<Record<string, Destination>> = {};
  let time: number | undefined;

  async function snapshot() {
    const selected = await selectSnapshot(session, workload, inputs);
    warnings.push(...assertRecoverable(selected, inputs.allowQuarantined));
    facts['Recovery point'] = describeSnapshot(selected, session.display);
    facts.Verdict = describeVerdict(selected);
    return selected;
  }
  async function unmarkedSnapshot() {
    const found = await findSnapshot(session, workload, { snapshot: inputs.snapshot });
    session.settle?.({ snapshot: found.id });
    return found;
  }
  async function snapshotAlong(other: Workload, at: number) {
    // Only the target's snapshot is settled for a resume: these follow from it.
    const selected = await selectSnapshot({ ...session, settle: undefined }, other, { at });
    warnings.push(
      ...assertRecoverable(selected, inputs.allowQuarantined).map((text) => `${other.name}: ${text}`),
    );
    return { ...selected, description: describeSnapshot(selected, session.display) };
  }
  const findWorkloads = async (text: string) =>
    isUuid(text)
      ? present([await workloadById(session, text.toLowerCase())])
      : workloadsNamed(session, text, { objectTypes: [type.objectType] });
  async function pointInTime(): Promise<RecoveryPoint> {
    const { at, allowQuarantined } = inputs;
    const readRanges = async () => (await recovery?.logRanges?.(session, workload)) ?? null;
    const isMoment = at !== undefined && inputs.snapshot === undefined;
    const moment = isMoment && (await momentInLogs({ session, workload, at, allowQuarantined, readRanges }));
    if (!moment) {
      const selected = await snapshot();
      const end = backupEndOf(selected);
      if (end) facts['Backup ended'] = session.display.exactTime(end);
      time = end ?? Date.parse(selected.date);
      return { time, snapshotId: selected.id };
    }
    time = moment.time;
    Object.assign(facts, moment.facts);
    warnings.push(...moment.warnings);
    return moment;
  }
  async function choices(kind: string) {
    const host = kind === 'host' ? undefined : await destination('host');
    return (await recovery?.destinations?.[kind]?.({ session, workload, host, verb, time })) ?? [];
  }
  async function destination(kind: string): Promise<Destination | undefined> {
    const text = inputs[kind];
    if (typeof text !== 'string') return undefined;
    const found = (chosen[kind] ??= chooseDestination(kind, text, await choices(kind)));
    facts[humanize(kind)] = describeDestination(found);
    session.settle?.({ [kind]: found.id });
    return found;
  }
  async function requireDestination(kind: string) {
    const found = await destination(kind);
    if (found) return found;
    throw usageError(
      `--${kebabCase(kind)} is required to ${verb} ${workload.name}.`,
      describeChoices(await choices(kind)),
    );
  }

  const changeSpec = { summary: RECOVERY_KINDS[verb].describe(workload.name) };
  const hasOptions = Object.keys(options).length > 0;
  const withInput = (change: Change) =>
    hasOptions ? { ...change, variables: withOptions(change.variables, options, method) } : change;
  const baseOf = (point: RecoveryPoint) => baseSnapshotOf(session, workload, point);
  const order = { baseOf, session, workload, type, inputs, options, changeSpec, withInput };
  const points = { snapshot, unmarkedSnapshot, snapshotAlong, pointInTime };
  const planned = await method.plan({ ...order, ...points, findWorkloads, destination, requireDestination });
  if ('unchanged' in planned) return planned;
  if (method.hasOnlySchema && (planned.risk ?? RECOVERY_KINDS[verb].risk) === 'destructive')
    warnings.push(ONLY_SCHEMA);
  return {
    ...('operation' in planned && !planned.flow ? withInput(planned) : planned),
    facts: { ...facts, ...planned.facts, 'More options': hasOptions ? JSON.stringify(options) : undefined },
    warnings: [...new Set([...warnings, ...(planned.warnings ?? [])])],
  };
}
