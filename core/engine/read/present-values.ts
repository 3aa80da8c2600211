import type { Session } from '#core/console/session';
import type { Action } from '#core/model/action';
import { valueOf, type Field } from '#core/model/field';
import type { Input, Inputs, Item, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { resolveInputs } from './inputs';

/** These verbs change a thing as it is. To any other, a `name` is that of something new. */
export const isEdit = (verb: string) => /^(edit|set|rename)(-|$)/.test(verb);

/** A field's value as it would be typed. Undefined where typing that would not mean the same. */
function typedAs(input: Input, field: Field, row: unknown): RawInputs[string] {
  const value = valueOf(field, row);
  if (input.many) {
    if (field.kind !== 'list' || !Array.isArray(value) || value.length === 0) return undefined;
    return value.map(String).map((text) => (input.type === 'choice' && input.of.find(text)) || text);
  }
  if (value === null || typeof value === 'object') return undefined;
  switch (input.type) {
    case 'boolean':
      return typeof value === 'boolean' ? value : undefined;
    case 'choice':
      return input.of.find(String(value));
    case 'integer':
      return field.kind === 'number' ? String(value) : undefined;
    case 'duration':
      return field.kind === 'seconds' && Number(value) > 0 && Number(value) % 60 === 0
        ? `${Number(value) / 60}min`
        : undefined;
    case 'text':
    case 'time':
    case 'reference':
      return String(value) || undefined;
    default:
      return undefined;
  }
}

function fieldFor(fields: readonly Field[], key: string, { type, many }: Input): Field | undefined {
  const plurals = [key, `${key}s`, key.replace(/y$/, 'ies')];
  if (many) return fields.find((field) => plurals.includes(field.key));
  const flag = `is${key.charAt(0).toUpperCase()}${key.slice(1)}`;
  const keys = type === 'reference' ? [`${key}Id`, key] : [key, flag, `${key}Seconds`, `${key}At`];
  return keys.map((one) => fields.find((field) => field.key === one)).find(Boolean);
}

const valuesIn = (inputs: Inputs, fields: readonly Field[], row: unknown): RawInputs =>
  Object.fromEntries(
    Object.entries(inputs).map(([key, input]) => {
      const field = fieldFor(fields, key, input);
      return [key, field && typedAs(input, field, row)];
    }),
  );

/** What an edit's inputs stand at now: from the fields of the same keys, and `prefill`. Of several rows, what all share. */
export async function presentValues(
  session: Session,
  subject: Resource,
  action: Action,
  items: readonly Item[],
): Promise<RawInputs> {
  const shared = ([first = {}, ...others]: RawInputs[]) =>
    Object.fromEntries(
      Object.entries(first).filter(
        ([key, value]) =>
          value !== undefined && others.every((other) => String(other[key]) === String(value)),
      ),
    );
  if (action.targets === 'none') {
    // A policy has no rows, and is what its `get` shows.
    const view = subject.views.get;
    if (view?.kind !== 'summary' || Object.values(view.filters).some(({ required }) => required)) return {};
    const row = await view.load(session, await resolveInputs(session, view.filters, {}));
    return shared([valuesIn(action.inputs, view.fields, row)]);
  }
  const [only, another] = items;
  // The list's row may be old, and lacks what only `get` knows.
  const fresh = only?.id && !another ? await subject.get?.(session, only.id) : undefined;
  const rows = fresh === undefined ? items.map(({ row }) => row) : [fresh];
  const fields = subject.rows?.fields ?? [];
  return shared(rows.map((row) => ({ ...valuesIn(action.inputs, fields, row), ...action.prefill?.(row) })));
}

/** What a form starts with. Several values that add to what is there, or are spelt their own way, are only shown. */
export const startingValues = (inputs: Inputs, present: RawInputs): RawInputs =>
  Object.fromEntries(Object.entries(present).filter(([key]) => !inputs[key]?.many || inputs[key].replaces));

/** Without what is as it was. An input that must be given, or would fall back on a default, stays. */
export const changedValues = (inputs: Inputs, values: RawInputs, present: RawInputs): RawInputs =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([key, value]) =>
        inputs[key]?.required ||
        inputs[key]?.default !== undefined ||
        JSON.stringify(value) !== JSON.stringify(present[key]),
    ),
  );
