import { allOrNothing } from '#core/engine/change/plan';
import { isKind, usageError } from '#core/base/errors';
import { defineUntargetedAction, type Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import { existingSnapshotInputs, note, planCreation, planUpdate, type UpdateOptions } from '../plans';

async function planFile(session: Session, text: string, options: UpdateOptions): Promise<PlannedChange[]> {
  const [{ entriesIn, revised }, { readEstate, slaOfEntry }] = await Promise.all([
    import('./document'),
    import('./estate'),
  ]);
  const entries = await entriesIn(text);
  const estate = await readEstate(session);
  const { references } = estate;
  const { names } = references;
  const taken = new Set<string>();
  return allOrNothing(entries, async (entry): Promise<PlannedChange> => {
    const { id, name } = slaOfEntry(estate, entry) ?? {};
    if (id && taken.has(id)) throw usageError(`The file has ${name} twice.`);
    if (id) taken.add(id);
    try {
      if (!id) return planCreation(revised({}, entry, references), names);
      const target = { id, name: entry.name };
      const more = { ...options, names, onlyIfChanged: true };
      const planned = await planUpdate(session, id, (current) => revised(current, entry, references), more);
      if ('unchanged' in planned) return { ...planned, target };
      // A file is reviewed before it is applied, so only a change that comes with a warning asks again.
      return { ...planned, target, risk: planned.warnings?.length ? planned.risk : 'reversible' };
    } catch (error) {
      if (!isKind(error, 'usage') || error.message.startsWith(entry.name)) throw error;
      throw error.reword(`${entry.name}: ${error.message}`, { hint: 'For a sample, run: rsctl sla export' });
    }
  });
}

export const apply = defineUntargetedAction({
  summary: 'Make the SLA domains as a file describes them; deletes none',
  examples: [
    'sla export > slas.yaml && rsctl sla edit Bronze --description Draft --yes && rsctl sla apply slas.yaml',
  ],
  risk: 'reversible',
  access: { anyOf: ['MODIFY_SLA', 'CREATE_SLA', 'MANAGE_SLA'] },
  inputs: {
    file: { type: 'file', positional: true, required: true, help: 'YAML or JSON, as sla export writes it' },
    ...existingSnapshotInputs,
    note,
  },
  plan: (session, { file, ...options }) => planFile(session, file, options),
});
