import { parse } from 'shell-quote';
import { usageError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import { aliasStore } from '#core/settings/aliases';

const PLACEHOLDER = /\$([1-9])/g;

/** Splits an alias as a shell would. No shell ever runs it, and variables stay as they are written. */
export function wordsOfAlias(line: string, rule = 'An alias is one rsctl command'): string[] {
  return parse(line, (name) => `$${name}`).map((word) => {
    if (typeof word === 'string') return word;
    if ('op' in word && word.op === 'glob') return word.pattern;
    throw usageError(`${rule}, without pipes, redirections or comments.`);
  });
}

/** The command line with the alias at `index` written out. `$1` to `$9` take the words after it. */
export async function expandAlias(argv: string[], index: number, host: Host): Promise<string[]> {
  const name = argv[index] ?? '';
  const { aliases } = await aliasStore.peek(host);
  if (!Object.hasOwn(aliases, name)) return argv;
  const given = argv.slice(index + 1);
  let used = 0;
  const words = wordsOfAlias(aliases[name] ?? '').map((word) =>
    word.replace(PLACEHOLDER, (placeholder, place: string) => {
      const value = given[Number(place) - 1];
      if (value === undefined || value.startsWith('--'))
        throw usageError(
          `The alias ${name} needs a word for ${placeholder}.`,
          `It stands for: ${aliases[name]}`,
        );
      used = Math.max(used, Number(place));
      return value;
    }),
  );
  return [...argv.slice(0, index), ...words, ...given.slice(used)];
}
