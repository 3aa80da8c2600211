import type { AccessRule } from '#core/access/rule';
import type { Risk } from '#core/model/action';

export interface RecoveryKind {
  summary: string;
  examples: readonly string[];
  risk: Risk;
  access: AccessRule;
  /** The first line of its review. */
  describe(name: string): string;
  /** It replaces the original, so a relic or a replica cannot take it. */
  isInPlace?: boolean;
  /** A type that has it also has `liveMounts`, unless the API lists none. */
  leavesMount?: boolean;
  /** It only tests a backup, and brings nothing back. */
  isTest?: boolean;
}

const KINDS = {
  restore: {
    summary: 'Overwrite a workload with an earlier state of itself',
    examples: [
      'workload restore app-01 --snapshot latest --dry-run',
      'workload restore app-01 --at 2d --yes --wait',
    ],
    risk: 'destructive',
    access: { anyOf: ['RESTORE_TO_ORIGIN', 'RESTORE', 'INSTANT_RECOVER'] },
    describe: (name) => `Restore ${name} in place, overwriting its current data`,
    isInPlace: true,
  },
  export: {
    summary: 'Recover a workload as a new copy, beside the original',
    examples: ['workload export app-01 --snapshot latest --host esx-lon-02 --datastore lon-ssd-01 --yes'],
    risk: 'disruptive',
    access: { anyOf: ['EXPORT', 'EXPORT_SNAPSHOTS'] },
    describe: (name) => `Export a copy of ${name}`,
  },
  mount: {
    summary: 'Run a copy of a workload straight from its backup',
    examples: [
      'workload mount app-01 --snapshot latest --name app-01-check --power-on --no-network --yes',
      'workload mount fileserver-01 --snapshot clean --no-network --yes',
    ],
    risk: 'disruptive',
    access: { anyOf: ['MOUNT'] },
    describe: (name) => `Live mount a copy of ${name}`,
    leavesMount: true,
  },
  validate: {
    summary: 'Check that the backups of a database can recover it',
    examples: [],
    risk: 'reversible',
    access: { anyOf: ['MOUNT', 'EXPORT'] },
    describe: (name) => `Validate the backups of ${name}`,
    isTest: true,
  },
} satisfies Record<string, RecoveryKind>;

export type RecoveryVerb = keyof typeof KINDS;

/** Each is a verb of `workload`. Its flags are the options of the types that have it. */
export const RECOVERY_KINDS: Record<RecoveryVerb, RecoveryKind> = KINDS;

export const RECOVERY_VERBS = Object.keys(KINDS) as RecoveryVerb[];

export const ONLY_SCHEMA =
  "Only the API's schema vouches for this call: no guide or SDK of the vendor shows it.";
