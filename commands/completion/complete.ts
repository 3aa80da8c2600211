import { Option, type Argument, type Command } from 'commander';
import { profileStore } from '#core/console/auth/profile-store';
import { plainText } from '#core/base/text';
import { aliasStore } from '#core/settings/aliases';
import { prepareArgv, wordsOf } from '../argv';
import type { Context } from '../context';
import { addCommands, fillCommand } from '../program';
import { fieldsOf, offerOf, type Offer } from '../offers';

/** The line that tells a script to complete file names. */
const FILES = ':files';

type Candidate = [word: string, note?: string];

interface Place {
  command: Command;
  /** How many of its arguments are given. */
  given: number;
  /** The flag whose value comes next. */
  awaited?: Option;
}

const optionsOf = (program: Command, command: Command) => [
  ...new Set([...command.options, ...program.options]),
];

const findOption = (options: Option[], flag: string) =>
  options.find(({ long, short }) => long === flag || short === flag);

async function walk(program: Command, context: Context, words: string[]): Promise<Place> {
  const place: Place = { command: program, given: 0 };
  for (const word of words) {
    if (place.awaited) place.awaited = undefined;
    else if (word.startsWith('-') && word !== '-') {
      const option = findOption(optionsOf(program, place.command), word);
      place.awaited = option?.required ? option : undefined;
    } else {
      const next = place.command.commands.find((one) => one.name() === word || one.aliases().includes(word));
      if (next?.parent === program) await fillCommand(next, context);
      if (next) place.command = next;
      else place.given++;
    }
  }
  return place;
}

async function valuesOf(parameter: Option | Argument, command: Command, context: Context): Promise<Offer> {
  const flag = parameter instanceof Option ? parameter.long : undefined;
  if (flag === '--fields' || flag === '--sort') return fieldsOf(command);
  if (flag === '--output') return context.formats;
  if (flag === '--profile') return Object.keys((await profileStore.peek(context.host)).profiles);
  const placeholder = parameter instanceof Option ? parameter.flags : `<${parameter.name()}>`;
  return offerOf(parameter) ?? (/<(file|folder)>/.test(placeholder) ? 'files' : []);
}

async function candidatesFor(
  program: Command,
  context: Context,
  words: string[],
): Promise<Candidate[] | 'files'> {
  const typed = words.at(-1) ?? '';
  const before = words.slice(0, -1);
  const expanded = wordsOf(before).length > 0 ? await prepareArgv(before, context.runtime) : before;
  const { command, given, awaited } = await walk(program, context, expanded);
  const options = optionsOf(program, command);

  const [, flag = ''] = /^(--[^=]+)=/.exec(typed) ?? [];
  const parameter = awaited ?? findOption(options, flag);
  if (!parameter && typed.startsWith('-'))
    return options
      .filter((option) => !option.hidden)
      .map((option) => [option.long ?? '', option.description]);
  if (!parameter && command.commands.length > 0) {
    const aliases = command === program ? Object.entries((await aliasStore.peek(context.host)).aliases) : [];
    return [...command.commands.map((one): Candidate => [one.name(), one.description()]), ...aliases];
  }
  const last = command.registeredArguments.at(-1);
  const asked = parameter ?? command.registeredArguments[given] ?? (last?.variadic ? last : undefined);
  const values = asked ? await valuesOf(asked, command, context) : [];
  if (typeof values === 'object' && 'namesOf' in values) {
    program.parseOptions(expanded);
    const lead = parameter && !awaited ? `${flag}=` : '';
    const names = await (await import('./names')).namesOf(context, values.namesOf, typed.slice(lead.length));
    return names.map((name) => [lead + name]);
  }
  // What stands before the last comma or the equals sign is settled.
  const settled = /^.*[,=]/.exec(typed)?.[0] ?? '';
  return values === 'files' ? values : values.map((value) => [settled + value]);
}

/** Prints what the last of the words may become: one on a line, then a tab and a note. */
export async function complete(program: Command, context: Context, given: string[]): Promise<number> {
  // Windows PowerShell drops empty arguments, so its script sends a space.
  const words = given.map((word) => word.trim());
  if (words[0] === '__names') {
    program.parseOptions(words);
    await (await import('./names')).refreshNames(context, words[1] ?? '').catch(() => {});
    return context.close().then(() => 0);
  }
  addCommands(program);
  const found = await candidatesFor(program, context, words).catch(() => []);
  const lines =
    found === 'files'
      ? [FILES]
      : found
          .filter(([word]) => word.startsWith(words.at(-1) ?? ''))
          .map(([word, note]) =>
            [plainText(word), ...(note ? [plainText(note).split(/: | \(/)[0]] : [])].join('\t'),
          );
  await context.out.write(lines.map((line) => `${line}\n`).join('')).catch(() => {});
  await context.close().catch(() => {});
  return 0;
}
