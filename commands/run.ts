import { Command, CommanderError } from 'commander';
import { asRsctlError, usageError } from '#core/errors';
import { CATALOG } from '#core/resources/catalog.generated';
import { wantsTelemetry } from '#core/telemetry/switch';
import { EXIT_CODES } from './exit-codes';
import { addGlobalOptions } from './global-options';
import { createProgram } from './program';
import type { Runtime } from './runtime';

/** The words that are left once the global flags are taken out. */
function wordsOf(argv: string[]): string[] {
  try {
    const probe = addGlobalOptions(new Command())
      .exitOverride()
      .configureOutput({ outputError: () => {} });
    const { operands, unknown } = probe.parseOptions(argv);
    return [...operands, ...unknown];
  } catch {
    // The real parse reports it.
    return argv;
  }
}

function normalize(given: string[], runtime: Runtime): string[] {
  // Left apart, `--sort -object` would be read as the global flag -o.
  const sort = given.indexOf('--sort');
  const argv =
    sort >= 0 && given[sort + 1]?.match(/^-[a-z]/i)
      ? given.toSpliced(sort, 2, `--sort=${given[sort + 1]}`)
      : given;
  const [first] = wordsOf(argv);
  if (first === 'help') return [...argv.toSpliced(argv.indexOf('help'), 1), '--help'];
  if (first !== undefined) return argv;
  const asksForOutput = argv.some((word) => /^(-o|--output)/.test(word));
  return [runtime.stdout.isTTY && runtime.stdin.isTTY && !asksForOutput ? 'ui' : 'status', ...argv];
}

/** Keeps `reports list` working as `report list` where `reports` is a noun too. */
async function settleNoun(argv: string[]): Promise<string[]> {
  const [word = '', verb] = wordsOf(argv);
  const other = CATALOG.find(({ aliases }) => aliases.includes(word));
  if (!verb || !other || !CATALOG.some(({ name }) => name === word)) return argv;
  const { nounFor } = await import('./shared-word');
  // A global flag's value may be the same word.
  const index = argv.findIndex((_, at) => argv[at] === word && wordsOf(argv.slice(0, at + 1))[0] === word);
  return argv.with(index, await nounFor(word, other.name, verb));
}

function fromCommander(error: CommanderError, argv: string[]) {
  const [message = '', suggestion] = error.message.replace(/^error: /, '').split('\n');
  const words = wordsOf(argv).slice(0, error.code === 'commander.unknownCommand' ? 0 : 2);
  const help = `See: ${['rsctl', ...words.filter((word) => /^[a-z][a-z0-9-]*$/.test(word)), '--help'].join(' ')}`;
  return usageError(
    `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, '.')}`,
    suggestion?.slice(1, -1) ?? help,
  );
}

/** Runs one command line and returns its exit code. It never throws, and never ends the process. */
export async function run(argv: string[], runtime: Runtime): Promise<number> {
  const { program, context } = createProgram(runtime);
  const finishRecording = wantsTelemetry(runtime.env)
    ? (await import('./recording')).startRecording(program, context)
    : undefined;
  try {
    try {
      await program.parseAsync(await settleNoun(normalize(argv, runtime)), { from: 'user' });
    } finally {
      await context.close();
    }
    await finishRecording?.(context.exitCode);
    context.messages.flush();
    return context.exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    // A noun without a verb: commander has printed its help on stderr.
    if (thrown instanceof CommanderError && thrown.code === 'commander.help') return EXIT_CODES.usage;
    const error = thrown instanceof CommanderError ? fromCommander(thrown, argv) : asRsctlError(thrown);
    await finishRecording?.(EXIT_CODES[error.kind], thrown instanceof CommanderError ? error : thrown);
    await (await import('./output/error')).printError(context, error);
    return EXIT_CODES[error.kind];
  }
}
