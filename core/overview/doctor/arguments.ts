import { DAY } from '#core/base/clock';
import { isUuid } from '#core/base/ids';
import { INPUT_FIELDS } from '#core/console/api/input-fields.generated';
import type { Operation } from '#core/console/api/operation';
import { bareType, isIdKey, type Clues } from './clues';
import { ENUM_SAMPLES } from './users.generated';

/** Only a change gives the id of a cluster's request. */
const ABOUT_A_REQUEST = /(Job|Request)(Status|Details)$/;
const FEW_ROWS = 10;

export type Filled =
  | { variables: Record<string, unknown>; hasIds: boolean }
  /** The argument for which nothing fits. */
  | { lacks: string };

/** The required arguments of a read, from their types and from earlier replies. Each `attempt` takes other ids. */
export function fillArguments(operation: Operation, clues: Clues, now: number, attempt: number): Filled {
  const { root } = operation;
  const found: { lacks?: string; hasIds: boolean } = { hasIds: false };

  function idFor(key: string, type: string): string | undefined {
    found.hasIds = true;
    if (key === 'id' && ABOUT_A_REQUEST.test(root)) return undefined;
    const ids = clues.idsFor(key, root).filter((id) => type !== 'UUID' || isUuid(id));
    return ids[attempt] ?? ids[0];
  }

  function one(key: string, name: string): unknown {
    const fields = INPUT_FIELDS[name];
    if (fields) return required(fields);
    if (name === 'UUID' || (isIdKey(key) && ['String', 'ID'].includes(name))) return idFor(key, name);
    if (name === 'Boolean') return false;
    if (['Int', 'Long', 'Float'].includes(name)) return 1;
    if (name === 'DateTime') return new Date(/end|to$|before/i.test(key) ? now : now - DAY).toISOString();
    const accepted = clues.valueFor(key, name);
    if (name === 'String') return accepted ?? (/path/i.test(key) ? '' : 'a');
    return accepted ?? ENUM_SAMPLES[name];
  }

  function required(types: Record<string, string>): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    for (const [key, type] of Object.entries(types)) {
      // A series without its period would be all of history.
      if (!type.endsWith('!') && type !== 'TimeRangeInput') continue;
      const value = one(key, bareType(type));
      if (value === undefined) found.lacks ??= key;
      values[key] = type.startsWith('[') ? [value] : value;
    }
    return values;
  }

  const variables = {
    ...required(operation.arguments),
    ...('first' in operation.arguments && { first: FEW_ROWS }),
  };
  return found.lacks ? { lacks: found.lacks } : { variables, hasIds: found.hasIds };
}
