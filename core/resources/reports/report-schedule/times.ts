import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { dayOfWeek } from '#core/enums/calendar';
import type { Schedule } from '../report/schedules';

export const timeInputs = {
  daily: { type: 'text', help: 'Every day at this time, such as 07:00; or none' },
  weekly: { type: 'text', help: 'On these days at this time, such as mon,thu@08:30; or none' },
  monthly: { type: 'text', help: 'On this day of the month at this time, such as 1@06:00; or none' },
  zone: { type: 'text', help: 'The time zone of those times, such as Europe/Berlin' },
} as const;

function timeOf(flag: string, text: string): string {
  const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  if (!hour) throw usageError(`--${flag}: "${text}" is not a time from 00:00 to 23:59.`);
  return `${hour.padStart(2, '0')}:${minute}:00.000`;
}

function split(flag: string, text: string, example: string) {
  const [days, time, extra] = text.split('@');
  if (!days || !time || extra !== undefined)
    throw usageError(`--${flag} takes a day and a time, such as ${example}, not "${text}".`);
  return [days, timeOf(flag, time)] as const;
}

const WEEK = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'];

function weekDayOf(word: string) {
  const full = WEEK.find((day) => word.length >= 3 && day.startsWith(word.toUpperCase()));
  const day = full && dayOfWeek.find(full);
  if (!day) throw usageError(`--weekly: "${word}" is not a day of the week.`);
  return day;
}

function weeklyOf(text: string) {
  if (text === 'none') return { weeklyDays: null, weeklyTime: null };
  const [days, weeklyTime] = split('weekly', text, 'mon,thu@08:30');
  return { weeklyDays: [...new Set(days.split(',').map((day) => weekDayOf(day.trim())))], weeklyTime };
}

function monthlyOf(text: string) {
  if (text === 'none') return { monthlyDate: null, monthlyTime: null };
  const [day, monthlyTime] = split('monthly', text, '1@06:00');
  if (!/^(0?[1-9]|[12]\d|3[01])$/.test(day))
    throw usageError(`--monthly: "${day}" is not a day from 1 to 31.`);
  return { monthlyDate: Number(day), monthlyTime };
}

function zoneOf(timeZone: string) {
  try {
    return { timeZone: new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone };
  } catch {
    throw usageError(`--zone: "${timeZone}" is not a time zone.`, 'Use a name such as Europe/Berlin.');
  }
}

/** A schedule's times as they would be typed. */
export function typedTimes({
  dailyTime,
  weeklyDays,
  weeklyTime,
  monthlyDate,
  monthlyTime,
  timeZone,
}: Schedule) {
  const days = present(weeklyDays).map((day) => day.slice(0, 3).toLowerCase());
  return {
    daily: dailyTime?.slice(0, 5),
    weekly: weeklyTime ? `${days.join()}@${weeklyTime.slice(0, 5)}` : undefined,
    monthly: monthlyTime ? `${monthlyDate}@${monthlyTime.slice(0, 5)}` : undefined,
    zone: timeZone ?? undefined,
  };
}

/** Only the parts of a schedule that were given. */
export const timesIn = ({ daily, weekly, monthly, zone }: { [K in keyof typeof timeInputs]?: string }) => ({
  ...(daily !== undefined && { dailyTime: daily === 'none' ? null : timeOf('daily', daily) }),
  ...(weekly !== undefined && weeklyOf(weekly)),
  ...(monthly !== undefined && monthlyOf(monthly)),
  ...(zone !== undefined && zoneOf(zone)),
});
