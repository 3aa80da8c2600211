import { useEffect, useState } from 'react';
import { lookup } from '#core/engine/read/lookup';
import { isUuid } from '#core/base/ids';
import type { Inputs, RawInputs } from '#core/model/input';
import { useApp } from '#tui/app/context';
import { resourceAt } from '#tui/navigation/location';
import { tracked } from '#tui/kit/data/activity';
import { dependsOn } from './choices';
import { textsOf } from '#tui/app/input-values';

/** More names than this do not fit a field's line. */
const MOST_NAMES = 8;

export interface Answers {
  /** Text, just as flags would give it. A secret that was typed stands as `-`. */
  values: RawInputs;
  secrets: Readonly<Record<string, string>>;
}

/** Looks up the ids that a form starts with. One that cannot be read stays an id, and the review will say why. */
function useNames(inputs: Inputs, values: RawInputs): void {
  const { session, resources, names } = useApp();
  const [, setFound] = useState(0);
  const [wanted] = useState(() =>
    Object.entries(inputs).flatMap(([key, input]) => {
      if (input.type !== 'reference' || input.perTarget) return [];
      const ids = textsOf(values[key]).slice(0, MOST_NAMES);
      return ids.filter((id) => isUuid(id) && !names.has(id)).map((id) => ({ resource: input.to, id }));
    }),
  );
  useEffect(() => {
    for (const one of wanted) {
      const naming = lookup(session, resourceAt(one, resources), one.id).then(
        ({ name }) => setFound(names.set(one.id, name).size),
        () => undefined,
      );
      void tracked(session, naming);
    }
  }, [wanted, session, resources, names]);
}

/** A form's answers. Changing one clears those that were picked on the strength of it. */
export function useAnswers(inputs: Inputs, initial: Answers, onChange?: (answers: Answers) => void) {
  const [answers, setAnswers] = useState(initial);
  useNames(inputs, initial.values);
  function answer(key: string, value: RawInputs[string], secret?: string): void {
    const secrets = Object.fromEntries(Object.entries(answers.secrets).filter(([other]) => other !== key));
    const isStale = (other: string) =>
      value !== answers.values[key] && inputs[other] !== undefined && dependsOn(inputs[other], key);
    const kept = Object.entries(answers.values).filter(([other]) => !isStale(other));
    const next = {
      values: { ...Object.fromEntries(kept), [key]: value },
      secrets: secret ? { ...secrets, [key]: secret } : secrets,
    };
    setAnswers(next);
    onChange?.(next);
  }
  return { ...answers, answer };
}
