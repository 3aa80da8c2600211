import { isDeepStrictEqual } from 'node:util';
import { present } from '../../../collections';
import { lookup } from '../../../engine/lookup';
import { RsctlError, usageError } from '../../../errors';
import { parseStructured } from '../../../files/structured';
import { countOf, shellWord } from '../../../format/text';
import {
  bool,
  change,
  defineAction,
  defineUntargetedAction,
  mutation,
  named,
  num,
  query,
  type Session,
} from '../../../model';
import { loadResource } from '../../../model/catalog';
import type { Sla } from '../sla';
import { describeDefinition, differences, weakenings, type Names } from './compare';
import { asDefinition, patched, type Definition } from './definition';
import { assertSound, removablePart, settingInputs, withFlags, without, type Settings } from './flags';
import { namesIn, readDefinition } from './read';

const createSla = mutation('createGlobalSla', { input: 'CreateGlobalSlaInput!' }, named);
const updateSla = mutation('updateGlobalSla', { input: 'UpdateGlobalSlaInput!' }, named);
const deleteSla = mutation('deleteGlobalSla', { id: 'UUID!', userNote: 'String' }, { success: bool });
const slaUse = query(
  'slaDomain',
  { id: 'UUID!' },
  { '... on GlobalSlaReply': { protectedObjectCount: num } },
);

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

export const refusesLocal = ({ cluster }: Sla) =>
  cluster ? `it is local to ${cluster.name ?? 'a cluster'}, and can only be changed there.` : undefined;

export const unconfirmed = (what: string) =>
  new RsctlError('outcome-unknown', `The outcome is unknown: the console did not confirm ${what}.`, {
    hint: 'Before you repeat it, look with: rsctl sla list',
  });

async function withSettings(session: Session, base: Definition, settings: Settings): Promise<Definition> {
  const file =
    settings.input === undefined ? {} : asDefinition(await parseStructured(settings.input, '--input'));
  const clusterName = settings.archiveTo?.row.clusterName;
  const cluster = clusterName ? await lookup(session, await loadResource('cluster'), clusterName) : undefined;
  return withFlags(patched(base, file), settings, cluster?.id);
}

const namesGiven = ({ archiveTo, replicateTo }: Settings) =>
  present([archiveTo, replicateTo]).map(({ id, name }) => [id, name] as const);

const COMPLIANCE_LOCK =
  'A compliance lock cannot be taken off: nobody will be able to shorten this retention or delete its snapshots.';

export function planCreation(input: Definition, names: Names) {
  assertSound(input);
  const isForGood = input.retentionLockMode === 'COMPLIANCE';
  return change(
    createSla,
    { input },
    {
      summary: `Create SLA domain ${input.name}`,
      target: { id: null, name: input.name ?? '' },
      facts: { ...describeDefinition(input, names), Name: undefined },
      warnings: isForGood ? [COMPLIANCE_LOCK] : [],
      risk: isForGood ? 'disruptive' : 'reversible',
      outcome({ id }) {
        if (!id) throw unconfirmed('the new SLA domain');
        return { message: `Created SLA domain ${input.name}`, data: { id } };
      },
    },
  );
}

const SLA_STEPS = [
  { title: 'Details', inputs: ['name', 'description', 'objectType'] },
  {
    title: 'Schedule',
    inputs: [
      'minute',
      'hourly',
      'daily',
      'weekly',
      'monthly',
      'quarterly',
      'yearly',
      'window',
      'firstFullWindow',
    ],
  },
  {
    title: 'Copies',
    inputs: ['localRetention', 'archiveTo', 'archiveAfter', 'replicateTo', 'replicaRetention'],
  },
] as const;

