import type { Suggest } from '#core/model/form';
import type { Input, RawInputs } from '#core/model/input';
import { listOf } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import type { App } from '#tui/app/app';
import { suggestPath } from './paths';
import { givenValues, missingInputs } from '#tui/app/input-values';

/** The object that a form is about. */
export interface Subject {
  resource: string;
  id: string;
  row?: unknown;
}

export type Choices = { view: ListView; filters: RawInputs } | { suggest: Suggest; row?: unknown };

/** Each filter of an input's list, with the sibling input that supplies it. */
const suppliersOf = (input: Input): Record<string, string> =>
  (input.type === 'reference' ? input.narrowBy : input.type === 'text' ? input.pickFrom?.narrowBy : {}) ?? {};

/** True where an answer means nothing once `key` has changed, as a datastore without its host. */
export const dependsOn = (input: Input, key: string) =>
  (input.type !== 'reference' || input.perTarget !== undefined) &&
  Object.values(suppliersOf(input)).includes(key);

function rowsFor({ resources }: App, noun: string, input: Input, siblings: RawInputs, subject?: Subject) {
  const resource = resources.find(({ name }) => name === noun);
  const view = resource && listOf(resource);
  if (!view) return undefined;
  const fixed = input.type === 'reference' ? input.perTarget : undefined;
  const filters: Record<string, RawInputs[string]> = {};
  for (const [key, filter] of Object.entries(view.filters)) {
    const supplier = suppliersOf(input)[key];
    const isSubject =
      filter.required && filter.type === 'reference' && (filter.to === subject?.resource || supplier);
    filters[key] = fixed?.[key] ?? siblings[supplier ?? ''] ?? (isSubject ? subject?.id : undefined);
  }
  return missingInputs(view.filters, filters).length > 0
    ? undefined
    : { view, filters: givenValues(filters) };
}

/** What an input can be picked from. Undefined where it has to be typed. */
export function choicesFor(
  app: App,
  input: Input,
  siblings: RawInputs,
  subject?: Subject,
): Choices | undefined {
  switch (input.type) {
    case 'choice': {
      const { t } = app.session.display;
      return {
        suggest: () =>
          input.of.keys.map((text) => ({ text, label: t(input.of.describe(text).label, {}, 'value') })),
      };
    }
    case 'reference':
      return rowsFor(app, input.to, input, siblings, subject);
    case 'text':
      if (input.suggest) return { suggest: input.suggest, row: subject?.row };
      return input.pickFrom && rowsFor(app, input.pickFrom.resource, input, siblings, subject);
    case 'file':
    case 'secret':
      return { suggest: suggestPath };
    default:
      return undefined;
  }
}

/** True where keys type into the field, whether or not it has a picker too. */
export const isTypedInto = (input: Input, choices: Choices | undefined) =>
  input.type === 'reference' ? !choices : input.type !== 'choice' && input.type !== 'boolean';
