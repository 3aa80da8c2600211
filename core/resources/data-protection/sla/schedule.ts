import { present } from '#core/base/collections';
import { num, str, type Data } from '#core/model';

export const period = { duration: num, unit: str };

const tier = { basicSchedule: { frequency: num, retention: num, retentionUnit: str } };

export const snapshotSchedule = {
  minute: tier,
  hourly: tier,
  daily: tier,
  weekly: tier,
  monthly: tier,
  quarterly: tier,
  yearly: tier,
};

export const TIER_UNITS = {
  minute: 'MINUTES',
  hourly: 'HOURS',
  daily: 'DAYS',
  weekly: 'WEEKS',
  monthly: 'MONTHS',
  quarterly: 'QUARTERS',
  yearly: 'YEARS',
};

export type TierName = keyof typeof TIER_UNITS;
export type Period = Data<typeof period>;

const DAY = 24 * 60;
const YEAR = 365 * DAY;
const MINUTES_IN: Record<string, number> = {
  SECONDS: 1 / 60,
  MINUTES: 1,
  HOURS: 60,
  DAYS: DAY,
  WEEKS: 7 * DAY,
  MONTHS: YEAR / 12,
  QUARTERS: YEAR / 4,
  YEARS: YEAR,
};

/** NaN for a period that is missing, is a marker or has an unknown unit, so that no comparison with it holds. */
export const minutesOf = (given: Period | null | undefined) =>
  given?.duration == null || given.duration < 0
    ? NaN
    : given.duration * (MINUTES_IN[given.unit ?? ''] ?? NaN);

/** What the console means by a number below one, which is no amount. It depends on the setting. */
export type Markers = Readonly<Record<number, string>>;

export const PLAIN_MARKERS: Markers = { 0: 'not set' };
export const THRESHOLD_MARKERS: Markers = { 0: 'at once' };
export const KEEP_ALL_LOGS = -2;
export const HOST_LOG_MARKERS: Markers = {
  ...PLAIN_MARKERS,
  [-1]: 'delete at once',
  [KEEP_ALL_LOGS]: 'keep all',
};

export const markersOf = (key?: string) => (key === 'hostLogRetention' ? HOST_LOG_MARKERS : PLAIN_MARKERS);

export const describeMarker = (marker: number, markers = PLAIN_MARKERS) =>
  markers[marker] ?? `console code ${marker}`;

export const longestRetentionOf = (
  schedule: Data<typeof snapshotSchedule> | null | undefined,
): Period | undefined =>
  present(Object.values(schedule ?? {}).map((one) => one?.basicSchedule))
    .map(({ retention, retentionUnit }) => ({ duration: retention, unit: retentionUnit }))
    .sort((a, b) => minutesOf(b) - minutesOf(a))[0];

/** Such as `4 hours` or `1 year`. */
export function describePeriod(given: Period | null | undefined, markers?: Markers): string | undefined {
  if (given?.duration == null || !given.unit) return undefined;
  if (given.duration < 1) return describeMarker(given.duration, markers);
  const unit = given.unit.toLowerCase();
  return `${given.duration} ${given.duration === 1 ? unit.replace(/s$/, '') : unit}`;
}

/** When snapshots are archived: `after 30 days` or `at once`. */
export function describeThreshold(given: Period | null | undefined): string | undefined {
  const text = describePeriod(given, THRESHOLD_MARKERS);
  return text && minutesOf(given) > 0 ? `after ${text}` : text;
}

/** The tiers that an SLA uses, most frequent first. */
export const tiersOf = (schedule: Data<typeof snapshotSchedule> | null | undefined) =>
  present(
    Object.entries(TIER_UNITS).map(([name, unit]) => {
      const basic = schedule?.[name as keyof typeof TIER_UNITS]?.basicSchedule;
      return (
        basic && {
          name,
          every: describePeriod({ duration: basic.frequency, unit }),
          keep: describePeriod({ duration: basic.retention, unit: basic.retentionUnit }),
        }
      );
    }),
  );
