import { RsctlError, usageError } from '#core/base/errors';
import { createDisplay } from '#core/settings/display';
import { defineFields } from '#core/model/field';
import { aliasStore } from '#core/settings/aliases';
import { wordsOfAlias } from '../aliases';
import { wordsOf } from '../argv';
import type { Context } from '../context';
import { addExamples } from '../help';
import { isCommandWord } from '../names';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

const fields = defineFields<[string, string]>({
  name: { kind: 'id', value: ([name]) => name },
  expansion: ([, line]) => line,
});

async function set({ host, messages }: Context, name: string, given: string): Promise<void> {
  const line = given.trim().replace(/^rsctl\s+/, '');
  if (!/^[a-z][a-z0-9-]{0,39}$/.test(name))
    throw usageError(`"${name}" cannot be an alias.`, 'Use up to 40 small letters, digits and hyphens.');
  if (isCommandWord(name)) throw usageError(`"${name}" is a command already.`);
  const [first = ''] = wordsOf(wordsOfAlias(line));
  if (!isCommandWord(first)) throw usageError(`"${first}" is not an rsctl command.`, 'See: rsctl --help');
  await aliasStore.update(host, (stored) => ({ ...stored, aliases: { ...stored.aliases, [name]: line } }));
  messages.notify({ level: 'info', message: `rsctl ${name} now runs: rsctl ${line}` });
}

async function remove({ host, messages }: Context, name: string): Promise<void> {
  await aliasStore.update(host, (stored) => {
    if (!Object.hasOwn(stored.aliases, name))
      throw new RsctlError('not-found', `There is no alias "${name}".`);
    const kept = Object.entries(stored.aliases).filter(([other]) => other !== name);
    return { ...stored, aliases: Object.fromEntries(kept) };
  });
  messages.notify({ level: 'info', message: `Deleted the alias ${name}.` });
}

export default {
  summary: 'Short names for your own command lines',
  define(command, context) {
    addExamples(command.command('list').alias('ls'), ['alias list'])
      .description('List the aliases')
      .action(async () => {
        const { aliases } = await aliasStore.read(context.host);
        await printRows(context, { fields }, createDisplay(context.host), Object.entries(aliases));
      });

    addExamples(command.command('set'), [
      "alias set late 'workload list --compliance out' && rsctl late",
      "alias set save 'workload backup $1 --wait' && rsctl save app-01",
    ])
      .description('Make or change an alias')
      .argument('<name>', 'What you will type')
      .argument('<expansion>', 'The command line, in quotes. $1 to $9 stand for the words after the alias')
      .action((name: string, line: string) => set(context, name, line));

    addExamples(command.command('delete'), ["alias set vms 'workload list' && rsctl alias delete vms"])
      .description('Delete an alias')
      .argument('<name>', 'The alias')
      .action((name: string) => remove(context, name));
  },
} satisfies OwnCommand;
