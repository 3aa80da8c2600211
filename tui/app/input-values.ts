import { isUuid } from '#core/base/ids';
import { labelOf } from '#core/model/field';
import type { Input, Inputs, RawInputs } from '#core/model/input';
import type { App } from './app';

/** The label that a field of the same key would have. */
export const inputLabel = (key: string, input: Input | undefined) => input?.label ?? labelOf(key);

export const textsOf = (value: RawInputs[string]): readonly string[] =>
  value === undefined ? [] : typeof value === 'object' ? value : [String(value)];

const isGiven = (value: RawInputs[string]) => textsOf(value).some((text) => text.trim() !== '');

/** Without the fields that were left blank. */
export const givenValues = (values: RawInputs): RawInputs =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => isGiven(value))
      .map(([key, value]) => [key, typeof value === 'object' ? value.filter(isGiven) : value]),
  );

export const missingInputs = (inputs: Inputs, values: RawInputs = {}) =>
  Object.keys(inputs).filter((key) => inputs[key]?.required && !isGiven(values[key] ?? inputs[key].default));

/** A raw value as people read it. */
export function describeValue({ names, session }: App, input: Input, value: RawInputs[string]): string {
  const { t } = session.display;
  const describe = (text: string) => {
    if (input.type === 'boolean') return t(text === 'true' ? 'Yes' : 'No');
    if (input.type === 'choice') return t(input.of.describe(text).label, {}, 'value');
    return input.type === 'reference' || (input.type === 'text' && input.pickFrom)
      ? (names.get(text) ?? text)
      : text;
  };
  return textsOf(value).map(describe).join(', ');
}

/** The filters in force, defaults too: a list of the past day must say so. */
export function describeInputs(
  app: App,
  inputs: Inputs,
  values: RawInputs = {},
  implied: RawInputs = {},
): string {
  return Object.entries(inputs)
    .flatMap(([key, input]) => {
      const value = values[key] ?? input.default;
      if (!isGiven(value) || (input.type === 'reference' && implied[key] === value)) return [];
      const count = textsOf(value).length;
      const { t } = app.session.display;
      const hasBareIds = count > 1 && textsOf(value).some((text) => isUuid(text) && !app.names.has(text));
      const shown =
        count > 2 || hasBareIds ? t('{count} chosen', { count }) : describeValue(app, input, value);
      return `${t(inputLabel(key, inputs[key]))}: ${shown}`;
    })
    .join(' · ');
}
