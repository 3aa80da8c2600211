import { usageError } from '#core/base/errors';
import { KeyDecoder, type Key } from '#tui/kit/terminal/decoder';

export const MAX_KEYS = 500;

const NAMES = 'enter esc tab shift-tab backspace delete up down left right home end pageup pagedown'.split(
  ' ',
);
const CHARACTERS = new Map([
  ['lt', '<'],
  ['space', ' '],
]);

function typed(text: string): Key[] {
  const decoder = new KeyDecoder();
  return [...decoder.push(text), ...decoder.flush()];
}

function named(word: string): Key[] {
  const name = word.slice(1, -1).toLowerCase();
  const character = CHARACTERS.get(name);
  if (word.endsWith('>')) {
    if (character) return typed(character);
    if (NAMES.includes(name) || /^ctrl-[a-z]$/.test(name)) return [{ name }];
  }
  throw usageError(
    `--keys: ${word.slice(0, 20)} is not a key.`,
    `Write <lt> for <. The other names are space, ${NAMES.join(', ')} and ctrl-a to ctrl-z.`,
  );
}

/** Reads keys written as in `:workloads<enter>jj`. */
export function parseKeys(script: string): Key[] {
  const words = script.match(/<[^<>]*>?|[^<]/gu) ?? [];
  if (words.length > MAX_KEYS) throw usageError(`--keys: ${words.length} keys are more than ${MAX_KEYS}.`);
  return words.flatMap((word) => (word.startsWith('<') ? named(word) : typed(word)));
}
