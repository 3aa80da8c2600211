import { isDeepStrictEqual } from 'node:util';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change, mutation, named, type Session, type InputOf } from '#core/model';
import { describeDefinition, differences, weakenings, type Names } from './compare';
import { withSettledCopies } from './copies';
import { type Definition } from './definition';
import { assertSound } from './flags';
import { logBoundsWarnings } from './log-bounds';
import { namesIn, readDefinition } from './read';

const createSla = mutation('createGlobalSla', { input: 'CreateGlobalSlaInput!' }, named);
const updateSla = mutation('updateGlobalSla', { input: 'UpdateGlobalSlaInput!' }, named);

export const note = { type: 'text', help: 'A note for the audit log' } as const;

export const existingSnapshotInputs = {
  applyToExisting: { type: 'boolean', help: 'Also apply the retention to existing snapshots' },
  includeOnDemand: {
    type: 'boolean',
    help: 'With --apply-to-existing: on-demand and downloaded snapshots too',
  },
} as const;

export function existingSnapshotsFact(inputs: { applyToExisting?: boolean; includeOnDemand?: boolean }) {
  if (inputs.includeOnDemand && !inputs.applyToExisting)
    throw usageError('--include-on-demand needs --apply-to-existing.');
  if (!inputs.applyToExisting) return 'keep their retention';
  return `take the new retention${inputs.includeOnDemand ? ', on-demand ones too' : ''}`;
}

export const unconfirmed = (what: string) =>
  new RsctlError('outcome-unknown', `The outcome is unknown: the console did not confirm ${what}.`, {
    hint: 'Before you repeat it, look with: rsctl sla list',
  });

const COMPLIANCE_LOCK =
  'A compliance lock cannot be taken off: nobody will be able to shorten this retention or delete its snapshots.';

export function planCreation(wanted: Definition, names: Names, risks: string[] = []) {
  const input = withSettledCopies(wanted);
  assertSound(input);
  const isForGood = input.retentionLockMode === 'COMPLIANCE';
  return change(
    createSla,
    { input: input as InputOf<'CreateGlobalSlaInput'> },
    {
      summary: `Create SLA domain ${input.name}`,
      target: { id: null, name: input.name ?? '' },
      facts: { ...describeDefinition(input, names), Name: undefined },
      warnings: present([isForGood && COMPLIANCE_LOCK, ...risks, ...logBoundsWarnings(input)]),
      risk: isForGood || risks.length > 0 ? 'disruptive' : 'reversible',
      outcome({ id }) {
        if (!id) throw unconfirmed('the new SLA domain');
        return { message: `Created SLA domain ${input.name}`, data: { id } };
      },
    },
  );
}

const DATABASE_LOGS = /^(db2|informix|mariadb|mongo|mssql|mysqldb|oracle|postgres|sapHana)/;

/** The API takes a log retention for replicas but never returns it, so nobody can tell whether one is set. */
const mayResetReplicaLogs = (sla: Definition) =>
  Object.keys(sla.objectSpecificConfigsInput ?? {}).some((name) => DATABASE_LOGS.test(name)) &&
  (sla.replicationSpecsV2 ?? []).some((spec) => !spec.databaseLogRetentionInfo);

export interface UpdateOptions {
  names?: Iterable<readonly [string, string]>;
  note?: string;
  warnings?: string[];
  applyToExisting?: boolean;
  includeOnDemand?: boolean;
  /** Even with `applyToExisting`, send nothing where the settings are the same. */
  onlyIfChanged?: boolean;
}

/** Reads an SLA domain whole, lets `revise` change it, and plans to send all of it back. */
export async function planUpdate(
  session: Session,
  id: string,
  revise: (current: Definition) => Definition | Promise<Definition>,
  options: UpdateOptions = {},
) {
  const existing = existingSnapshotsFact(options);
  const { sla, stateVersion, definition: before } = await readDefinition(session, id);
  const after = withSettledCopies(await revise(before));
  if (isDeepStrictEqual(before, after) && (options.onlyIfChanged || !options.applyToExisting))
    return { unchanged: 'Already as asked.' };
  if (sla.isReadOnly) throw usageError(`${sla.name}: the console marks it as read-only.`);
  assertSound(after, before);

  const names = new Map([...namesIn(sla), ...(options.names ?? [])]);
  const losses = weakenings(before, after, names);
  const changed = Object.keys({ ...before, ...after }) as (keyof Definition)[];
  const facts = differences(before, after, names);
  const locksForGood = after.retentionLockMode === 'COMPLIANCE' && before.retentionLockMode !== 'COMPLIANCE';
  const input = {
    id,
    stateVersion,
    ...after,
    shouldApplyToExistingSnapshots: { value: options.applyToExisting ?? false },
    shouldApplyToNonPolicySnapshots: { value: options.includeOnDemand ?? false },
    userNote: options.note,
  };
  return change(
    updateSla,
    { input: input as InputOf<'UpdateGlobalSlaInput'> },
    {
      summary: `Edit SLA domain ${sla.name}`,
      facts: {
        ...facts,
        'Settings changed':
          changed.filter((key) => !isDeepStrictEqual(before[key], after[key])).join(', ') || undefined,
        'Existing snapshots': existing,
      },
      warnings: present([
        ...losses,
        ...(options.warnings ?? []),
        ...logBoundsWarnings(after).filter((text) => !logBoundsWarnings(before).includes(text)),
        options.applyToExisting && 'Existing snapshots that are older than this retention will expire.',
        locksForGood && COMPLIANCE_LOCK,
        mayResetReplicaLogs(after) &&
          'The API does not show whether replicas have a database log retention of their own. If they do, this may reset it: restate it in --input, or edit in the console.',
      ]),
      risk: losses.length > 0 || locksForGood || options.applyToExisting ? 'destructive' : 'disruptive',
      outcome(reply) {
        if (reply.id !== id) throw unconfirmed('the edit');
        return { message: `Edited SLA domain ${after.name}` };
      },
    },
  );
}
