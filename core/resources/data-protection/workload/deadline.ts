import { DAY, HOUR, MINUTE } from '#core/base/clock';
import { present } from '#core/base/collections';
import { instantsOf, knownZone, offsetAt, wallTime } from '#core/base/dates/zone';
import { foldSpelling } from '#core/base/text';
import type { Data } from '#core/model';
import type { backupWindow } from '../sla/definition';
import { minutesOf, TIER_UNITS, type Period, type snapshotSchedule, type TierName } from '../sla/schedule';

export type Window = Data<typeof backupWindow>;

const WEEKDAYS = ['SUNDAY', 'MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY'];

/** The longest of each, so that a long month makes nothing late. */
const DAYS_IN: Record<string, number> = { MONTHS: 31, QUARTERS: 92, YEARS: 366 };

const lengthOf = (period: Period) =>
  (period.duration ?? NaN) * (DAYS_IN[period.unit ?? ''] ?? NaN) * DAY || minutesOf(period) * MINUTE;

/** The time between two backups, by the most frequent tier. Undefined where there is no schedule. */
export function intervalOf(schedule?: Data<typeof snapshotSchedule> | null, base?: Period | null) {
  const tiers = Object.entries(TIER_UNITS).map(([name, unit]) => ({
    duration: schedule?.[name as TierName]?.basicSchedule?.frequency,
    unit,
  }));
  const lengths = present([...tiers, base]).map(lengthOf);
  return lengths.filter((length) => length > 0).sort((a, b) => a - b)[0];
}

/** Zones that Intl lists by a former name, or not at all. */
const UNLISTED = `Asia/Kolkata Asia/Kathmandu Asia/Yangon Asia/Ho_Chi_Minh Europe/Kyiv Atlantic/Faroe Pacific/Kanton
  America/Atikokan America/Indiana/Indianapolis America/Kentucky/Louisville America/Argentina/Buenos_Aires
  America/Argentina/Catamarca America/Argentina/Cordoba America/Argentina/Jujuy America/Argentina/Mendoza`;

/** The IANA name for one such as `CLUSTER_TIMEZONE_AMERICA_NEW_YORK`. */
export function zoneOf(spelled: string | null | undefined): string | undefined {
  const name = spelled?.replace(/^CLUSTER_TIMEZONE_/, '');
  if (!name) return undefined;
  const fold = (text: string) => foldSpelling(text.replaceAll('/', '_'));
  const zones = [...Intl.supportedValuesOf('timeZone'), ...UNLISTED.split(/\s+/)];
  return knownZone(zones.find((zone) => fold(zone) === fold(name)) ?? name);
}

/** Asking Intl is slow, and thousands of workloads share a few windows. */
const openings = new Map<string, number>();

function instantOf(wall: number, zone: string): number {
  const key = `${zone} ${wall}`;
  const instant = openings.get(key) ?? instantsOf(wall, zone)[0] ?? wall - offsetAt(wall - DAY, zone);
  openings.set(key, instant);
  return instant;
}

/**
 * When a backup that falls due is late. Under windows it has until the next one closes, or where backups come more
 * often than that, for one interval from its opening. NaN where no window can be read.
 */
export function deadlineOf(due: number, interval: number, windows: Window[], zone: string): number {
  if (windows.length === 0) return due;
  const today = Math.floor(wallTime(due, zone) / DAY) * DAY;
  const deadlines = windows.flatMap(({ durationInHours: hours, startTimeAttributes: start }) => {
    if (!hours || start?.hour == null) return [];
    for (let day = today - Math.ceil(hours / 24) * DAY; day <= today + 7 * DAY; day += DAY) {
      if (start.dayOfWeek?.day && start.dayOfWeek.day !== WEEKDAYS[new Date(day).getUTCDay()]) continue;
      const opens = instantOf(day + start.hour * HOUR + (start.minute ?? 0) * MINUTE, zone);
      const closes = opens + hours * HOUR;
      if (closes > due) return [Math.min(closes, Math.max(due, opens + interval))];
    }
    return [];
  });
  return deadlines.length > 0 ? Math.min(...deadlines) : NaN;
}

/** The latest that the deadline can be, in any time zone. */
export const latestDeadlineOf = (due: number, windows: Window[]) =>
  due + HOUR + (windows.every((one) => one.startTimeAttributes?.dayOfWeek?.day) ? 7 * DAY : DAY);
