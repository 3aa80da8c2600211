import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';

/** Which inputs a kind of thing cannot do without, and which others it has a use for. */
export interface Fit<Key extends string> {
  label: string;
  needs?: readonly Key[];
  takes?: readonly Key[];
  /** The secrets among those that its plan asks for at a prompt, each with the inputs that do in its place. */
  asks?: Partial<Record<Key, readonly Key[]>>;
}

const flags = (keys: string[]) => keys.map((key) => `--${kebabCase(key)}`).join(', ');

export function checkFit(
  { label, needs = [], takes = [] }: Fit<string>,
  given: Record<string, unknown>,
): void {
  const stray = Object.keys(given).filter(
    (key) => given[key] !== undefined && ![...needs, ...takes].includes(key),
  );
  if (stray.length > 0) throw usageError(`${label} does not take ${flags(stray)}.`);
  const missing = needs.filter((key) => given[key] === undefined || given[key] === '');
  if (missing.length > 0) throw usageError(`${label} needs ${flags(missing)}.`);
}

/** A page of a wizard for each value of the input `kind`. */
export const stepsByKind = <Key extends string>(kinds: Record<string, Fit<Key>>) =>
  Object.entries(kinds).map(([kind, { label, needs = [], takes = [], asks }]) => ({
    title: label,
    inputs: [...needs, ...takes],
    needs: [...needs, ...takes.filter((key) => asks?.[key])],
    unless: asks,
    when: { kind },
  }));