export const create = defineUntargetedAction({
  summary: 'Create an SLA domain',
  examples: [
    'sla create Nightly --object-type vsphere,mssql --daily 30d --monthly 12mo --window 22:00+6h',
    'sla create Critical --object-type vsphere --hourly 4h:3d --replicate-to tokyo-01 --replica-retention 2d',
  ],
  steps: SLA_STEPS,
  risk: 'reversible',
  access: { anyOf: ['CREATE_SLA', 'MANAGE_SLA'] },
  inputs: { name: { type: 'text', positional: true, required: true, help: 'Its name' }, ...settingInputs },
  plan: async (session, inputs) =>
    planCreation(
      { ...(await withSettings(session, {}, inputs)), name: inputs.name },
      new Map(namesGiven(inputs)),
    ),
});

const DATABASE_LOGS = /^(db2|informix|mariadb|mongo|mssql|mysqldb|oracle|postgres|sapHana)/;

/** The API takes a log retention for replicas but never returns it, so nobody can tell whether one is set. */
const mayResetReplicaLogs = (sla: Definition) =>
  Object.keys(sla.objectSpecificConfigsInput ?? {}).some((name) => DATABASE_LOGS.test(name)) &&
  (sla.replicationSpecsV2 ?? []).some((spec) => !spec.databaseLogRetentionInfo);

export interface UpdateOptions {
  names?: Iterable<readonly [string, string]>;
  note?: string;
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
  if (sla.isReadOnly) throw usageError(`${sla.name}: the console marks it as read-only.`);
  const after = await revise(before);
  if (isDeepStrictEqual(before, after) && (options.onlyIfChanged || !options.applyToExisting))
    return { unchanged: 'Already as asked.' };
  assertSound(after);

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
    { input },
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

export const edit = defineAction<Sla>()({
  summary: 'Change an SLA domain, and keep all that is not named',
  examples: ['sla edit Bronze --daily 60d --weekly 8w --yes', 'sla edit Gold --remove monthly --dry-run'],
  steps: SLA_STEPS,
  risk: 'disruptive',
  access: { anyOf: ['MODIFY_SLA', 'MANAGE_SLA'] },
  targets: 'one',
  inputs: {
    name: { type: 'text', help: 'A new name' },
    ...settingInputs,
    remove: {
      type: 'choice',
      of: removablePart,
      many: true,
      help: 'Parts to take out, before the rest is applied',
    },
    ...existingSnapshotInputs,
    note,
  },
  refuses: refusesLocal,
  plan(session, sla, inputs) {
    if (!Object.entries(inputs).some(([key, value]) => value && key !== 'note')) {
      throw usageError('Say what to change.', 'Give a flag such as --daily 30d, or --input FILE.');
    }
    const revise = async (current: Definition) =>
      patched(await withSettings(session, without(current, inputs.remove ?? []), inputs), {
        name: inputs.name,
      });
    return planUpdate(session, sla.id ?? '', revise, { ...inputs, names: namesGiven(inputs) });
  },
});

export const remove = defineAction<Sla>()({
  summary: 'Delete an SLA domain that protects nothing',
  examples: ['sla delete Archive-2019 --yes'],
  risk: 'destructive',
  access: { anyOf: ['DELETE_SLA', 'MANAGE_SLA'] },
  inputs: { note },
  refuses: refusesLocal,
  async plan({ api }, sla, inputs) {
    const id = sla.id ?? '';
    const count = sla.protectedObjectCount ?? (await api.send(slaUse, { id }))?.protectedObjectCount;
    if (count) {
      throw usageError(
        `${sla.name} still protects ${countOf(count, 'workload')}.`,
        `Assign them another SLA domain first. See them with: rsctl workload list --sla ${shellWord(sla.name ?? id)}`,
      );
    }
    return change(
      deleteSla,
      { id, userNote: inputs.note },
      {
        summary: `Delete SLA domain ${sla.name}`,
        warnings: count === 0 ? [] : ['The console did not say whether it still protects anything.'],
        outcome({ success }) {
          if (!success) throw unconfirmed('the deletion');
          return { message: `Deleted SLA domain ${sla.name}` };
        },
      },
    );
  },
});
