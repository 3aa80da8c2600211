import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import type { Kind, References } from './references';

/** Turns one part of a definition into what a file says, and back. `write` gives undefined for an empty part. */
export interface Codec {
  write(value: unknown, references: References): unknown;
  /** `held` is what the console has in this place. */
  read(written: unknown, references: References, held?: unknown): unknown;
}

/** What a file says as the export would is not the user's change: it stays as the console has it, unchecked. */
const isAsHeld = (codec: Codec, written: unknown, references: References, held: unknown) =>
  held != null && isDeepStrictEqual(codec.write(held, references), written);

/** A mistake in a file, with the keys that lead to it. */
export class Mistake extends RsctlError {
  constructor(
    readonly path: string[],
    readonly problem: RsctlError,
  ) {
    super('usage', `${path.join('.')}: ${problem.message}`, { hint: problem.hint });
  }
}

export function under<T>(key: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) throw new Mistake([key, ...error.path], error.problem);
    throw isKind(error, 'usage') ? new Mistake([key], error) : error;
  }
}

/** A name such as 2019 is a number to YAML. */
function textIn(written: unknown): string {
  if (typeof written === 'string' || typeof written === 'number') return String(written);
  throw usageError('this must be text.');
}

/** For a part that is written as one piece of text. */
export const worded = <T>(
  write: (value: T, references: References) => string | undefined,
  read: (text: string, references: References) => T,
): Codec => ({
  write: (value, references) => write(value as T, references) || undefined,
  read: (written, references) => read(textIn(written), references),
});

export const text = worded<string>(String, String);

export const number: Codec = {
  write: (value) => value,
  read(written) {
    if (Number.isSafeInteger(written)) return written;
    throw usageError('this must be a whole number.');
  },
};

export const flag: Codec = {
  write: (value) => value || undefined,
  read(written) {
    if (typeof written === 'boolean') return written;
    throw usageError('this must be true or false.');
  },
};

/** The console gives zero for a number that was never set. */
export const unlessZero: Codec = { ...number, write: (value) => value || undefined };

/** An enum in small letters, less the console's words for "not set". Whether a value exists is left to the console. */
export const word = (suffix = '') =>
  worded<string>(
    (value) =>
      /_(UNKNOWN|UNSPECIFIED)$|^NOT_DEFINED$/.test(value)
        ? undefined
        : value.replace(suffix, '').toLowerCase().replaceAll('_', '-'),
    (written) => written.trim().toUpperCase().replace(/[ -]/g, '_').replace(suffix, '') + suffix,
  );

export const reference = (kind: Kind) =>
  worded<string>(
    (id, references) => id && references.nameOf(kind, id),
    (name, references) => references.idOf(kind, name),
  );

/** Order means nothing in an SLA domain, so a list is written sorted and compares equal however it came. */
export const list = (element: Codec): Codec => ({
  write(values, references) {
    const written = (values as unknown[]).flatMap((value) => element.write(value, references) ?? []);
    written.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    return written.length > 0 ? written : undefined;
  },
  read(written, references, held) {
    const [given, had] = [[written].flat(), Array.isArray(held) ? (held as unknown[]) : []];
    const kept = given.map((one) => had.find((old) => isAsHeld(element, one, references, old)));
    const [edited, rival] = had.filter((old) => !kept.includes(old));
    return given.map(
      (one, index) =>
        kept[index] ??
        under(String(index + 1), () => element.read(one, references, rival ? undefined : edited)),
    );
  },
});

/** A key of the file, and the key of the definition that it stands for. Without that, it stands for several. */
export type Members = Record<string, [codec: Codec, key?: string]>;

export const mapping = (members: Members): Codec => ({
  write(value, references) {
    const entries = Object.entries(members).flatMap(([name, [codec, key]]) => {
      const inner = key === undefined ? value : (value as Record<string, unknown>)[key];
      const written = inner == null ? undefined : codec.write(inner, references);
      return written === undefined ? [] : [[name, written] as const];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  },
  read(written, references, held) {
    const names = Object.keys(members);
    if (!isRecord(written)) throw usageError(`this must hold keys with values: ${names.join(', ')}.`);
    const had = isRecord(held) ? held : {};
    const value: Record<string, unknown> = {};
    for (const [name, [codec, key]] of Object.entries(members)) {
      if (key && isAsHeld(codec, written[name] ?? undefined, references, had[key])) value[key] = had[key];
    }
    for (const [name, inner] of Object.entries(written)) {
      const [codec, key] = (Object.hasOwn(members, name) && members[name]) || [];
      if (!codec)
        throw usageError(
          `"${name}" is not a setting.`,
          `${didYouMean(name, names)}Use one of: ${names.join(', ')}.`,
        );
      if (inner === null || (key && key in value)) continue;
      const read = under(name, () => codec.read(inner, references, key ? had[key] : had));
      Object.assign(value, key === undefined ? read : { [key]: read });
    }
    return value;
  },
});
