import { uniqueBy } from '#core/base/collections';
import { plainText } from '#core/base/text';
import { isChange, type Plan } from './plan';

/** What a plan takes before it may run. The more harm it can do, the more that is. */
export type Question = { risk: 'disruptive'; phrase?: undefined } | { risk: 'destructive'; phrase: string };

/** `inAdvance` is `--yes`. `agreed` is the answer to "Go on?", and `typed` what was typed for the phrase. */
export interface Answer {
  inAdvance?: boolean;
  agreed?: boolean;
  typed?: string;
}

const comparable = (text: string) => text.trim().normalize();

/** The target's name, or how many there are. */
function phraseOf({ steps, phrase }: Plan): string {
  if (phrase) return comparable(plainText(phrase));
  const [first, ...others] = uniqueBy(
    steps.filter((step) => isChange(step.change)),
    ({ target }) => target.id ?? target.name,
  );
  const name = first && others.length === 0 && comparable(plainText(first.target.name));
  return name || `${others.length + 1} targets`;
}

/** Undefined for a plan that just runs. */
export function questionFor(plan: Plan): Question | undefined {
  const { risk } = plan;
  if (risk === 'reversible') return undefined;
  return risk === 'destructive' ? { risk, phrase: phraseOf(plan) } : { risk };
}

export function confirms({ phrase }: Question, { inAdvance, agreed, typed = '' }: Answer): boolean {
  if (inAdvance === true) return true;
  return phrase === undefined ? agreed === true : comparable(typed) === phrase;
}
