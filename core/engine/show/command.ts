import type { Inputs, RawInputs } from '#core/model/input';
import type { Session } from '#core/console/session';
import { CONTROLS, kebabCase, shellWord } from '#core/base/text';

/** What a command is to do, in the terms of the declarations. */
export interface CommandSpec {
  /** Such as the noun and the verb. */
  words: readonly string[];
  inputs?: Inputs;
  values?: RawInputs;
  targets?: readonly string[];
  /** As `--sort` takes it. */
  sort?: string;
  /** As `--output` takes it. */
  output?: string;
}

/** Joined where the value could be taken for a flag, a global one included. */
const flagWords = (flag: string, value: string) =>
  value.startsWith('-') ? [`--${flag}=${value}`] : [`--${flag}`, value];

/** The flags that lead to the same console with the same limits. */
export function sessionWords({
  label,
  signIn,
  readOnly,
}: Pick<Session, 'label' | 'signIn' | 'readOnly'>): string[] {
  const where = label === 'DEMO' ? ['--demo'] : signIn.profile ? flagWords('profile', signIn.profile) : [];
  return [...where, ...(readOnly ? ['--read-only'] : [])];
}

/** The arguments after `rsctl`. They never confirm a change, and never hold a secret: that comes from stdin. */
export function argvOf(spec: CommandSpec, session: Parameters<typeof sessionWords>[0]): string[] {
  const { words, inputs = {}, values = {}, targets = [], sort, output } = spec;
  const flags: string[] = [];
  const operands: string[] = [];
  for (const [key, input] of Object.entries(inputs)) {
    const value = values[key];
    const flag = kebabCase(key);
    const texts = (typeof value === 'object' ? value : [String(value ?? '')]).filter((text) => text.trim());
    if (texts.length === 0) continue;
    if (input.type === 'boolean') {
      if (texts[0] === 'true') flags.push(`--${flag}`);
      else if (input.negatable) flags.push(`--no-${flag}`);
      continue;
    }
    const spelt = texts.map((text) => {
      if (input.type === 'secret') return '-';
      return input.type === 'choice' && input.of.keys.includes(text) ? input.of.describe(text).word : text;
    });
    const given = input.type === 'choice' && input.many && !input.positional ? [spelt.join(',')] : spelt;
    if (input.positional) operands.push(...given);
    else flags.push(...given.flatMap((text) => flagWords(flag, text)));
  }
  if (sort) flags.push(...flagWords('sort', sort));
  if (output) flags.push('-o', output);
  operands.push(...targets);
  const rest = operands.some((text) => text.startsWith('-'))
    ? [...flags, '--', ...operands]
    : [...operands, ...flags];
  return [...sessionWords(session), ...words, ...rest];
}

const escaped = (character: string) =>
  [...new TextEncoder().encode(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');

/** Control characters are spelt out, since pasting them would act on the terminal. */
export const quotedWord = (word: string) =>
  word.search(CONTROLS) < 0
    ? shellWord(word)
    : `$'${word.replace(/[\\']/g, '\\$&').replace(CONTROLS, escaped)}'`;

/** One line for a POSIX shell. */
export const commandLine = (argv: readonly string[]) => ['rsctl', ...argv].map(quotedWord).join(' ');
