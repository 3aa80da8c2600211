import { Command } from 'commander';
import { ROOMS } from '#core/navigation/rooms';
import { CATALOG } from '#core/resources/catalog.generated';
import { VERSION } from '#core/version';
import { Context } from './context';
import { addGlobalOptions, type GlobalOptions } from './global-options';
import { addExamples, formatHelp } from './help';
import { OWN_COMMANDS } from './own.generated';
import type { Runtime } from './runtime';

/** Loads what a top-level command needs. Until then it is only a name and a summary, which keeps start-up short. */
export async function fillCommand(command: Command, context: Context): Promise<void> {
  const name = command.name();
  if (CATALOG.some((entry) => entry.name === name))
    await (await import('./resource/noun')).addVerbs(command, context);
  const own = await OWN_COMMANDS.find((entry) => entry.name === name)?.load();
  own?.default.define(command, context);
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
      getOutHelpWidth: () => Math.min(context.out.width, runtime.stdout.isTTY ? 120 : 80),
    })
    .hook('preSubcommand', (_program, command) => fillCommand(command, context))
    .hook('preAction', async () => {
      // Read early, so that a mistake in it stops a change before it is made.
      void context.format;
      const { jq } = context.options;
      if (jq !== undefined) await (await import('./output/jq')).filterOutput(context, jq);
    });
  addExamples(program, ['status', 'workload list --compliance out', 'workload backup billing-01 --wait']);

  const isNoun = (name: string) => CATALOG.some((entry) => entry.name === name);
  for (const { name, summary } of OWN_COMMANDS) {
    if (!isNoun(name)) program.command(name).description(summary).helpGroup('General:');
  }
  for (const { name, summary, room, aliases } of CATALOG) {
    program
      .command(name)
      .description(summary)
      .aliases(aliases.filter((alias) => !isNoun(alias)))
      .helpGroup(`${ROOMS[room]}:`);
  }
  return { program, context };
}
