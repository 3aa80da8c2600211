import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { deepMerge } from '#core/base/files/structured';
import type { RecoveryMethod } from '../declaration/recovery';

type Tree = Record<string, unknown>;

/** Reserved for every type, in case its options lie beside its target. */
const ALWAYS_RESERVED = ['id', 'snapshotId', 'recoveryPoint', 'requiredRecoveryParameters'];

const valueAt = (tree: Tree, path: string) =>
  path.split('.').reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), tree);

/** A request's variables with the options of `--input` merged in. */
export function withOptions(variables: Tree, options: Tree, method: RecoveryMethod): Tree {
  const { optionsAt = 'input.config', reserved } = method;
  const nested = optionsAt.split('.').reduceRight((inner, key) => ({ [key]: inner }), options);
  const merged = deepMerge(variables, nested);
  const changed = [...ALWAYS_RESERVED, ...reserved].find((key) => {
    const path = `${optionsAt}.${key}`;
    return !isDeepStrictEqual(valueAt(variables, path), valueAt(merged, path));
  });
  if (changed === undefined) return merged;
  throw usageError(
    `--input may not change ${changed}.`,
    'The target, the recovery point and all that has a flag come from the command line.',
  );
}
