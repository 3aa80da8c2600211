import { DAY, HOUR, MINUTE, MONTH, QUARTER, WEEK } from '#core/clock';
import type { Duration, Sla } from './model';

const UNITS: Record<string, number> = {
  MINUTES: MINUTE,
  HOURS: HOUR,
  DAYS: DAY,
  WEEKS: WEEK,
  MONTHS: MONTH,
  QUARTERS: QUARTER,
  YEARS: 365 * DAY,
};

export const millisecondsOf = (period: Duration | null | undefined) =>
  period ? period.duration * (UNITS[period.unit] ?? DAY) : undefined;

/** How long its longest tier keeps a snapshot. */
export function retentionOf({ snapshotSchedule }: Sla): number {
  const periods = Object.values(snapshotSchedule ?? {}).map((tier) => {
    const basic = tier?.basicSchedule;
    return millisecondsOf(basic && { duration: basic.retention, unit: basic.retentionUnit }) ?? 0;
  });
  return Math.max(DAY, ...periods);
}
