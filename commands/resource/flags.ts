import { Argument, Option, type Command } from 'commander';
import { kebabCase } from '#core/base/text';
import type { Input, Inputs, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { namesOffered, offering } from '../offers';
import { collect } from '../values';

const MOST_CHOICES_IN_HELP = 14;

const PLACEHOLDERS = {
  text: 'text',
  integer: 'n',
  time: 'time',
  duration: 'duration',
  file: 'file',
  secret: 'file',
};

const wordsOf = (input: Input) =>
  input.type === 'choice' ? input.of.keys.map((key) => input.of.describe(key).word) : undefined;

const offerFor = (input: Input) => (input.type === 'reference' ? namesOffered(input.to) : wordsOf(input));

function helpOf(input: Input): string {
  const words = wordsOf(input) ?? [];
  // A list that is only a little too long is worth its last few words.
  const shown =
    words.length > MOST_CHOICES_IN_HELP * 1.5 ? [...words.slice(0, MOST_CHOICES_IN_HELP), '...'] : words;
  const notes = [
    input.onlyFor?.join(', '),
    input.required && !input.positional && 'required',
    input.many && !input.positional && 'repeatable',
    (input.type === 'file' || input.type === 'secret') && '- for stdin',
    input.default !== undefined && `default: ${input.default}`,
  ].filter(Boolean);
  return (
    input.help +
    (shown.length > 0 ? `: ${shown.join(', ')}` : '') +
    (notes.length > 0 ? ` (${notes.join('; ')})` : '')
  );
}

function optionsFor(key: string, input: Input): Option[] {
  const flag = kebabCase(key);
  if (input.type === 'boolean') {
    const negation = input.negatable ? [new Option(`--no-${flag}`, `The opposite of --${flag}`)] : [];
    return [new Option(`--${flag}`, helpOf(input)), ...negation];
  }
  const placeholder =
    input.type === 'choice' ? 'value' : input.type === 'reference' ? input.to : PLACEHOLDERS[input.type];
  // Every value is kept, so that a flag given twice is an error rather than the last one silently winning.
  return [
    offering(new Option(`--${flag} <${placeholder}>`, helpOf(input)).argParser(collect), offerFor(input)),
  ];
}

/** Adds the argument that says what a verb is about. */
export function addTarget(
  command: Command,
  { name, selector }: Resource,
  { many = false, isOptional = false } = {},
): void {
  const word = name + (many ? '...' : '');
  const argument = new Argument(
    selector || isOptional ? `[${word}]` : `<${word}>`,
    selector?.help ?? 'A name, an id or a console URL',
  );
  command.addArgument(offering(argument, namesOffered(name)));
}

/** Adds inputs as arguments and flags, and returns the function that reads them back once they are parsed. */
export function addInputs(
  command: Command,
  inputs: Inputs,
  optional: readonly string[] = [],
): () => RawInputs {
  const readers = Object.entries(inputs).map(([key, input]): [string, () => unknown] => {
    if (input.positional) {
      const name = kebabCase(key) + (input.many ? '...' : '');
      const index = command.registeredArguments.length;
      const hasFlag = input.type === 'file' && key === 'file';
      const isRequired = input.required && !optional.includes(key) && !hasFlag;
      const argument = new Argument(isRequired ? `<${name}>` : `[${name}]`, helpOf(input));
      command.addArgument(offering(argument, offerFor(input)));
      if (!hasFlag) return [key, (): unknown => command.processedArgs[index]];
      command.option('-f, --file <file>', 'The same, as a flag', collect);
      return [
        key,
        () => [command.processedArgs[index] ?? [], command.getOptionValue(key) ?? []].flat() as unknown,
      ];
    }
    const options = optionsFor(key, input);
    for (const option of options) command.addOption(option);
    return [key, (): unknown => command.getOptionValue(options[0]?.attributeName() ?? key)];
  });
  return () => Object.fromEntries(readers.map(([key, read]) => [key, read()])) as RawInputs;
}
