import type { Action } from '#core/model/action';
import type { Answered, FormStep } from '#core/model/form';
import type { Inputs, Item, RawInputs } from '#core/model/input';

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
  return [...steps, { title: 'Options', inputs: rest }].flatMap((step: FormStep) => {
    const needs = step.needs?.filter((key) => !step.unless?.[key]?.some((other) => answers[other]));
    const shown = step.inputs.flatMap((key) =>
      inputs[key] && !unused.includes(key)
        ? [[key, needs?.includes(key) ? { ...inputs[key], required: true } : inputs[key]] as const]
        : [],
    );
    if (shown.length === 0 || !holds(inputs, answers, step.when)) return [];
    const warnings = (step.warnings ?? []).filter(({ when }) => holds(inputs, answers, when));
    return [
      { title: step.title, inputs: Object.fromEntries(shown), warnings: warnings.map(({ text }) => text) },
    ];
  });
}

/** A step that has been answered from elsewhere, such as by the row under the cursor, and has nothing to warn of. */
export function isKnown({ inputs, warnings }: FormPage, known: RawInputs): boolean {
  const keys = Object.keys(inputs);
  const isOpen = (key: string) => inputs[key]?.required && !(key in known) && !inputs[key].default;
  return warnings.length === 0 && keys.some((key) => key in known) && !keys.some(isOpen);
}

/** The first input of a step that has to be answered: a required one, or a recovery point that no sibling gives. */
export function openQuestion({ inputs }: FormPage, known: RawInputs): string | undefined {
  const isTimed = Object.entries(inputs).some(([key, { type }]) => type === 'time' && key in known);
  return Object.entries(inputs).find(([key, input]) => {
    const isPoint = input.type === 'text' && input.pickFrom?.startsOn !== undefined && !isTimed;
    return !(key in known) && !input.default && (isPoint || input.required);
  })?.[0];
}

/** The inputs that mean nothing for any of these rows. */
export async function unusedByAll(action: Action, items: readonly Item[]): Promise<string[]> {
  let shared: string[] | undefined;
  for (const { row } of items) {
    const own = (await action.unused?.(row)) ?? [];
    shared = shared?.filter((key) => own.includes(key)) ?? own;
    if (shared.length === 0) break;
  }
  return shared ?? [];
}

/** Without the answers to inputs that are on none of the pages, so that nothing is sent unseen. */
export const answersOn = (pages: readonly FormPage[], answers: RawInputs): RawInputs =>
  Object.fromEntries(Object.entries(answers).filter(([key]) => pages.some((page) => key in page.inputs)));
