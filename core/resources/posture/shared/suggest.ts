import { uniqueBy } from '#core/base/collections';
import { kebabCase } from '#core/base/text';
import type { Suggest } from '#core/model/form';
import { choicesOf, conditionTypes, conditionWord, VALUELESS } from './conditions';
import type { PolicyType } from './enums';
import type { PolicyRow } from './read';

/** Builds a condition from what this console offers: its type, then its relation, then a value. */
export const suggestCondition =
  (policyTypes: readonly PolicyType[]): Suggest =>
  async (session, { start, row }) => {
    const [word, relation] = start.trim().split(' ');
    // A form does not tell which type a new policy has, so it is offered the conditions of all.
    const own = (row as PolicyRow | undefined)?.policy?.policyType;
    const lists = await Promise.all(
      policyTypes
        .filter((one) => !own || one === own)
        .map(async (policyType) =>
          (await conditionTypes(session, policyType)).map((type) => ({ type, policyType })),
        ),
    );
    const offers = uniqueBy(lists.flat(), ({ type }) => type);
    const offer = offers.find(({ type }) => conditionWord(type) === word);
    if (!offer)
      return offers
        .map(({ type }) => conditionWord(type))
        .map((label) => ({ label, text: `${label} `, isPartial: true }));
    const { type, policyType } = offer;
    const { relations, values } = await choicesOf(session, policyType, type);
    if (!relation) {
      return relations.map((key) => {
        const [label, isPartial] = [kebabCase(key), !VALUELESS.includes(key)];
        return { label, text: `${start}${label}${isPartial ? ' ' : ''}`, isPartial };
      });
    }
    return values.flatMap(({ id, label }) => {
      const isUnique = values.filter((other) => other.label === label).length === 1;
      const value = label && isUnique && !label.includes('"') ? label : id;
      if (!value) return [];
      const text = start + (value.includes(',') ? `"${value}"` : value);
      return [{ text, label: label ?? value, note: isUnique ? undefined : value }];
    });
  };
