import { Command } from 'commander';
import { CATALOG } from '#core/catalog/resources.generated';
import { addGlobalOptions } from './global-options';
import { isCommandWord } from './names';
import type { Runtime } from './runtime';

let probe: Command | undefined;

/** The words that are left once the global flags are taken out. */
export function wordsOf(argv: string[]): string[] {
  try {
    probe ??= addGlobalOptions(new Command())
      .exitOverride()
      .configureOutput({ outputError: () => {} });
    const { operands, unknown } = probe.parseOptions(argv);
    return [...operands, ...unknown];
  } catch {
    // The real parse reports it.
    return argv;
  }
}

/** Where the first word is. A global flag's value may be the same word. */
export const placeOf = (word: string, argv: string[]) =>
  argv.findIndex((_, at) => argv[at] === word && wordsOf(argv.slice(0, at + 1))[0] === word);

async function withoutAlias(argv: string[], runtime: Runtime): Promise<string[]> {
  const [word] = wordsOf(argv);
  if (word === undefined || word.startsWith('-') || isCommandWord(word)) return argv;
  return (await import('./aliases')).expandAlias(argv, placeOf(word, argv), runtime);
}

function normalize(given: string[], runtime: Runtime): string[] {
  // Left apart, `--sort -object` would be read as the global flag -o.
  const sort = given.indexOf('--sort');
  const argv =
    sort >= 0 && !given.slice(0, sort).includes('--') && given[sort + 1]?.match(/^-[a-z]/i)
      ? given.toSpliced(sort, 2, `--sort=${given[sort + 1]}`)
      : given;
  const [first] = wordsOf(argv);
  if (first === 'help') return [...argv.toSpliced(argv.indexOf('help'), 1), '--help'];
  if (first !== undefined) return argv;
  const asksForOutput = argv.some((word) => /^(-o|--output|--jq)/.test(word));
  return [runtime.stdout.isTTY && runtime.stdin.isTTY && !asksForOutput ? 'ui' : 'status', ...argv];
}

/** Keeps `reports list` working as `report list` where `reports` is a noun too. */
async function settleNoun(argv: string[]): Promise<string[]> {
  const [word = '', verb] = wordsOf(argv);
  const other = CATALOG.find(({ aliases }) => aliases.includes(word));
  if (!verb || !other || !CATALOG.some(({ name }) => name === word)) return argv;
  const { nounFor } = await import('./shared-word');
  return argv.with(placeOf(word, argv), await nounFor(word, other.name, verb));
}

/** What the user typed, as commander should see it. */
export const prepareArgv = async (argv: string[], runtime: Runtime) =>
  settleNoun(normalize(await withoutAlias(argv, runtime), runtime));
