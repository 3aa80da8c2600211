import type { Action } from '#core/model/action';
import type { Answered } from '#core/model/form';
import type { Inputs, RawInputs } from '#core/model/input';

/** A step as it stands for the answers so far. */
export interface FormPage {
  title: string;
  inputs: Inputs;
  warnings: string[];
}

function holds(inputs: Inputs, answers: RawInputs, when: Answered = {}): boolean {
  return Object.entries(when).every(([key, wanted]) => {
    const input = inputs[key];
    const answer = answers[key] ?? input?.default;
    if (typeof wanted === 'boolean') return Boolean(answer) === wanted;
    return (input?.type === 'choice' ? input.of.find(String(answer)) : answer) === wanted;
  });
}

/** The pages that an action's form has just now. Inputs that no step names make a last page. */
export function formPages(
  { inputs, steps = [] }: Pick<Action, 'inputs' | 'steps'>,
  answers: RawInputs,
  unused: readonly string[] = [],
): FormPage[] {
  const rest = Object.keys(inputs).filter((key) => !steps.some((step) => step.inputs.includes(key)));
  return [...steps, { title: 'Options', inputs: rest }].flatMap((step) => {
    const shown = step.inputs.flatMap((key) =>
      inputs[key] && !unused.includes(key) ? [[key, inputs[key]] as const] : [],
    );
    if (shown.length === 0 || !holds(inputs, answers, step.when)) return [];
    const warnings = (step.warnings ?? []).filter(({ when }) => holds(inputs, answers, when));
    return [
      { title: step.title, inputs: Object.fromEntries(shown), warnings: warnings.map(({ text }) => text) },
    ];
  });
}

/** Without the answers to inputs that are on none of the pages, so that nothing is sent unseen. */
export const answersOn = (pages: readonly FormPage[], answers: RawInputs): RawInputs =>
  Object.fromEntries(Object.entries(answers).filter(([key]) => pages.some((page) => key in page.inputs)));
