import { DAY, iso } from '#core/base/clock';
import { startOfDay, wallTime } from '#core/base/dates/zone';

/** The user's calendar days that a range touches, numbered from 0. */
export function daysOf(since: number, until: number, timeZone: string | undefined) {
  const dayAt = (time: number) => Math.floor(wallTime(time, timeZone) / DAY);
  const first = dayAt(since);
  const count = dayAt(until) - first + 1;
  const startOf = (day: number) => startOfDay((first + day) * DAY, timeZone);
  const starts = Array.from({ length: count + 1 }, (_, day) => startOf(day));
  return {
    count,
    start: startOf(0),
    until,
    /** How many of them are over. */
    whole: until + 1000 >= startOf(count) ? count : count - 1,
    dateOf: (day: number) => iso((first + day) * DAY).slice(0, 10),
    /** Asking the zone is slow, so a time within the range is looked up. */
    of(time: number) {
      const day = starts.findLastIndex((start) => start <= time);
      return day >= 0 && day < count ? day : dayAt(time) - first;
    },
  };
}

export type Days = ReturnType<typeof daysOf>;

export interface Schedule {
  /** The most days from one backup to the next. Undefined where none is due, or the SLA does not say. */
  everyDays?: number;
  protectedDay?: number;
  /** That of its newest snapshot. */
  lastDay?: number;
}

/** Jobs by day. */
export interface Tally {
  succeeded: number[];
  failed: number[];
}

/**
 * The finished days with no good backup, though one failed or was due. Before `recordedFrom` the console has no jobs
 * at all, so such a day is only known to be missed if it follows the newest snapshot.
 */
export function missedDaysOf(tally: Tally, schedule: Schedule, whole: number, recordedFrom: number) {
  const { everyDays = Infinity, protectedDay = -Infinity, lastDay = Infinity } = schedule;
  let good = Math.max(Math.min(lastDay, -1), protectedDay);
  let inARow = 0;
  let longest = 0;
  const missed: number[] = [];
  for (const [day, succeeded] of tally.succeeded.entries()) {
    if (succeeded > 0 || day === lastDay || (day < recordedFrom && day < lastDay)) {
      good = Math.max(good, day);
      inARow = 0;
    } else if (day < whole && (tally.failed[day] || inARow > 0 || day - good >= everyDays)) {
      missed.push(day);
      longest = Math.max(longest, ++inARow);
    }
  }
  return { missed, inARow, longest };
}
