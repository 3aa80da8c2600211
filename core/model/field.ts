import { channel } from 'node:diagnostics_channel';
import { INVALID_TIME } from '#core/base/dates/format';
import type { DataRecord, Value } from '#core/base/json';
import type { Enum } from '#core/enums/enum';
import type { Display } from '#core/base/display';
import type { Tone } from '#core/format/lines';
import { spelledOut } from '#core/base/spelling';
import type { NounName } from './input';

type Maybe<T> = T | null | undefined;

export interface Common<Row> {
  /** Defaults to the key in words. */
  label?: string;
  /** Known only to `get`, so lists leave it out. */
  detail?: boolean;
  /** A table drops it rather than cut it, as a chart whose newest days come last. */
  whole?: boolean;
  tone?: (row: Row) => Tone | undefined;
  /** What people see in place of the value, such as "Forever" for a null expiry. */
  show?: (row: Row, display: Display) => string | undefined;
  /** The object that it names. Keys such as `clusterId` and `slaId` have one without it. */
  link?: (row: Row) => { resource: NounName; id: string } | undefined;
  /** The objects that it counts, whose actions the row then offers. */
  counts?: (row: Row) => { resource: NounName; ids: string[] };
}

/** The rows of an inner table that need attention. A detail leads with them, and no record holds them. */
export interface Alarm<Row> {
  title: string;
  columns: readonly string[];
  rows(row: Row): unknown[];
}

export type FieldSpec<Row> = Common<Row> &
  (
    | { kind?: 'text' | 'id'; value: (row: Row) => Maybe<string> }
    | { kind: 'number' | 'bytes' | 'seconds' | 'percent'; value: (row: Row) => Maybe<number> }
    /** From ISO text or epoch milliseconds. */
    | { kind: 'time'; value: (row: Row) => Maybe<string | number> }
    | { kind: 'boolean'; value: (row: Row) => Maybe<boolean> }
    | { kind: 'enum'; of?: Enum; value: (row: Row) => Maybe<string> }
    | { kind: 'list'; of?: Enum; value: (row: Row) => Maybe<Maybe<string>[]> }
    | { kind: 'table'; fields: Field[]; alarm?: Alarm<Row>; value: (row: Row) => Maybe<unknown[]> }
  );

/** A bare function is a text field. */
export type FieldSpecs<Row, Key extends string = string> = Record<
  Key,
  FieldSpec<Row> | ((row: Row) => Maybe<string>)
>;

export type FieldKind = NonNullable<FieldSpec<unknown>['kind']>;

/** A field as the front ends see it. */
export interface Field extends Common<unknown> {
  key: string;
  label: string;
  kind: FieldKind;
  of?: Enum;
  fields?: Field[];
  alarm?: Alarm<unknown>;
  value: (row: unknown) => unknown;
}

export function labelOf(key: string): string {
  return spelledOut(key.replace(/(?<=.)(Bytes|Seconds|At)$/, '').replace(/^is(?=[A-Z])/, ''));
}

/** An API's constant that has no enum here, such as `US_SSN`, in words. */
export const inWords = (constant: string | null | undefined) =>
  constant
    ? labelOf(constant).replace(/\b(us|uk|pii|pci|dss|ssn|sp|hipaa|glba|ccpa|gdpr|iban)\b/gi, (word) =>
        word.toUpperCase(),
      )
    : undefined;

/** It comes last, so that the columns before it keep their places. */
function wordField({ kind, of, value }: Field): Field[] {
  if (kind !== 'enum' || !of?.wordKey) return [];
  const word = (row: unknown) => {
    const key = of.find((value(row) as Maybe<string>) ?? '');
    return key && of.describe(key).word;
  };
  return [{ key: of.wordKey, label: labelOf(of.wordKey), kind: 'text', value: word }];
}

export function defineFields<Row>(specs: FieldSpecs<Row>): Field[] {
  const fields = Object.entries(specs).map(([key, given]) => {
    const spec = typeof given === 'function' ? { value: given } : given;
    return { key, label: labelOf(key), kind: /^id$|Id$/.test(key) ? 'id' : 'text', ...spec } as Field;
  });
  return [...fields, ...fields.flatMap(wordField).filter(({ key }) => !(key in specs))];
}

/** A field that holds rows of its own, such as a cluster's nodes. Only `get` shows it. */
export function table<Row, Inner>(
  value: (row: Row) => Maybe<Inner[]>,
  fields: FieldSpecs<NoInfer<Inner>>,
  label?: string,
): FieldSpec<Row> & { kind: 'table' } {
  return { kind: 'table', detail: true, value, fields: defineFields(fields), ...(label && { label }) };
}

function isoTime(value: unknown, key: string): string | null {
  const time = new Date(value as string | number);
  if (!Number.isNaN(time.getTime())) return time.toISOString();
  channel(INVALID_TIME).publish(key);
  return null;
}

export function valueOf(field: Field, row: unknown): Value {
  const value = field.value(row);
  if (value == null || Number.isNaN(value)) return null;
  if (field.kind === 'time') return isoTime(value, field.key);
  if (!Array.isArray(value)) return value as Value;
  const elements = value.filter((element) => element != null) as Value[];
  const { fields } = field;
  return fields ? elements.map((element) => recordOf(fields, element)) : elements;
}

/** Every key is always there, with null for what the console did not say. */
export function recordOf(fields: readonly Field[], row: unknown): DataRecord {
  const record: DataRecord = {};
  for (const field of fields) record[field.key] = valueOf(field, row);
  return record;
}

/** Fields for rows that are records already. */
export const fieldsForKeys = (keys: string[]): Field[] =>
  keys.map((key) => ({ key, label: key, kind: 'text', value: (record) => (record as DataRecord)[key] }));
