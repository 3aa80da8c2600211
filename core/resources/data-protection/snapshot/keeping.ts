import { DAY, HOUR, MINUTE, MONTH, QUARTER, WEEK } from '#core/base/clock';
import { present } from '#core/base/collections';
import { noun, type Data } from '#core/model';
import { describePeriod, type snapshotSchedule } from '../sla/schedule';

interface Scheduled {
  snapshotSchedule?: Data<typeof snapshotSchedule> | null;
}

export const SLA = noun<Scheduled>('sla');

export const UNIT_MILLISECONDS: Record<string, number> = {
  MINUTES: MINUTE,
  HOURS: HOUR,
  DAYS: DAY,
  WEEKS: WEEK,
  MONTHS: MONTH,
  QUARTERS: QUARTER,
  YEARS: 365 * DAY,
};

/** How long an SLA's longest tier keeps a snapshot. Undefined where any tier cannot be read. */
export function longestRetention({ snapshotSchedule }: Scheduled) {
  const tiers = present(Object.values(snapshotSchedule ?? {}).map((tier) => tier?.basicSchedule)).map(
    ({ retention: duration, retentionUnit: unit }) => ({
      length: (duration ?? NaN) * (UNIT_MILLISECONDS[unit ?? ''] ?? NaN),
      text: describePeriod({ duration, unit }),
    }),
  );
  if (tiers.some(({ length }) => Number.isNaN(length) || length < 0)) return undefined;
  return tiers.sort((a, b) => b.length - a.length)[0];
}
