export interface AccessVerdict {
  /** Unknown never blocks: the console decides. */
  answer: 'allowed' | 'denied' | 'unknown';
  reason: string;
}

export const allowed = (reason: string): AccessVerdict => ({ answer: 'allowed', reason });
export const denied = (reason: string): AccessVerdict => ({ answer: 'denied', reason });
export const unknown = (reason: string): AccessVerdict => ({ answer: 'unknown', reason });

const reasonsOf = (verdicts: AccessVerdict[], answer: AccessVerdict['answer']) =>
  [...new Set(verdicts.filter((verdict) => verdict.answer === answer).map(({ reason }) => reason))].join(' ');

const has = (verdicts: AccessVerdict[], answer: AccessVerdict['answer']) =>
  verdicts.some((one) => one.answer === answer);

export function every(verdicts: AccessVerdict[]): AccessVerdict {
  if (verdicts.length === 0) return allowed('It needs no permission.');
  const answer = (['denied', 'unknown'] as const).find((worst) => has(verdicts, worst)) ?? 'allowed';
  return { answer, reason: reasonsOf(verdicts, answer) };
}

export function some(verdicts: AccessVerdict[]): AccessVerdict {
  const yes = verdicts.find((verdict) => verdict.answer === 'allowed');
  if (yes) return yes;
  if (has(verdicts, 'unknown')) return unknown(reasonsOf(verdicts, 'unknown'));
  return denied(verdicts.map(({ reason }) => reason.replace(/\.$/, '')).join('. Or: ') + '.');
}

/** Where it is not known which of several rules applies, only their agreement counts. */
export function agreed(verdicts: AccessVerdict[], doubt: string): AccessVerdict {
  const [first] = verdicts;
  return first && verdicts.every(({ answer }) => answer === first.answer) ? first : unknown(doubt);
}
