import { kebabCase } from '#core/base/text';
import type { Suggest } from '#core/model/form';
import { choicesOf, conditionTypes, conditionWord, VALUELESS } from './conditions';
import type { PolicyType } from './enums';

/** Builds a condition from what this console offers: its type, then its relation, then a value. */
export const suggestCondition =
  (policyType: PolicyType): Suggest =>
  async (session, { start }) => {
    const [word, relation] = start.trim().split(' ');
    const types = await conditionTypes(session, policyType);
    const type = types.find((one) => conditionWord(one) === word);
    if (!type)
      return types.map(conditionWord).map((label) => ({ label, text: `${label} `, isPartial: true }));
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
