import { DAY } from '#core/base/clock';
import { parseDuration } from '#core/base/dates/parse';
import { usageError } from '#core/base/errors';
import { parseStructured } from '#core/base/files/structured';
import { didYouMean } from '#core/base/suggest';
import { foldSpelling, kebabCase } from '#core/base/text';
import type { Input, Inputs, RawInputs } from '#core/model/input';
import { workloadType } from '#core/workloads/registry';
import { CAPACITY_LIMITS, RUNWAY_LIMITS } from '#core/resources/data-protection/cluster/fullness';
import { checkName, ON_REQUEST, type CheckName, type CheckState } from './checks';

const UNITS = {
  percent: (text: string) =>
    /^\d{1,3}(\.\d+)? ?%?$/.test(text) && parseFloat(text) <= 100 ? parseFloat(text) : NaN,
  count: (text: string) => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : NaN),
  days: (text: string) => (/^\d{1,6}$/.test(text) ? Number(text) : parseDuration(text) / DAY),
  // A bare 24 would be read as seconds.
  duration: (text: string) => (/^[\d.]+$/.test(text) ? NaN : parseDuration(text)),
};

const SPELLED = {
  percent: 'a percentage',
  count: 'a whole number above zero',
  days: 'a number of days',
  duration: 'a duration such as 24h',
};

interface Measure {
  what: string;
  unit: keyof typeof UNITS;
  warning: string | number;
  critical: string | number;
}

const MEASURES = {
  capacity: { what: 'a cluster is this many percent full', unit: 'percent', ...CAPACITY_LIMITS },
  runway: {
    what: 'a cluster will be full within this many days',
    unit: 'days',
    ...RUNWAY_LIMITS,
  },
  compliance: {
    what: 'this many workloads are out of compliance',
    unit: 'count',
    warning: '1',
    critical: '10',
  },
  'backup-age': {
    what: "a protected workload's last backup is this old",
    unit: 'duration',
    warning: '2d',
    critical: '7d',
  },
  'failed-jobs': { what: 'this many jobs have failed', unit: 'count', warning: '1', critical: '10' },
  'job-duration': { what: 'a job has run for this long', unit: 'duration', warning: '12h', critical: '24h' },
  anomalies: { what: 'this many anomalies are open', unit: 'count', warning: 'off', critical: '1' },
  'mount-age': { what: 'a live mount is this old', unit: 'duration', warning: '7d', critical: '30d' },
  'drill-age': {
    what: "a workload's last passed drill is this old",
    unit: 'duration',
    warning: '90d',
    critical: '180d',
  },
  late: { what: 'a backup is this late by its own SLA', unit: 'duration', warning: '1h', critical: '1d' },
  'first-backup': {
    what: 'a workload has awaited its first backup this long',
    unit: 'duration',
    warning: '1d',
    critical: '7d',
  },
  'archive-lag': {
    what: 'an archive is this many snapshots behind',
    unit: 'count',
    warning: '1',
    critical: '10',
  },
  'replica-lag': {
    what: 'a replica is this many snapshots behind',
    unit: 'count',
    warning: '1',
    critical: '10',
  },
} satisfies Partial<Record<CheckName, Measure>>;

export type Measured = keyof typeof MEASURES;

const LEVELS = ['warning', 'critical'] as const;

