import { RsctlError, usageError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import { yamlWriter } from '#core/format/yaml';
import { defineFields } from '#core/model/field';
import type { Drift } from '#core/resources/data-protection/sla/code/estate';
import type { Context } from '../context';
import { addExamples } from '../help';
import { toJson } from '../output/json';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { addInputs } from '../resource/flags';

const DRIFT_FIELDS = defineFields<Drift>({
  sla: (drift) => drift.sla,
  setting: { kind: 'id', value: (drift) => drift.setting },
  console: (drift) => drift.console,
  file: (drift) => drift.file,
});

const loadEstate = () => import('#core/resources/data-protection/sla/code/estate');

async function exportSlas(context: Context, names: string[]): Promise<void> {
  const { format, options, out } = context;
  if (options.output !== undefined && format !== 'yaml' && format !== 'json')
    throw usageError('An export is YAML or JSON.');
  const { entryOf, readEstate, slaNamed } = await loadEstate();
  const { FILE_VERSION } = await import('#core/resources/data-protection/sla/code/document');
  const estate = await readEstate(await context.session());
  const chosen = names.map((name) => {
    const sla = slaNamed(estate, name);
    if (sla) return sla;
    const hint = 'One that is local to a cluster cannot be exported. See: rsctl sla list';
    throw new RsctlError('not-found', `No global SLA domain is called "${name}".`, { hint });
  });
  const slas = [...new Set(names.length > 0 ? chosen : estate.slas)];
  const file = {
    version: FILE_VERSION,
    slas: slas.map((sla) => entryOf(estate, sla)),
  };
  await context.page();
  await out.write(format === 'json' ? `${toJson(file, 2)}\n` : (await yamlWriter())(file));
}

async function diff(context: Context, paths: string[], isStrict: boolean): Promise<void> {
  const { host, messages } = context;
  const [path] = paths;
  if (!path || paths.length > 1) throw usageError('Name one file.', 'To make one, run: rsctl sla export');
  const text = await readUserFile(host, path);
  const session = await context.session();
  const { drift, losses, unlisted } = await (await loadEstate()).compareWithFile(session, text);
  const extra = isStrict
    ? unlisted.map((sla) => ({ sla, setting: 'exists', console: 'yes', file: 'no' }))
    : [];
  const rows = [...drift, ...extra];
  await printRows(context, { fields: DRIFT_FIELDS }, session.display, rows);
  for (const message of losses) messages.notify({ level: 'warning', message });
  if (!isStrict && unlisted.length > 0)
    messages.notify({ level: 'info', message: `Not in the file, and not compared: ${unlisted.join(', ')}.` });
  if (rows.length > 0) context.exitCode = 1;
  else messages.notify({ level: 'info', message: 'No drift.' });
}

export default {
  summary: 'SLA domains as files',
  define(command, context) {
    addExamples(command.command('export'), ['sla export', 'sla export Gold Silver > slas.yaml'])
      .description('Print SLA domains as YAML, for diff and apply')
      .argument('[sla...]', 'Names or ids (default: all)')
      .action((names: string[]) => exportSlas(context, names));

    const compare = addExamples(command.command('diff'), [
      'sla export > slas.yaml && rsctl sla diff slas.yaml',
    ]);
    const read = addInputs(compare, {
      file: { type: 'file', positional: true, required: true, help: 'YAML or JSON, as sla export writes it' },
      strict: { type: 'boolean', help: 'An SLA domain that the file leaves out is drift too' },
    });
    compare.description('Show how the console differs from a file, and exit 1 if it does').action(() => {
      const { file, strict } = read();
      return diff(context, file as string[], strict === true);
    });
  },
} satisfies OwnCommand;
