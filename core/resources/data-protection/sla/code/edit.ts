import { withName } from '#core/base/choose';
import { RsctlError, usageError } from '#core/base/errors';
import { defineAction } from '#core/model';
import type { Sla } from '../../sla';
import { existingSnapshotInputs, note, planUpdate } from '../plans';
import { refusesLocal } from '../write';

const load = () => Promise.all([import('./document'), import('./estate')]);

export const editYaml = defineAction<Sla>()({
  summary: 'Change an SLA domain as YAML; the terminal UI opens your editor',
  examples: [
    'sla export Bronze > bronze.yaml && rsctl sla edit Bronze --description Draft --yes && rsctl sla edit-yaml Bronze --file bronze.yaml --yes',
  ],
  risk: 'disruptive',
  access: { anyOf: ['MODIFY_SLA', 'MANAGE_SLA'] },
  targets: 'one',
  inputs: {
    file: { type: 'file', required: true, help: 'One SLA domain, as sla export writes it' },
    ...existingSnapshotInputs,
    note,
  },
  refuses: refusesLocal,
  document: {
    input: 'file',
    fileName: 'sla.yaml',
    async read(session, row) {
      const [{ writtenOf }, { definitionIn, readEstate }] = await load();
      const { slas, references } = await readEstate(session);
      const sla = slas.find(({ id }) => id === (row as Sla).id);
      if (!sla) throw new RsctlError('not-found', `The SLA domain ${(row as Sla).name} is gone.`);
      const toYaml = await (await import('#core/format/yaml')).yamlWriter();
      return toYaml(writtenOf(definitionIn(sla), references));
    },
  },
  async plan(session, sla, { file, ...options }) {
    const [{ entriesIn, revised }, { readEstate }] = await load();
    const [entry, another] = await entriesIn(file);
    if (!entry || another) throw usageError('The file must hold exactly one SLA domain.');
    const { references, slas } = await readEstate(session);
    const isOfNamesake =
      entry.name !== sla.name && withName(entry.name, slas).some(({ id }) => id !== sla.id);
    if (isOfNamesake || (entry.id ?? sla.id) !== sla.id)
      throw usageError(`The file is of ${entry.name}, which is another SLA domain than ${sla.name}.`);
    const more = { ...options, names: references.names, onlyIfChanged: true };
    return planUpdate(session, sla.id ?? '', (current) => revised(current, entry, references), more);
  },
});