const keyOf = (check: string, level: string) =>
  `${check}-${level}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** What a profile has to look up. */
export const SCOPE_INPUTS = {
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Check only this cluster' },
  sla: {
    type: 'reference',
    to: 'sla',
    many: true,
    help: 'For the checks of workloads: only this SLA domain',
  },
  type: {
    type: 'choice',
    of: workloadType,
    many: true,
    help: 'For the checks of workloads: only this type',
  },
  since: {
    type: 'time',
    default: '24h',
    isPast: true,
    help: 'Count the jobs that have failed since this time',
  },
} as const;

/** Flags, and the keys of a settings file. */
export const CHECK_INPUTS: Inputs = {
  only: { type: 'choice', of: checkName, many: true, help: 'Run only these checks' },
  skip: { type: 'choice', of: checkName, many: true, help: 'Leave out these checks' },
  ...SCOPE_INPUTS,
  ...Object.fromEntries(
    Object.entries(MEASURES).flatMap(([check, measure]) =>
      LEVELS.map((level): [string, Input] => [
        keyOf(check, level),
        {
          type: 'text',
          default: String(measure[level]),
          help: `${level === 'warning' ? 'Warning' : 'Critical'} where ${measure.what}`,
        },
      ]),
    ),
  ),
};

/** A level that is undefined is switched off. Durations are in milliseconds. */
export type Thresholds = Record<Measured, { warning?: number; critical?: number }>;

const textsOf = (value: RawInputs[string]) => [value ?? []].flat().map(String);

function thresholdOf(raw: RawInputs, check: Measured, level: (typeof LEVELS)[number]): number | undefined {
  const measure: Measure = MEASURES[check];
  const [given = String(measure[level]), another] = textsOf(raw[keyOf(check, level)]);
  const flag = `--${check}-${level}`;
  if (another !== undefined) throw usageError(`${flag} takes one value.`);
  const text = given.trim();
  if (/^(off|false)$/i.test(text)) return undefined;
  let value = NaN;
  try {
    value = UNITS[measure.unit](text);
  } catch {
    // Reported below, with the flag's name.
  }
  if (Number.isNaN(value)) throw usageError(`${flag}: "${given}" is not ${SPELLED[measure.unit]}, or off.`);
  return value;
}

export function thresholdsOf(raw: RawInputs): Thresholds {
  const entries = (Object.keys(MEASURES) as Measured[]).map((check) => [
    check,
    { warning: thresholdOf(raw, check, 'warning'), critical: thresholdOf(raw, check, 'critical') },
  ]);
  return Object.fromEntries(entries) as Thresholds;
}

/** A threshold is reached by a value that equals it. Only the runway is worse the lower it is. */
export function judge(thresholds: Thresholds, check: Measured, value: number): CheckState {
  const reaches = (limit?: number) =>
    limit !== undefined && (check === 'runway' ? value <= limit : value >= limit);
  return LEVELS.findLast((level) => reaches(thresholds[check][level])) ?? 'ok';
}

export function chosenChecks(raw: RawInputs): CheckName[] {
  const named = (key: string) => textsOf(raw[key]).flatMap((text) => text.split(',').map(checkName.parse));
  const [only, skip] = [named('only'), named('skip')];
  const chosen = checkName.keys.filter(
    (name) => (only.length === 0 ? !ON_REQUEST.includes(name) : only.includes(name)) && !skip.includes(name),
  );
  if (chosen.length === 0) throw usageError('--only and --skip leave nothing to check.');
  return chosen;
}

function flatEntries(record: object, prefix = ''): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? flatEntries(value, `${prefix}${key}-`)
      : [[prefix + key, value] as [string, unknown]],
  );
}

/** A YAML or JSON file whose keys are the flags, flat or as `capacity: {warning: 70}`. */
export async function readCheckFile(text: string, source: string): Promise<RawInputs> {
  const keys = Object.keys(CHECK_INPUTS);
  const entries = flatEntries(await parseStructured(text, source)).map(([written, value]) => {
    const key = keys.find((known) => foldSpelling(known) === foldSpelling(written));
    if (!key)
      throw usageError(
        `${source}: "${written}" is not a setting.`,
        `${didYouMean(written, keys.map(kebabCase))}See: rsctl check --help`,
      );
    const values: unknown[] = [value].flat();
    if (values.length === 0 || values.some((one) => typeof one === 'object'))
      throw usageError(`${source}: ${written} needs a value, or a list of values.`);
    return [key, values.map(String)] as const;
  });
  return Object.fromEntries(entries);
}
