import { present } from '../../../collections';
import { num, str, type Data } from '../../../model';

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

const TIER_UNITS = {
  minute: 'MINUTES',
  hourly: 'HOURS',
  daily: 'DAYS',
  weekly: 'WEEKS',
  monthly: 'MONTHS',
  quarterly: 'QUARTERS',
  yearly: 'YEARS',
};

/** Such as `4 hours` or `1 year`. */
export function describePeriod(given: Data<typeof period> | null | undefined): string | undefined {
  if (given?.duration == null || !given.unit) return undefined;
  const unit = given.unit.toLowerCase();
  return `${given.duration} ${given.duration === 1 ? unit.replace(/s$/, '') : unit}`;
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
