import { shellWord } from '#core/base/text';
import { findEntry } from '#core/catalog/resources';
import type { ResolvedRoute } from './resolve';
import type { Equivalent, Params, Route } from './route';

/** A route's command, with its parameters filled in. */
export interface Invocation extends Pick<Equivalent, 'coverage' | 'note'> {
  noun: string;
  verb?: string;
  target?: string;
  /** By flag, without the dashes. */
  flags: Record<string, string | true>;
}

const isNoun = (word: string) => findEntry(word) !== undefined;

/** A route's command, if this rsctl has it. `ownCommands` are those that are not nouns. */
export function equivalentOf(
  { command }: Pick<Route, 'command'>,
  ownCommands: readonly string[] = [],
): Equivalent | undefined {
  const noun = command?.line.split(' ')[0] ?? '';
  return isNoun(noun) || ownCommands.includes(noun) ? command : undefined;
}

/** A route's command, and then the one for each choice among the values of its parameters. */
export function variantsOf({ command, commandFor, values = {} }: Route) {
  const choices = Object.entries(values).reduce<Params[]>(
    (all, [name, words]) => all.flatMap((params) => words.map((word) => ({ ...params, [name]: word }))),
    [{}],
  );
  const others = commandFor ? choices.map((params) => ({ params, command: commandFor(params) })) : [];
  return [{ params: {}, command }, ...others];
}

export function parseLine(line: string) {
  const [head = '', ...flags] = line.split(' --');
  const [noun = '', verb, target] = head.split(' ');
  return { noun, verb, target, flags: flags.map((flag) => flag.split(' ')) };
}

export function invocationOf(
  resolved: ResolvedRoute,
  ownCommands?: readonly string[],
): Invocation | undefined {
  const { route, params } = resolved.destination ?? resolved;
  const command = equivalentOf(route.commandFor ? { command: route.commandFor(params) } : route, ownCommands);
  if (!command) return undefined;
  const fill = (word: string) => (word.startsWith(':') ? params[word.slice(1)] : word);
  const { noun, verb, target, flags } = parseLine(command.line);
  const { coverage, note } = command;
  // The address of a list may go on to one of its rows.
  const row = verb === 'list' && !target ? params[route.about?.[noun] ?? ''] : undefined;
  if (row) return { noun, verb: 'get', target: row, flags: {}, coverage, note };
  if (target && !fill(target)) return undefined;
  const filled = flags.flatMap(([flag = '', word]) => {
    const value = word === undefined ? true : fill(word);
    return value ? [[flag, value] as const] : [];
  });
  return { noun, verb, target: target && fill(target), flags: Object.fromEntries(filled), coverage, note };
}

/** Safe to paste: a value from a URL can become neither shell syntax nor a flag. */
export function commandLineOf({ noun, verb, target, flags }: Invocation): string {
  const options = Object.entries(flags).flatMap(([flag, value]) =>
    value === true ? [`--${flag}`] : value.startsWith('-') ? [`--${flag}=${value}`] : [`--${flag}`, value],
  );
  const rest = target?.startsWith('-') ? [...options, '--', target] : [target, ...options];
  return ['rsctl', noun, verb, ...rest].flatMap((word) => (word ? [shellWord(word)] : [])).join(' ');
}

/** These go by the inventory's ids, and each refuses an id that is not of its kind. */
const INVENTORY_NOUNS = [
  'workload',
  'hierarchy',
  'host',
  'fileset',
  'managed-volume',
  'ad-domain',
  'domain-controller',
  'entra-directory',
  'm365-org',
  'mailbox',
  'onedrive',
  'team',
  'sharepoint-site',
  'google-drive',
  'jira-project',
  'dynamics-table',
  'salesforce-object',
  'sensitive-object',
];

/** The id of a noun in a resolved URL. What the page only belongs to is not offered to a change. */
export function idOf(resolved: ResolvedRoute, noun: string, forChange: boolean): string | undefined {
  const { route, params } = resolved.destination ?? resolved;
  const owner = route.within?.[noun];
  if (owner) return forChange ? undefined : params[owner];
  const line = parseLine(route.command?.line ?? '');
  const implied = line.noun === noun && line.verb === 'get' ? line.target?.slice(1) : undefined;
  const { workload, hierarchy } = route.about ?? {};
  const inInventory = INVENTORY_NOUNS.includes(noun) ? (workload ?? hierarchy) : undefined;
  return params[route.about?.[noun] ?? implied ?? inInventory ?? ''];
}
