import { defineEnum, type KeyOf } from '#core/enums/enum';

export const checkName = defineEnum('check', {
  clusters: {},
  capacity: {},
  runway: {},
  compliance: {},
  'backup-age': {},
  'failed-jobs': {},
  'job-duration': {},
  anomalies: {},
  'mount-age': {},
  'drill-age': {},
  late: {},
  'first-backup': {},
  'archive-lag': {},
  'replica-lag': {},
});

export type CheckName = KeyOf<typeof checkName>;

/** They run only where `--only` names them. */
export const ON_REQUEST: readonly CheckName[] = [
  'drill-age',
  'late',
  'first-backup',
  'archive-lag',
  'replica-lag',
];

export const checkState = defineEnum('check state', {
  ok: { label: 'OK', tone: 'success' },
  unknown: 'muted',
  warning: 'warning',
  critical: 'critical',
});

export type CheckState = KeyOf<typeof checkState>;

/** A problem that is known outranks one that may be, and not knowing outranks ok. */
export const worstOf = (states: readonly CheckState[]): CheckState =>
  checkState.keys.findLast((state) => states.includes(state)) ?? 'ok';

/** One object that needs a look, or could not be judged. */
export interface Finding {
  status: CheckState;
  name: string;
  id: string | null;
  message: string;
}

/** A measured figure. `cluster` is set where there is one for each. */
export interface Metric {
  name: string;
  value: number;
  cluster?: { id: string; name: string };
}

export interface Verdict {
  status: CheckState;
  summary: string;
  findings: Finding[];
  metrics: Metric[];
}

export interface CheckResult extends Verdict {
  check: CheckName;
  /** Set where several profiles were checked. */
  profile?: string;
}

export const unknownBecause = (reason: string): Verdict => ({
  status: 'unknown',
  summary: `Could not be checked. ${reason}`,
  findings: [],
  metrics: [],
});
