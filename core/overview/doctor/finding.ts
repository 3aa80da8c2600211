import type { Tone } from '#core/format/lines';

/** Worst first: a row has the first of these that applies to it. */
export const STATUS_TONES = {
  failed: 'critical',
  missing: 'critical',
  refused: 'warning',
  'not-tried': 'muted',
  withheld: 'warning',
  'unknown-value': 'warning',
  deprecated: 'warning',
  warning: 'warning',
  ok: 'success',
} as const satisfies Record<string, Tone>;

export type Status = keyof typeof STATUS_TONES;

export interface Finding {
  status: Status;
  /** Goes into the report, so it is made only of rsctl's words, the schema's names and numbers. */
  fact: string;
  /** All else, such as what the console said. It is shown, and never goes into the report. */
  said?: string;
  remedy?: string;
  traceId?: string;
}

/** One check, or one read. */
export interface Examined {
  section: 'machine' | 'sign-in' | 'api';
  name: string;
  findings: Finding[];
  commands?: string[];
}

export const STATUSES = Object.keys(STATUS_TONES) as Status[];

export const statusOf = ({ findings }: Examined): Status =>
  STATUSES.find((status) => findings.some((finding) => finding.status === status)) ?? 'ok';

export const isBroken = (row: Examined) => ['failed', 'missing'].includes(statusOf(row));

export const check = (section: Examined['section'], name: string, finding: Finding): Examined => ({
  section,
  name,
  findings: [finding],
});
