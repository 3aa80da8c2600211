import { DAY } from '#core/base/clock';
import { UNIT_MILLISECONDS } from '#core/resources/data-protection/snapshot/keeping';
import type { Duration, Sla } from './model';

export const millisecondsOf = (period: Duration | null | undefined) =>
  period ? period.duration * (UNIT_MILLISECONDS[period.unit] ?? DAY) : undefined;

/** How long its longest tier keeps a snapshot. */
export function retentionOf({ snapshotSchedule }: Sla): number {
  const periods = Object.values(snapshotSchedule ?? {}).map((tier) => {
    const basic = tier?.basicSchedule;
    return millisecondsOf(basic && { duration: basic.retention, unit: basic.retentionUnit }) ?? 0;
  });
  return Math.max(DAY, ...periods);
}
