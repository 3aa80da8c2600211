import { present } from '#core/base/collections';
import { lookup } from '#core/engine/read/lookup';
import { usageError } from '#core/base/errors';
import { parseStructured } from '#core/base/files/structured';
import { countOf, shellWord } from '#core/base/text';
import {
  bool,
  change,
  defineAction,
  defineUntargetedAction,
  mutation,
  num,
  query,
  type Session,
} from '#core/model';
import { loadResource } from '#core/catalog/resources';
import type { Sla } from '../sla';
import { typeWordsOf } from './compare';
import { asDefinition, patched, type Definition } from './definition';
import { withExternalTarget } from './external';
import { removablePart, settingInputs, typedTiers, withFlags, without, type Settings } from './flags';
import { existingSnapshotInputs, note, planCreation, planUpdate, unconfirmed } from './plans';

const deleteSla = mutation('deleteGlobalSla', { id: 'UUID!', userNote: 'String' }, { success: bool });
const slaUse = query(
  'slaDomain',
  { id: 'UUID!' },
  { '... on GlobalSlaReply': { protectedObjectCount: num } },
);

export const refusesLocal = ({ cluster }: Sla) =>
  cluster ? `it is local to ${cluster.name ?? 'a cluster'}, and can only be changed there.` : undefined;

async function withSettings(session: Session, base: Definition, settings: Settings): Promise<Definition> {
  const file =
    settings.input === undefined ? {} : asDefinition(await parseStructured(settings.input, '--input'));
  const clusterName = settings.archiveTo?.row.clusterName;
  const cluster = clusterName ? await lookup(session, await loadResource('cluster'), clusterName) : undefined;
  return withFlags(patched(base, file), settings, cluster?.id);
}

const namesGiven = ({ archiveTo, replicateTo }: Settings) =>
  present([archiveTo, replicateTo]).map(({ id, name }) => [id, name] as const);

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
    inputs: [
      'localRetention',
      'archiveTo',
      'archiveAfter',
      'replicateTo',
      'externalTarget',
      'replicaRetention',
    ],
  },
] as const;

export const create = defineUntargetedAction({
  summary: 'Create an SLA domain',
  examples: [
    'sla create Nightly --object-type vsphere,mssql --daily 30d --monthly 12mo --window 22:00+6h',
    'sla create Critical --object-type vsphere --hourly 4h:3d --replicate-to tokyo-01 --replica-retention 2d',
    'replication-pair create --source tokyo-01 --external-target globex-dr --yes && rsctl sla create Offsite --object-type vsphere --daily 30d --external-target globex-dr --replica-retention 7d --yes',
  ],
  steps: [{ ...SLA_STEPS[0], needs: ['objectType'] }, ...SLA_STEPS.slice(1)],
  risk: 'reversible',
  access: { anyOf: ['CREATE_SLA', 'MANAGE_SLA'] },
  inputs: { name: { type: 'text', positional: true, required: true, help: 'Its name' }, ...settingInputs },
  async plan(session, inputs) {
    const { settings, names, warnings } = await withExternalTarget(session, inputs);
    return planCreation(
      { ...(await withSettings(session, {}, settings)), name: inputs.name },
      new Map([...names, ...namesGiven(settings)]),
      warnings,
    );
  },
});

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
  prefill: (sla) => ({
    ...typedTiers((sla as Sla).snapshotSchedule),
    objectType: typeWordsOf(sla as Sla),
  }),
  async plan(session, sla, inputs) {
    if (!Object.entries(inputs).some(([key, value]) => value && key !== 'note')) {
      throw usageError('Say what to change.', 'Give a flag such as --daily 30d, or --input FILE.');
    }
    const { settings, names, warnings } = await withExternalTarget(session, inputs);
    const revise = async (current: Definition) =>
      patched(await withSettings(session, without(current, inputs.remove ?? []), settings), {
        name: inputs.name,
      });
    return planUpdate(session, sla.id ?? '', revise, {
      ...inputs,
      names: [...names, ...namesGiven(settings)],
      warnings,
    });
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
