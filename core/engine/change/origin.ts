import { isDeepStrictEqual } from 'node:util';
import { iso } from '#core/base/clock';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { MASK } from '#core/console/api/secrets';
import type { Input, Inputs, Item, RawInputs } from '#core/model/input';

/** Values that take the place of typed ones. Null takes one away. */
export type Settled = Record<string, string | readonly string[] | null>;

/** What a step was planned from, so that a resume or a retry plans the same one again. */
export interface Origin {
  /** The target's id, where the action has targets. */
  target?: string;
  /** In a runbook: which of its step's targets this is. */
  part?: string;
  typed: RawInputs;
  /** What the typed inputs came to: ids for names, moments for `2d`, one snapshot for `latest`. */
  settled: Settled;
  /** The inputs that came from the row's own cells, which no flag of a retry replaces. */
  own?: string[];
}

/** Without those left out, and with a lone value as itself, whichever front end gave it. */
export function givenInputs(inputs: Inputs, raw: RawInputs): RawInputs {
  const given = Object.keys(inputs).flatMap((key) => {
    const values = [raw[key] ?? []].flat();
    return values.length === 0 ? [] : [[key, values.length === 1 ? values[0] : values]];
  });
  return Object.fromEntries(given) as RawInputs;
}

function settledText(input: Input, value: unknown): string | undefined {
  if (input.type === 'time') return typeof value === 'number' ? iso(value) : undefined;
  return input.type === 'reference' && !input.perTarget ? (value as Item).id : undefined;
}

/** The inputs that could mean something else tomorrow, as what they mean now. */
export function settledInputs(inputs: Inputs, values: Record<string, unknown>, keys: string[]): Settled {
  const settled = keys.flatMap((key) => {
    const input = inputs[key];
    const texts = [values[key] ?? []].flat().map((value) => input && settledText(input, value));
    return texts.length > 0 && texts.every(Boolean) ? [[key, texts.length === 1 ? texts[0] : texts]] : [];
  });
  return Object.fromEntries(settled) as Settled;
}

export function inputsOf({ typed, settled }: Omit<Origin, 'target'>): RawInputs {
  const entries = Object.entries({ ...typed, ...settled });
  const [masked] = entries.find(([, value]) => String(value).includes(MASK)) ?? [];
  if (masked)
    throw usageError(`--${kebabCase(masked)} held a secret, which was not recorded. Give it again.`);
  return Object.fromEntries(entries.map(([key, value]) => [key, value ?? undefined]));
}

/** The first run's inputs, except for those that are now given otherwise. Repeating a flag changes nothing. */
export function repeated(first: Origin, given: RawInputs): Origin & { changed: string[] } {
  const changed = Object.keys(given).filter((key) => !isDeepStrictEqual(given[key], first.typed[key]));
  const settled = Object.entries(first.settled).filter(([key]) => !changed.includes(key));
  return { typed: { ...first.typed, ...given }, settled: Object.fromEntries(settled), changed };
}
