import { Command, CommanderError } from 'commander';
import { usageError } from '#core/base/errors';
import { ROOMS } from '#core/access/rooms';
import { CATALOG } from '#core/catalog/resources.generated';
import { VERSION } from '#core/base/version';
import { Context } from './context';
import { addGlobalOptions, type GlobalOptions } from './global-options';
import { addExamples, formatHelp } from './help';
import { allowsManyProfiles } from './many-profiles';
import { isHelpFlag } from './names';
import { OWN_COMMANDS } from './own.generated';
import type { Runtime } from './runtime';

/** Loads what a top-level command needs. Until then it is only a name and a summary, which keeps start-up short. */
export async function fillCommand(command: Command, context: Context, verb?: string): Promise<void> {
  const name = command.name();
  const isNoun = CATALOG.some((entry) => entry.name === name);
  if (isNoun && (await (await import('./resource/noun')).addVerbs(command, context, verb))) return;
  const own = await OWN_COMMANDS.find((entry) => entry.name === name)?.load();
  own?.default.define(command, context);
}

/** Commander would answer a verb that it does not know with the noun's help, as if the verb existed. */
async function assertVerb(command: Command, [, verb = '-', ...rest]: string[]): Promise<void> {
  const verbs = command.commands.flatMap((one) => [one.name(), ...one.aliases()]);
  if (!rest.some(isHelpFlag) || verb.startsWith('-') || [...verbs, 'help'].includes(verb)) return;
  if (!CATALOG.some(({ name }) => name === command.name())) return;
  const { loadResource } = await import('#core/catalog/resources');
  if ((await loadResource(command.name())).defaultVerb) return;
  throw new CommanderError(1, 'commander.unknownCommand', `unknown command '${verb}'`);
}

export function createProgram(runtime: Runtime): { program: Command; context: Context } {
  const program = addGlobalOptions(new Command('rsctl'));
  const context = new Context(runtime, () => program.opts<GlobalOptions>());
  // Commander cannot wait for a write, so it is left for the end.
  const write = (text: string) => context.defer(() => context.page().then(() => context.out.write(text)));
  program
    .description(
      'An unofficial command line and terminal UI for Rubrik Security Cloud.\nWith no command, it opens the terminal UI.',
    )
    .usage('<noun> <verb> [target...] [flags]')
    .version(VERSION, '--version', 'Print the version')
    .helpOption('-h, --help', 'Show help')
    .helpCommand(false)
    .exitOverride()
    .configureHelp({ formatHelp, subcommandTerm: (command) => command.name() })
    // Errors are printed in one place, in the format that was asked for.
    .configureOutput({
      writeOut: write,
      writeErr: (text) => void runtime.stderr.write(text),
      outputError: () => {},
      getOutHasColors: () => false,
      getOutHelpWidth: () => Math.min(context.out.width, runtime.stdout.isTTY ? 120 : 80),
    })
    .hook('preSubcommand', async (_program, command) => {
      await fillCommand(command, context, program.args[1]);
      await assertVerb(command, program.args);
    })
    .hook('preAction', async (_program, command) => {
      if (context.hasManyProfiles && !allowsManyProfiles(command))
        throw usageError("Only check and a noun's lists can run on several profiles. Nothing was changed.");
      // Read early, so that a mistake in it stops a change before it is made.
      void context.format;
      const { jq } = context.options;
      if (jq !== undefined) await (await import('./output/jq')).filterOutput(context, jq);
    });
  addExamples(program, ['status', 'workload list --compliance out', 'workload backup billing-01 --wait']);
  return { program, context };
}

/** Adds the top-level commands: just the one that `word` names, or else all, for the help and for suggestions. */
export function addCommands(program: Command, word?: string): void {
  const nouns = new Set(CATALOG.map(({ name }) => name));
  const all = [
    ...OWN_COMMANDS.filter(({ name }) => !nouns.has(name)).map((own) => ({
      ...own,
      aliases: [] as string[],
      group: 'General',
    })),
    ...CATALOG.map((noun) => ({
      ...noun,
      aliases: noun.aliases.filter((alias) => !nouns.has(alias)),
      group: ROOMS[noun.room],
    })),
  ];
  const named = all.find(({ name, aliases }) => name === word || aliases.includes(word ?? ''));
  for (const { name, summary, aliases, group } of named ? [named] : all) {
    program.addCommand(
      new Command(name)
        .aliases(aliases)
        .copyInheritedSettings(program)
        .description(summary)
        .helpGroup(`${group}:`),
    );
  }
}
