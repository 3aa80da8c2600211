import type { Display } from '#core/base/display';
import { itemOf } from '#core/engine/read/lookup';
import type { Field } from '#core/model/field';
import { cellOf, EMPTY } from './cells';

const MOST_PARTS = 2;

/** What to call a row. One with no name goes by what its list says it is about, or else by its time. */
export function titleOf(
  view: { fields: Field[]; columns?: readonly string[] },
  row: unknown,
  display: Display,
): string | undefined {
  const { id, name } = itemOf(view, row);
  if (name !== id) return name;
  const columns = (view.columns ?? []).flatMap((key) => view.fields.find((one) => one.key === key) ?? []);
  const textsOf = (fits: (field: Field) => boolean) =>
    columns
      .filter(fits)
      .map((field) => cellOf(field, row, display).text)
      .filter((text) => text !== EMPTY);
  const [first] = columns;
  const subject = textsOf(({ key }) => /^(object|type|command|targets)$/.test(key));
  const parts = subject.length > 0 ? subject : textsOf((field) => field === first && field.kind !== 'id');
  return parts.slice(0, MOST_PARTS).join(' · ') || undefined;
}
