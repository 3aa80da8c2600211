import { defineAction, type Action, type ActionSpec } from '#core/model/action';
import type { Inputs } from '#core/model/input';
import { quarantineOption, recoveryPointStep, snapshotSelector } from '../snapshots/select';
import { findWorkloadType, workloadType } from '../registry';
import type { Workload } from '../workload';
import type { RecoveryVerb } from '../declaration/recovery';

const destination = (kind: string, help: string) =>
  ({ type: 'reference', to: 'destination', perTarget: { kind }, help }) as const;

const point = {
  ...snapshotSelector,
  at: {
    ...snapshotSelector.at,
    help: 'The newest snapshot at or before this time; for SQL Server and Oracle, this very moment',
  },
} as const;

const datastore = {
  ...destination('datastore', 'The datastore or Nutanix container for the disks'),
  narrowBy: { host: 'host' },
} as const;

const copy = {
  name: { type: 'text', help: 'The name of the copy' },
  host: destination('host', 'The host, Nutanix cluster or server to put it on'),
  datastore,
  instance: destination('instance', 'The SQL Server instance to put it on'),
  powerOn: { type: 'boolean', negatable: true, help: 'Start the copy (default: a VM stays off)' },
  network: { type: 'boolean', negatable: true, help: 'Connect the copy to the network (default: yes)' },
} as const;

const rare = {
  ...quarantineOption,
  input: { type: 'file', help: "JSON or YAML with more options for the request's config" },
} as const;

function refusalOf(verb: RecoveryVerb, { id, state, objectType }: Workload): string | undefined {
  if (!id) return 'the console has not given it an id yet.';
  const verbs = findWorkloadType(objectType)?.recovery?.verbs ?? [];
  const others = verbs.filter((other) => other !== 'restore').join(' or ');
  const instead = others && ` Use workload ${others}.`;
  if (!verbs.includes(verb))
    return `rsctl cannot ${verb} this type (${workloadType.describe(objectType ?? 'unknown').label}).${instead}`;
  if (verb !== 'restore' || state === 'active') return undefined;
  return state === 'replica'
    ? `a replica cannot be restored in place.${instead}`
    : `its source is gone, so there is nothing to restore in place.${instead}`;
}

const RESTORE_STEPS = [
  recoveryPointStep,
  {
    title: 'Options',
    inputs: ['datastore', 'powerOn', 'input'],
    warnings: [{ text: 'All that was written since the recovery point will be lost.' }],
  },
];

const copySteps = (...more: string[]) => [
  recoveryPointStep,
  { title: 'Destination', inputs: ['host', 'datastore', 'instance', 'name', ...more] },
  {
    title: 'Options',
    inputs: ['powerOn', 'network', 'input'],
    warnings: [
      { when: { powerOn: true }, text: 'A running copy on the same network may clash with the original.' },
    ],
  },
];

const STEPS = { restore: RESTORE_STEPS, export: copySteps('path'), mount: copySteps() };

type Spec = Pick<ActionSpec<Workload, Inputs>, 'summary' | 'examples' | 'risk' | 'access' | 'inputs'>;

const recoveryAction = (verb: RecoveryVerb, spec: Spec): Action =>
  defineAction<Workload>()({
    ...spec,
    targets: 'one',
    isRepeatable: ({ name, path }) => !name && !path,
    startsJob: true,
    steps: STEPS[verb],
    unused: async (workload) => (await import('./plan')).unusedOptions(verb, workload),
    refuses: (workload) => refusalOf(verb, workload),
    plan: async (session, workload, inputs) =>
      (await import('./plan')).planRecovery(session, verb, workload, inputs),
  });

export const recoveryActions = {
  restore: recoveryAction('restore', {
    summary: 'Overwrite a workload with an earlier state of itself',
    examples: [
      'workload restore app-01 --snapshot latest --dry-run',
      'workload restore app-01 --at 2d --yes --wait',
    ],
    risk: 'destructive',
    access: { anyOf: ['RESTORE_TO_ORIGIN', 'RESTORE', 'INSTANT_RECOVER'] },
    inputs: {
      ...point,
      datastore,
      powerOn: { type: 'boolean', negatable: true, help: 'Start it afterwards (default: yes)' },
      ...rare,
    },
  }),
  export: recoveryAction('export', {
    summary: 'Recover a workload as a new copy, beside the original',
    examples: ['workload export app-01 --snapshot latest --host esx-lon-02 --datastore lon-ssd-01 --yes'],
    risk: 'disruptive',
    access: { anyOf: ['EXPORT', 'EXPORT_SNAPSHOTS'] },
    inputs: {
      ...point,
      ...copy,
      path: { type: 'text', help: "The folder on the host for the copy's files" },
      ...rare,
    },
  }),
  mount: recoveryAction('mount', {
    summary: 'Run a copy of a workload straight from its backup',
    examples: ['workload mount app-01 --snapshot latest --name app-01-check --power-on --no-network --yes'],
    risk: 'disruptive',
    access: { anyOf: ['MOUNT'] },
    inputs: { ...point, ...copy, ...rare },
  }),
};
