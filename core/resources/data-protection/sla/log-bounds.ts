import { isRecord, present } from '#core/base/collections';
import type { Definition } from './definition';
import { describePeriod, minutesOf, TIER_UNITS, type Period, type TierName } from './schedule';

type Logs = Partial<Record<'frequency' | 'logFrequency' | 'logRetention', Period | null>> & {
  logRetentionSeconds?: number | null;
};

/** Log retentions that do not fit the SLA domain's own schedule. The console's fixed limits are not published. */
export function logBoundsWarnings({ snapshotSchedule, objectSpecificConfigsInput }: Definition): string[] {
  const tier = (Object.keys(TIER_UNITS) as TierName[]).find(
    (name) => snapshotSchedule?.[name]?.basicSchedule,
  );
  const base = tier && snapshotSchedule?.[tier]?.basicSchedule;
  const every = tier && base && { duration: base.frequency, unit: TIER_UNITS[tier] };
  const kept = base && { duration: base.retention, unit: base.retentionUnit };
  return (Object.values(objectSpecificConfigsInput ?? {}).filter(isRecord) as Logs[]).flatMap((logs) => {
    const continuous = (logs.logRetentionSeconds ?? 0) / 60;
    const interval = logs.logFrequency ?? logs.frequency;
    const retention = minutesOf(logs.logRetention);
    return present([
      kept &&
        continuous > minutesOf(kept) &&
        `The VMware log retention is longer than the ${describePeriod(kept)} for which the most frequent snapshots are kept, so the console may refuse it.`,
      continuous > 0 &&
        continuous < minutesOf(every) &&
        `The VMware log retention is shorter than the ${describePeriod(every)} between snapshots, so the console may refuse it.`,
      retention > 0 &&
        retention < minutesOf(interval) &&
        `Database logs are kept for ${describePeriod(logs.logRetention)}, less than the ${describePeriod(interval)} between their backups.`,
    ]);
  });
}
