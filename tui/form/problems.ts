import { isChange, type Plan } from '#core/engine/change/plan';
import { parseInput } from '#core/engine/read/inputs';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { flagOf, type Input, type Inputs, type RawInputs } from '#core/model/input';
import type { Session } from '#core/console/session';
import { givenValues, inputLabel, missingInputs, textsOf } from '#tui/app/input-values';

const FLAG = /--[\w-]+|<[\w-]+>/g;

const keyOfFlag = (flag: string, inputs: Inputs) =>
  Object.entries(inputs).find(([key, input]) =>
    [flag, flag.replace('--no-', '--')].includes(flagOf(key, input)),
  )?.[0];

/** The input whose flag a refusal names first. */
export const inputNamedBy = (error: RsctlError | undefined, inputs: Inputs): string | undefined =>
  [...`${error?.message} ${error?.hint}`.matchAll(FLAG)]
    .map(([flag]) => keyOfFlag(flag, inputs))
    .find(Boolean);

/** A text with the form's labels in place of flags. A command that it quotes stays as it is. */
function withLabels(text: string, inputs: Inputs, { display }: Session): string {
  const label = (flag: string) => {
    const key = keyOfFlag(flag, inputs);
    return key === undefined ? flag : `"${display.t(inputLabel(key, inputs[key]))}"`;
  };
  const reword = (prose: string) =>
    prose.replace(FLAG, label).replace(/(\ba|\bthe|;) flag(s?)\b/g, '$1 field$2');
  return text.replace(/^.*?(?=: rsctl |$)/s, reword);
}

/** Help or advice for a form, without the clauses about flags that only the command line has. */
export function adviceInForm(text: string, inputs: Inputs, session: Session): string {
  return withLabels(text, inputs, session)
    .replace(/\b[A-Z]{2,}(?=[=:][A-Z]{2})|(?<=[A-Z]{2}[=:])[A-Z]{2,}(\[,[A-Z]+\.\.\.\])?/g, (word) =>
      word.toLowerCase(),
    )
    .split(/(?<=[.;]) /)
    .filter((clause) => clause.includes('rsctl ') || !/--[a-z]|standard input/.test(clause))
    .join(' ')
    .replace(/;$/, '');
}

/** A plan to show, whose warnings speak of the form's fields. */
export function planInFormWords(plan: Plan, inputs: Inputs, session: Session): Plan {
  const steps = plan.steps.map((step) => {
    const { change } = step;
    if (!isChange(change) || !change.warnings?.length) return step;
    const warnings = change.warnings.map((text) => withLabels(text, inputs, session));
    return { ...step, change: { ...change, warnings } };
  });
  return { ...plan, steps };
}

/** A refusal that speaks of the form's fields. */
export function inFormWords(error: RsctlError, inputs: Inputs, session: Session): RsctlError {
  return error.reword(withLabels(error.message, inputs, session), {
    hint: error.hint && adviceInForm(error.hint, inputs, session),
    details: error.details?.map((text) => withLabels(text, inputs, session)),
  });
}

/** What is wrong with an answer, as far as can be told without the console. */
export function problemWith(
  session: Session,
  key: string,
  input: Input,
  values: RawInputs,
): string | undefined {
  const { t } = session.display;
  if (missingInputs({ [key]: input }, values).length > 0)
    return t('{label} is required.', { label: t(inputLabel(key, input)) });
  const texts = textsOf(givenValues(values)[key]);
  try {
    for (const text of input.type === 'choice' ? texts.flatMap((one) => one.split(',')) : texts)
      parseInput(session, key, input, text);
    return undefined;
  } catch (thrown) {
    const { message, hint = '' } = asRsctlError(thrown);
    return `${message} ${hint}`;
  }
}
