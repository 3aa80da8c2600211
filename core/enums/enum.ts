import { spelledOut } from '#core/base/spelling';
import { usageError } from '#core/base/errors';
import type { Tone } from '#core/format/lines';
import { didYouMean } from '#core/base/suggest';
import { foldSpelling, humanize, kebabCase } from '#core/base/text';

export interface Member {
  /** Defaults to the key in words. */
  label?: string;
  tone?: Tone;
  /** How flags spell it. Defaults to the label in kebab case. */
  word?: string;
  /** A released word that `word` has replaced. It is still taken, and no longer offered. */
  formerly?: string;
  /** Other spellings, by the API or by people. */
  also?: readonly string[];
}

export interface Enum<Key extends string = string> {
  name: string;
  /** The schema's enum that the keys belong to. The contract tests hold them to it. */
  schemaType?: string;
  keys: Key[];
  formerWords?: string[];
  /** A record with a field of this enum also gets this key, which holds the value as flags spell it. */
  wordKey?: string;
  /** The key that any spelling stands for. */
  find(text: string): Key | undefined;
  /** Like `find`, but a wrong value is an error that lists the right ones. */
  parse(text: string): Key;
  /** Works for values that we have never seen, too. */
  describe(value: string): { label: string; word: string; tone?: Tone };
}

export const declaredEnums: Enum[] = [];

/** A member may be given as just its tone or `{}`. Keys are the spellings that the API takes as input. */
export function defineEnum<const Key extends string>(
  name: string,
  members: Record<Key, Member | Tone>,
  schemaType?: string,
): Enum<Key> {
  const keys = Object.keys(members) as Key[];
  const memberOf = (key: Key) => {
    const given: Member | Tone = members[key];
    const member = typeof given === 'string' ? { tone: given } : given;
    const label = member.label ?? spelledOut(key);
    return {
      ...member,
      label,
      word:
        member.word ?? kebabCase((member.label ?? humanize(key)).toLowerCase().replace(/[^a-z0-9]+/g, ' ')),
    };
  };
  let spellings: Map<string, Key> | undefined;
  const index = () => {
    const others = keys.flatMap((key) => {
      const { label, word, formerly = word, also = [] } = memberOf(key);
      return [label, word, formerly, ...also].map((spelling) => [foldSpelling(spelling), key] as const);
    });
    // Keys come last, so that no label can take over another member's key.
    return new Map([...others, ...keys.map((key) => [foldSpelling(key), key] as const)]);
  };
  const find = (text: string) =>
    Object.hasOwn(members, text) ? (text as Key) : (spellings ??= index()).get(foldSpelling(text));

  const declared: Enum<Key> = {
    name,
    schemaType,
    keys,
    formerWords: Object.values<Member | Tone>(members).flatMap((one) =>
      typeof one === 'string' ? [] : (one.formerly ?? []),
    ),
    find,
    parse(text) {
      const key = find(text);
      if (key !== undefined) return key;
      const words = keys.map((known) => memberOf(known).word);
      throw usageError(
        `"${text}" is not a known ${name}.`,
        `${didYouMean(text, words)}Use one of: ${words.join(', ')}.`,
      );
    },
    describe(value) {
      const key = find(value);
      return key === undefined ? { label: spelledOut(value), word: kebabCase(value) } : memberOf(key);
    },
  };
  declaredEnums.push(declared);
  return declared;
}

export type KeyOf<E> = E extends Enum<infer Key> ? Key : never;
