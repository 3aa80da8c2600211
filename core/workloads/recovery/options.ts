import { groupBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { RECOVERY_VERBS, type RecoveryVerb } from '../declaration/kinds';
import type { RecoveryOption, RecoveryOptions } from '../declaration/recovery';
import type { WorkloadType } from '../declaration/workload-type';
import { WORKLOAD_TYPES } from '../registry';

/** Destinations come first, and each after those that narrow it. Switches come last. */
const rankOf = (option: RecoveryOption) =>
  option.type === 'reference' ? (option.narrowBy ? 1 : 0) : option.type === 'boolean' ? 3 : 2;

const MOST_TYPES_NAMED = 4;

const kindOf = (option: RecoveryOption) =>
  [option.type, option.many, 'negatable' in option, 'of' in option && option.of.keys].map(String).join();

/** The flags of a verb: every option that some type takes with it. Help names the types of one that few take. */
export function optionsOf(verb: RecoveryVerb, types = WORKLOAD_TYPES): RecoveryOptions {
  const taken = types.flatMap(({ word, recovery }) =>
    Object.entries(recovery?.options[verb] ?? {}).map(([key, option]) => ({ key, option, word })),
  );
  const all = [...groupBy(taken, ({ key }) => key)].flatMap(([key, [first, ...others]]) => {
    if (!first) return [];
    const rival = others.find(({ option }) => kindOf(option) !== kindOf(first.option));
    if (rival)
      throw new Error(`${first.word} and ${rival.word} disagree on what ${verb} --${kebabCase(key)} takes.`);
    const words = others.length < MOST_TYPES_NAMED ? [first, ...others].map(({ word }) => word) : undefined;
    const { option } = first;
    // A picker must offer only the places that can take this kind of recovery.
    const picker = 'perTarget' in option && { perTarget: { ...option.perTarget, for: verb } };
    return [[key, { ...option, ...picker, onlyFor: words }] as const];
  });
  return Object.fromEntries(all.sort(([, a], [, b]) => rankOf(a) - rankOf(b)));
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
