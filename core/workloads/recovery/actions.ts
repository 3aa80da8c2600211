import { defineAction, type Action } from '#core/model/action';
import type { FormStep } from '#core/model/form';
import { RECOVERY_KINDS, RECOVERY_VERBS, type RecoveryVerb } from '../declaration/kinds';
import type { RecoveryOptions } from '../declaration/recovery';
import { findWorkloadType, WORKLOAD_TYPES, workloadType } from '../registry';
import { quarantineOption, recoveryPointStep, snapshotSelector } from '../snapshots/select';
import type { Workload } from '../workload';
import { mixedLocations } from './locations';
import { optionsOf, unusedOptions } from './options';

const point = {
  ...snapshotSelector,
  at: {
    ...snapshotSelector.at,
    orLatest: true,
    help: 'The newest snapshot at or before this time; for a database whose logs can be replayed, this very moment. Or latest',
  },
} as const;

const inputFile = {
  input: { type: 'file', help: "JSON or YAML with more options for the request's config" },
} as const;

function refusalOf(verb: RecoveryVerb, { id, state, objectType }: Workload): string | undefined {
  if (!id) return 'the console has not given it an id yet.';
  const options = findWorkloadType(objectType)?.recovery?.options ?? {};
  const copies = RECOVERY_VERBS.filter(
    (other) => options[other] && !RECOVERY_KINDS[other].isInPlace && !RECOVERY_KINDS[other].isTest,
  );
  const instead = copies.length > 0 ? ` Use workload ${copies.join(' or ')}.` : '';
  // With no recovery at all, the plan says so and gives the console's link.
  if (Object.keys(options).length === 0) return undefined;
  if (!options[verb])
    return `this type (${workloadType.describe(objectType ?? 'unknown').label}) has no ${verb}.${instead}`;
  if (!RECOVERY_KINDS[verb].isInPlace || state === 'active') return undefined;
  return state === 'replica'
    ? `a replica cannot be restored in place.${instead}`
    : `its source is gone, so there is nothing to restore in place.${instead}`;
}

function stepsOf(options: RecoveryOptions, isInPlace = false): FormStep[] {
  const keys = Object.keys(options);
  const places = isInPlace ? [] : keys.filter((key) => options[key]?.isPlace);
  const pageOf = (title: string, inputs: string[]) => ({
    title,
    inputs,
    warnings: [
      ...(isInPlace ? [{ text: 'All that was written since the recovery point will be lost.' }] : []),
      ...inputs.flatMap((key) => {
        const text = options[key]?.warning;
        return text ? [{ when: { [key]: true }, text }] : [];
      }),
    ],
  });
  return [
    recoveryPointStep,
    ...(places.length > 0 ? [pageOf('Destination', places)] : []),
    pageOf('Options', [...keys.filter((key) => !places.includes(key)), 'input']),
  ];
}

const verbOf = (example: string) => example.split('rsctl ').at(-1)?.split(' ')[1];

function recoveryAction(verb: RecoveryVerb): Action {
  const { summary, examples, risk, access, isInPlace } = RECOVERY_KINDS[verb];
  const options = optionsOf(verb);
  const ofTypes = WORKLOAD_TYPES.flatMap(({ recovery }) => recovery?.examples ?? []);
  const inputs: RecoveryOptions = { ...point, ...options, ...quarantineOption, ...inputFile };
  return defineAction<Workload>()({
    summary,
    examples: [...examples, ...new Set(ofTypes.filter((line) => verbOf(line) === verb))],
    risk,
    access,
    inputs,
    targets: 'one',
    isRepeatable: (given) => !Object.entries(options).some(([key, { isUnique }]) => isUnique && given[key]),
    refusesTogether: mixedLocations,
    startsJob: true,
    eventType: 'RECOVERY',
    makes: RECOVERY_KINDS[verb].leavesMount
      ? {
          noun: 'live-mount',
          find: async (session, sent) => (await import('./made-mount')).madeMount(session, sent),
        }
      : undefined,
    steps: stepsOf(options, isInPlace),
    unused: ({ objectType }) => Promise.resolve(unusedOptions(verb, findWorkloadType(objectType))),
    refuses: (workload) => refusalOf(verb, workload),
    async plan(session, workload, values) {
      const [{ planRecovery }, { settleLatest }] = await Promise.all([import('./plan'), import('./latest')]);
      return planRecovery(session, verb, workload, await settleLatest(session, workload, values));
    },
  });
}

export const recoveryActions = Object.fromEntries(
  RECOVERY_VERBS.map((verb) => [verb, recoveryAction(verb)]),
) as Record<RecoveryVerb, Action>;
