import type { Env } from '../host';
import { offsetAt, offsetText, wallTime } from './zone';

export const DATE_FORMATS = [
  'auto',
  'day-month-year',
  'month-day-year',
  'month-day-year-long',
  'locale',
  'locale-long',
] as const;
export const HOUR_CYCLES = ['auto', '12-hour', '24-hour'] as const;

export const NO_TIME = '-';

export interface DatePreferences {
  dateFormat: (typeof DATE_FORMATS)[number];
  hourCycle: (typeof HOUR_CYCLES)[number];
  timeZone: string | undefined;
  /** An English locale. */
  locale: string;
}

export interface TimeStyle {
  /** Follows the date format by default. */
  style?: keyof typeof STYLES;
  resolution?: 'day' | 'minute' | 'second';
}

const STYLES = {
  numeric: { year: 'numeric', month: '2-digit', day: '2-digit' },
  long: { year: 'numeric', month: 'long', day: 'numeric' },
  'human-readable': { year: 'numeric', month: 'short', day: 'numeric' },
} as const;

const FORMATS: Record<DatePreferences['dateFormat'], { style: keyof typeof STYLES; locale?: string }> = {
  auto: { style: 'numeric' },
  'day-month-year': { style: 'numeric', locale: 'en-GB' },
  'month-day-year': { style: 'numeric', locale: 'en-US' },
  'month-day-year-long': { style: 'human-readable', locale: 'en-US' },
  locale: { style: 'numeric' },
  'locale-long': { style: 'long' },
};

/** Dates are written in English, in the order that the user's own locale has. */
export function dateLocale(env: Env): string {
  const name = (env.LC_ALL || env.LC_TIME || env.LANG || '').toLowerCase();
  const region = /^en[_-]([a-z]{2})\b/.exec(name)?.[1];
  if (region) return `en-${region.toUpperCase()}`;
  return /^(zh|ja|ko|af|hu|mn|lt|dz|ak)/.test(name) ? 'en-CA' : 'en-GB';
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatWall(wall: number, locale: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  formats.set(key, format);
  return format
    .format(wall)
    .replace(/\s/g, ' ')
    .replace(/\b([ap])\.?m\.?$/i, (_, half: string) => `${half.toUpperCase()}M`);
}

/** From the year 1 to 9999, with room for any offset. */
export const isTime = (time: unknown): time is number =>
  typeof time === 'number' && time > -62135510400000 && time < 253402214400000;

export function formatTime(
  time: number | null | undefined,
  user: DatePreferences,
  how: TimeStyle = {},
): string {
  if (!isTime(time)) return NO_TIME;
  const { style: usual, locale = user.locale } = FORMATS[user.dateFormat];
  const { style = usual, resolution = 'minute' } = how;
  const wall = wallTime(time, user.timeZone);
  const iso = new Date(wall).toISOString();
  const isIso = user.dateFormat === 'auto' && style === 'numeric';
  const date = isIso ? iso.slice(0, 10) : formatWall(wall, locale, STYLES[style]);
  if (resolution === 'day') return date;
  const hasSeconds = resolution === 'second';
  if (user.hourCycle === '24-hour' || (isIso && user.hourCycle === 'auto'))
    return `${date} ${iso.slice(11, hasSeconds ? 19 : 16)}`;
  const clock = { hour: '2-digit', minute: '2-digit', second: hasSeconds ? '2-digit' : undefined } as const;
  const cycle = user.hourCycle === '12-hour' ? 'h12' : undefined;
  return `${date} ${formatWall(wall, cycle ? 'en-US' : user.locale, { ...clock, hourCycle: cycle })}`;
}

/** The same under every preference but the zone, and `parseTime` reads it back. */
export function formatExactTime(time: number | null | undefined, timeZone: string | undefined): string {
  if (!isTime(time)) return NO_TIME;
  const offset = offsetAt(time, timeZone);
  const wall = new Date(time + offset).toISOString().slice(0, 19).replace('T', ' ');
  return `${wall} UTC${offset === 0 ? '' : offsetText(offset)}`;
}

/** The diagnostics channel that hears the key of a field whose time could not be read. */
export const INVALID_TIME = 'rsctl.invalidTime';
