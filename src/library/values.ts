import { Readable } from 'node:stream';
import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { stringifyJson } from '#core/base/json';
import type { Session } from '#core/console/session';
import { refuseUnknown } from '#core/engine/read/inputs';
import type { Input, Inputs, RawInputs } from '#core/model/input';

export type Many<T> = T | readonly T[];
export type Text = string | number;
export type Whole = number | `${number}`;
/** As on the command line, such as `24h`, or a date, or epoch milliseconds. */
export type Time = string | Date | number;
/** As on the command line, such as `15m`, or milliseconds. */
export type Duration = string | number;
/** A name, an id or a console URL, or a record that was read. */
export type Reference = string | { id: string | null };
/** A path, or what the file would hold. */
export type FileValue = string | object;

function textOf(key: string, { type }: Pick<Input, 'type'>, value: unknown): string | boolean {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  const time =
    type === 'time' && (value instanceof Date || typeof value === 'number') ? new Date(value) : undefined;
  if (time && !Number.isNaN(time.getTime())) return time.toISOString();
  if (typeof value === 'number' && Number.isFinite(value))
    return type === 'duration' ? `${value / 1000}s` : String(value);
  if (type === 'reference' && isRecord(value) && typeof value.id === 'string') return value.id;
  throw usageError(
    `"${key}" cannot take ${value instanceof Date ? 'that date' : (stringifyJson(value) ?? 'that').slice(0, 60)}.`,
  );
}

export const targetsOf = (targets: readonly Reference[] = []) =>
  targets.map((target) => String(textOf('targets', { type: 'reference' }, target)));

/** A program's values as the engine takes them. An object in place of a file arrives as standard input. */
export function typedAs(session: Session, what: string, declared: Inputs, given: object = {}) {
  refuseUnknown(what, given, declared);
  const contents: string[] = [];
  const entries = Object.entries(given).flatMap(([key, value]: [string, unknown]) => {
    const input = declared[key];
    if (!input || value === undefined) return [];
    // It would read as no filter, and so as everything.
    if (Array.isArray(value) && value.length === 0 && what === 'filter')
      throw usageError(`"${key}" is an empty list.`);
    if (input.type === 'file' && isRecord(value)) {
      contents.push(stringifyJson(value));
      return [[key, '-']];
    }
    if (value === null) return [];
    return [
      [
        key,
        Array.isArray(value)
          ? value.map((one) => String(textOf(key, input, one)))
          : textOf(key, input, value),
      ],
    ];
  });
  if (contents.length > 1) throw usageError('Only one input can be an object. Give a path for the others.');
  const host = contents.length > 0 ? { ...session.host, stdin: Readable.from(contents) } : session.host;
  return { raw: Object.fromEntries(entries) as RawInputs, session: { ...session, host } };
}
