import { groupBy, present, uniqueBy } from './collections';
import { RsctlError } from './errors';

export interface Named {
  id?: string | null;
  name?: string | null;
}

export interface ChoiceOptions<T> {
  /** The flag that the text came from, such as `--host`. It heads the error. */
  flag?: string;
  /** What tells one candidate from another, besides its name and id. */
  facts?(thing: T): Record<string, unknown>;
  /** Which spellings of a name count as the same, where none is exact. By default, all letter cases. */
  fold?(name: string): string;
}

const MOST_SHOWN = 10;

/** A name as a person sees it: without what has no width, and with one form of each letter and space. */
export const asSeen = (text: string) =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();

export const sameName = (a: string, b: string) => asSeen(a).toLowerCase() === asSeen(b).toLowerCase();

const lowerCase = (text: string) => text.toLowerCase();

function matching<T>(
  text: string,
  things: readonly T[],
  textOf: (thing: T) => Named['id'],
  fold = lowerCase,
) {
  const those = (spell: (text: string) => string) =>
    things.filter((thing) => {
      const own = textOf(thing);
      return own != null && spell(asSeen(own)) === spell(asSeen(text));
    });
  const exact = those((same) => same);
  return exact.length > 0 ? exact : those(fold);
}

/** Those with exactly this name, or else those that have it in another spelling. */
export const withName = <T extends Named>(name: string, things: readonly T[], fold = lowerCase): T[] =>
  matching(name, things, (thing) => thing.name, fold);

/** A test of whether another of these things has the same name, so that more is needed to tell them apart. */
export function namesakesAmong(things: readonly Named[]): (thing: Named) => boolean {
  const byName = groupBy(things, ({ name }) => name);
  return ({ id, name }) => byName.get(name)?.some((other) => other.id !== id) ?? false;
}

export function describeChoices(things: readonly Named[]): string {
  const names = [...new Set(present(things.map(({ id, name }) => name ?? id)))];
  if (names.length === 0) return 'The console lists none to choose from.';
  const more = names.length > MOST_SHOWN ? `, and ${names.length - MOST_SHOWN} more` : '';
  return `Choose from: ${names.slice(0, MOST_SHOWN).join(', ')}${more}.`;
}

/** `what` says what was looked for, and where: `channel in this snapshot`. */
export const notFoundError = (what: string, text: string, hint?: string, flag?: string) =>
  new RsctlError('not-found', `${flag ? `${flag}: no` : 'No'} ${what} matches "${text}".`, { hint });

export function ambiguousError(
  text: string,
  candidates: Record<string, unknown>[],
  { hint = 'Give its id.', flag }: { hint?: string; flag?: string } = {},
) {
  const message = `${flag ? `${flag}: ` : ''}"${text}" fits ${candidates.length} objects.`;
  return new RsctlError('ambiguous', message, { hint, candidates });
}

/** The one thing with this id or name, if there is any. An id wins over a name, and several are refused. */
export function findOne<T extends Named>(
  text: string,
  things: readonly T[],
  { flag, facts, fold }: ChoiceOptions<T> = {},
): T | undefined {
  const distinct = uniqueBy(things, (thing) => thing.id ?? thing);
  const byId = matching(text, distinct, (thing) => thing.id);
  const matches = byId.length > 0 ? byId : withName(text, distinct, fold);
  if (matches.length <= 1) return matches[0];
  const candidates = matches.map((thing) => ({ name: thing.name, ...facts?.(thing), id: thing.id }));
  throw ambiguousError(text, candidates, { flag });
}

/** Like `findOne`, where there has to be one. */
export function chooseOne<T extends Named>(
  what: string,
  text: string,
  things: readonly T[],
  options: ChoiceOptions<T> = {},
): T {
  const found = findOne(text, things, options);
  if (found) return found;
  throw notFoundError(what, text, describeChoices(things), options.flag);
}
