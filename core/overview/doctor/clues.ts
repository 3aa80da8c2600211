import { isRecord } from '#core/base/collections';
import { kebabCase } from '#core/base/text';
import { INPUT_FIELDS } from '#core/console/api/input-fields.generated';
import type { Operation } from '#core/console/api/operation';
import { dataOf, wasAnswered, type Exchange } from './witness';

const ID_WORDS = ['id', 'fid', 'uuid', 'sid'];
const FILLER = [...ID_WORDS, 'all', 'get', 'by', 'of', 'for', 'a', 'input', 'node', 'connection', 'v2'];
const SAME: Record<string, string> = { snappable: 'workload', object: 'workload' };
const MOST_OF_A_KIND = 2;

const split = (text: string) =>
  kebabCase(text.replace(/vSphere/gi, 'Vsphere'))
    .split(/[^a-z0-9]+/)
    .map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));

const wordsOf = (text: string) =>
  split(text)
    .filter((word) => word && !FILLER.includes(word))
    .map((word) => SAME[word] ?? word);

export const isIdKey = (key: string) => ID_WORDS.includes(split(key).at(-1) ?? '');
export const bareType = (type: string) => type.replace(/[[\]!]/g, '');

interface Clue {
  value: string;
  /** What it is the id of. */
  kind: string[];
  /** Where it was seen. */
  context: string[];
}

/** The ids in earlier replies, and the arguments that the console has accepted. */
export class Clues {
  private readonly ids = new Map<string, Clue[]>();
  private readonly accepted = new Map<string, unknown>();
  private readonly seen = new WeakSet<object>();

  learn({ root, arguments: types }: Operation, exchange: Exchange): void {
    if (!wasAnswered(exchange) || this.seen.has(exchange.outcome)) return;
    this.seen.add(exchange.outcome);
    this.learnArguments(types, exchange.variables);
    this.learnIds(dataOf(exchange)?.[root], root, root);
  }

  /** A value that was accepted for this argument, or else for this enum. */
  valueFor(key: string, type: string): unknown {
    return this.accepted.get(`${key}: ${bareType(type)}`) ?? this.accepted.get(bareType(type));
  }

  /** The ids that may be meant, likeliest first. A key such as `fid` leaves it to the root to say of what. */
  idsFor(key: string, root: string): string[] {
    const [ofKey, ofRoot] = [wordsOf(key), wordsOf(root)];
    const subject = ofKey.length > 0 ? ofKey : ofRoot.slice(0, 1);
    const shared = (some: string[], others: string[]) => some.filter((word) => others.includes(word)).length;
    const scored = [...this.ids.values()]
      .flat()
      .filter(({ kind }) => shared(subject, kind) > 0)
      .map(({ value, kind, context }) => ({
        value,
        score:
          4 * shared(ofKey, kind) + 2 * shared(ofRoot, kind) + shared(ofRoot, context) - kind.length / 10,
      }));
    return [...new Set(scored.sort((a, b) => b.score - a.score).map(({ value }) => value))];
  }

  private learnArguments(types: Record<string, string>, values: Record<string, unknown>): void {
    for (const [key, type] of Object.entries(types)) {
      const value: unknown = [values[key]].flat()[0];
      const name = bareType(type);
      if (isRecord(value)) this.learnArguments(INPUT_FIELDS[name] ?? {}, value);
      else if (value != null) this.accepted.set(name === 'String' ? `${key}: ${name}` : name, value);
    }
  }

  private learnIds(value: unknown, holder: string, root: string): void {
    if (Array.isArray(value)) for (const element of value) this.learnIds(element, holder, root);
    if (!isRecord(value)) return;
    const types = [value.__typename, value.objectType, value.type].filter((type) => typeof type === 'string');
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner === 'object')
        this.learnIds(inner, /^(nodes?|edges|data)$/.test(key) ? holder : key, root);
      if (typeof inner !== 'string' || !inner || !isIdKey(key)) continue;
      const place = [key, holder, root, ...types].join(' ');
      const known = this.ids.get(place) ?? [];
      if (known.length >= MOST_OF_A_KIND || known.some((clue) => clue.value === inner)) continue;
      const own = wordsOf(key);
      const kind = own.length > 0 ? own : [...new Set([holder, ...types].flatMap(wordsOf))];
      this.ids.set(place, [...known, { value: inner, kind, context: [root, ...types].flatMap(wordsOf) }]);
    }
  }
}
