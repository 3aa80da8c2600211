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
  /** Which spellings of a name count as the same, where none looks like it. */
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

/** The same for every letter case of a name. */
export const nameKey = (text: string) => asSeen(text).toLowerCase();

/** Cyrillic and Greek letters, and the Latin ones that they are drawn as. */
const FOREIGN = 'АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧο';
const LATIN = 'ABEKMHOPCTXSIJaeopcyxsijABEZHIKMNOPTYXo';

const asDrawn = (text: string) =>
  asSeen(text).replace(/[\u0370-\u04ff]/g, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);

export const sameName = (a: string, b: string) =>
  nameKey(a) === nameKey(b) || nameKey(asDrawn(a)) === nameKey(asDrawn(b));

/** Those whose name looks like this one; else those that have it in another case, or as `fold` spells it. */
export function withName<T extends Named>(
  text: string,
  things: readonly T[],
  fold?: (name: string) => string,
): T[] {
  const tests = [
    (name: string) => asDrawn(name) === asDrawn(text),
    (name: string) => sameName(name, text),
    (name: string) => fold !== undefined && fold(asSeen(name)) === fold(asSeen(text)),
  ];
  for (const fits of tests) {
    const found = things.filter(({ name }) => name != null && fits(name));
    if (found.length > 0) return found;
  }
  return [];
}

/** Some ids differ only in letter case, so an exact one wins. */
function withId<T extends Named>(text: string, things: readonly T[]): T[] {
  const those = (spell: (text: string) => string) =>
    things.filter(({ id }) => id != null && spell(id) === spell(text));
  const exact = those(asSeen);
  return exact.length > 0 ? exact : those(nameKey);
}

/** A test of whether another of these things has the same name, so that more is needed to tell them apart. */
export function namesakesAmong(things: readonly Named[]): (thing: Named) => boolean {
  const byName = groupBy(things, ({ name }) => nameKey(name ?? ''));
  return ({ id, name }) => byName.get(nameKey(name ?? ''))?.some((other) => other.id !== id) ?? false;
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
  const byId = withId(text, distinct);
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
