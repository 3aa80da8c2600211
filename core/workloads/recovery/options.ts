import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { RECOVERY_VERBS, type RecoveryVerb } from '../declaration/kinds';
import type { RecoveryOption, RecoveryOptions } from '../declaration/recovery';
import type { WorkloadType } from '../declaration/workload-type';
import { WORKLOAD_TYPES } from '../registry';

/** Destinations come first, and each after those that narrow it. Switches come last. */
const rankOf = (option: RecoveryOption) =>
  option.type === 'reference' ? (option.narrowBy ? 1 : 0) : option.type === 'boolean' ? 3 : 2;

/** The flags of a verb: every option that some type takes with it. */
export function optionsOf(verb: RecoveryVerb, types = WORKLOAD_TYPES): RecoveryOptions {
  const all = new Map<string, RecoveryOption>();
  for (const { word, recovery } of types) {
    for (const [key, option] of Object.entries(recovery?.options[verb] ?? {})) {
      if ((all.get(key) ?? option) !== option)
        throw new Error(`${word} declares ${verb} --${kebabCase(key)} anew. Share it in kit/options.ts.`);
      all.set(key, option);
    }
  }
  return Object.fromEntries([...all].sort(([, a], [, b]) => rankOf(a) - rankOf(b)));
}

/** The keys of the options that name a destination, with any verb. */
export const destinationKinds = () => [
  ...new Set(
    RECOVERY_VERBS.flatMap((verb) => Object.entries(optionsOf(verb)))
      .filter(([, option]) => 'perTarget' in option)
      .sort(([a], [b]) => Number(b === 'host') - Number(a === 'host'))
      .map(([key]) => key),
  ),
];

/** The flags of a verb that belong to other types. */
export function unusedOptions(verb: RecoveryVerb, type: WorkloadType | undefined): string[] {
  const own = type?.recovery?.options[verb];
  return own ? Object.keys(optionsOf(verb)).filter((key) => !(key in own)) : [];
}

export function refuseUnused(verb: RecoveryVerb, type: WorkloadType, inputs: Record<string, unknown>) {
  const unused = unusedOptions(verb, type).find((key) => inputs[key] !== undefined);
  if (!unused) return;
  const flags = Object.keys(type.recovery?.options[verb] ?? {}).map((key) => `--${kebabCase(key)}`);
  throw usageError(
    `--${inputs[unused] === false ? 'no-' : ''}${kebabCase(unused)} does not apply to the ${verb} of this type (${type.label}).`,
    flags.length > 0 ? `Leave it out. This takes ${flags.join(', ')}.` : 'Leave it out.',
  );
}
