import { CommanderError, type Command } from 'commander';
import { asRsctlError, usageError } from '#core/base/errors';
import { wantsTelemetry } from '#core/telemetry/switch';
import { placeOf, prepareArgv, wordsOf } from './argv';
import { EXIT_CODES, PLUGIN_CODES } from './exit-codes';
import { addCommands, createProgram } from './program';
import { isCommandWord, isHelpFlag } from './names';
import { isRoom, roomHelp } from './rooms-help';
import type { Runtime } from './runtime';

/** What the completion scripts call. The words after it are not flags of this run. */
const COMPLETE = '__complete';

function takesFile(program: Command, words: string[]): boolean {
  const child = (parent: Command | undefined, word: string) =>
    parent?.commands.find((one) => one.name() === word || one.aliases().includes(word));
  return words.reduce(child, program)?.options.some(({ long }) => long === '--from') ?? false;
}

function fromCommander(program: Command, error: CommanderError, argv: string[]) {
  const [message = '', suggestion] = error.message.replace(/^error: /, '').split('\n');
  const words = wordsOf(argv).slice(0, error.code === 'commander.unknownCommand' ? 0 : 2);
  const help = `See: ${['rsctl', ...words.filter((word) => /^[a-z][a-z0-9-]*$/.test(word)), '--help'].join(' ')}`;
  const isOneTarget = error.code === 'commander.excessArguments' && takesFile(program, words);
  const several = isOneTarget ? 'Quote a name that has spaces. For several targets, use --from FILE.\n' : '';
  return usageError(
    `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, '.')}`,
    suggestion?.slice(1, -1) ?? several + help,
  );
}

const isHelpShown = (thrown: unknown) => thrown instanceof CommanderError && thrown.exitCode === 0;

/** Runs one command line and returns its exit code. It never throws, and never ends the process. */
export async function run(given: string[], runtime: Runtime): Promise<number> {
  const { program, context } = createProgram(runtime);
  if (given[0] === COMPLETE)
    return (await import('./completion/complete')).complete(program, context, given.slice(1));
  const finishRecording = wantsTelemetry(runtime.env)
    ? (await import('./recording')).startRecording(program, context)
    : undefined;
  let argv = given;
  try {
    argv = await prepareArgv(given, runtime);
    const [word = '', room = '', more] = wordsOf(given);
    if (word === 'help' && isRoom(room) && !more) {
      const helper = Object.assign(program.createHelp(), { helpWidth: Math.min(context.out.width, 100) });
      await context.out.write(roomHelp(room, helper));
      return 0;
    }
    const [first = ''] = wordsOf(argv);
    if (!first.startsWith('-') && !isCommandWord(first)) {
      const code = await (await import('./plugin')).runPlugin(runtime, argv, placeOf(first, argv));
      if (code !== undefined) return code;
      // Commander would answer a word that it does not know with the general help.
      argv = argv.filter((word) => !isHelpFlag(word));
    }
    // The short help needs no commands.
    if (!isHelpFlag(first)) addCommands(program, first);
    await program.parseAsync(argv, { from: 'user' }).catch((thrown: unknown) => {
      if (!isHelpShown(thrown)) throw thrown;
    });
    await context.close();
    await finishRecording?.(context.exitCode);
    context.messages.flush();
    // Output that a signal cut short is no success.
    return runtime.signal.aborted && context.out.isClosed ? EXIT_CODES.interrupted : context.exitCode;
  } catch (thrown) {
    // The first failure is the one to report.
    await context.close().catch(() => {});
    // A noun without a verb: commander has printed its help on stderr.
    if (thrown instanceof CommanderError && thrown.code === 'commander.help') return EXIT_CODES.usage;
    const isUnknown = thrown instanceof CommanderError && thrown.code === 'commander.unknownCommand';
    const unknown = isUnknown ? await (await import('./unknown')).unknownCommand(program, argv) : undefined;
    const error =
      unknown ??
      (thrown instanceof CommanderError ? fromCommander(program, thrown, argv) : asRsctlError(thrown));
    // To a monitoring system, exit 2 from `check` would be a critical finding.
    const isPlugin = error.kind !== 'interrupted' && wordsOf(argv)[0] === 'check';
    const exitCode = isPlugin ? PLUGIN_CODES.unknown : EXIT_CODES[error.kind];
    await finishRecording?.(exitCode, thrown instanceof CommanderError ? error : thrown);
    const { printError, printPluginError } = await import('./output/error');
    if (isPlugin) await printPluginError(context, error);
    await printError(context, error, exitCode);
    return exitCode;
  }
}
