import { DAY, HOUR, MINUTE, MONTH, QUARTER, WEEK } from '#core/base/clock';
import type { Duration, Sla, Tier } from '../base/model';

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

function keptBy(tier: Tier | null | undefined): number {
  const basic = tier?.basicSchedule;
  return millisecondsOf(basic && { duration: basic.retention, unit: basic.retentionUnit }) ?? 0;
}

/** How long its longest tier keeps a snapshot. */
export const retentionOf = ({ snapshotSchedule }: Sla) =>
  Math.max(DAY, ...Object.values(snapshotSchedule ?? {}).map(keptBy));

/** Whether an edit shortens or drops a tier, or drops an archive or a replica. */
export const keepsLess = (before: Sla, after: Sla) =>
  Object.entries(before.snapshotSchedule ?? {}).some(
    ([name, tier]) => keptBy(after.snapshotSchedule?.[name]) < keptBy(tier),
  ) ||
  after.archivalSpecs.length < before.archivalSpecs.length ||
  after.replicationSpecsV2.length < before.replicationSpecsV2.length;
