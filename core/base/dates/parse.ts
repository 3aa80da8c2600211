import { DAY, HOUR, MINUTE, MONTH, QUARTER, SECOND, WEEK } from '../clock';
import { usageError } from '../errors';
import { readWritten } from './written';
import { instantsOf, isUnusableZone, offsetText, startOfDay, wallTime } from './zone';

const LONGEST_TEXT = 100;
const MINUTES_OR_MONTHS = '6m is minutes; months are 6mo.';

const UNITS: [RegExp, number][] = [
  [/^ms$/, 1],
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, WEEK],
  [/^(mo|months?)$/, MONTH],
  [/^(q|quarters?)$/, QUARTER],
  [/^(y|years?)$/, 365 * DAY],
];

function durationOf(text: string): number | undefined {
  const [, count, unit = ''] = /^(\d{1,6}(?:\.\d{1,9})?)\s*([a-z]+)$/i.exec(text.trim()) ?? [];
  // Many tools read a capital M as months.
  if (unit === 'M') throw usageError(`"${text}" could be read two ways.`, MINUTES_OR_MONTHS);
  const size = UNITS.find(([names]) => names.test(unit.toLowerCase()))?.[1];
  return size === undefined ? undefined : Math.round(Number(count) * size);
}

/** Milliseconds. A bare number is seconds. */
export function parseDuration(text: string): number {
  const duration = durationOf(/^[\d.]+$/.test(text.trim()) ? `${text.trim()}s` : text);
  if (duration === undefined)
    throw usageError(
      `"${text}" is not a duration.`,
      `Write it like 30s, 15m, 2h or 7d. ${MINUTES_OR_MONTHS}`,
    );
  return duration;
}

/** The length of `7d`, `past 7 days`, `PAST_7_DAYS`, `past hour` or `7 days ago`. */
export function presetLength(text: string): number | undefined {
  const words = text.trim().replace(/(?<=\w)[\s_-]+/g, ' ');
  return durationOf(
    words
      .replace(/^past (?=[a-z]{3})/i, '1 ')
      .replace(/^(past|last|within) /i, '')
      .replace(/ ago$/i, ''),
  );
}

export interface TimeOptions {
  /** For a date without an offset; the system's by default. Read only when there is such a date. */
  timeZone?: string;
  /** A date without a time means the day's last moment, not its first. */
  endOfDay?: boolean;
}

function zoneOf({ timeZone }: TimeOptions): string | undefined {
  if (!isUnusableZone(timeZone)) return timeZone;
  throw usageError(
    `${timeZone} is not a time zone that rsctl can use.`,
    'Set TZ to a name such as Europe/Berlin, or give the time with its offset, as in 2026-03-31T14:00+02:00.',
  );
}

const todayIn = (now: number, options: TimeOptions) => () =>
  Math.floor(wallTime(now, zoneOf(options)) / DAY) * DAY;

function onlyInstant(text: string, wall: number, timeZone: string | undefined): number {
  const instants = instantsOf(wall, timeZone);
  const [first, second] = instants;
  const zone = timeZone ?? 'your time zone';
  if (first === undefined)
    throw usageError(`"${text}" does not exist in ${zone}.`, 'The clocks went forward past that time.');
  if (second === undefined) return first;
  const choices = instants.map((time) => new Date(wall).toISOString().slice(0, 19) + offsetText(wall - time));
  throw usageError(
    `"${text}" happens twice in ${zone}, as the clocks go back.`,
    `Write ${choices.join(' or ')}.`,
  );
}

/** A preset (`24h`, `past 7 days`, `all`), `now`, or a date that has only one reading, as epoch milliseconds. */
export function parseTime(text: string, now: number, options: TimeOptions = {}): number {
  if (text.length > LONGEST_TEXT) throw usageError(`A time has at most ${LONGEST_TEXT} characters.`);
  const word = text.trim().toLowerCase();
  if (word === 'now') return now;
  if (word === 'all') return 0;
  const ago = presetLength(text);
  if (ago !== undefined) return Math.max(0, now - ago);
  const written = readWritten(text, todayIn(now, options));
  if (!written) {
    throw usageError(
      `"${text}" is not a time.`,
      `Write it like 24h, 7d, yesterday, 2026-03-31 or 2026-03-31T14:00Z. ${MINUTES_OR_MONTHS}`,
    );
  }
  const { day, clock, offset } = written;
  if (clock !== undefined)
    return offset === undefined ? onlyInstant(text, day + clock, zoneOf(options)) : day + clock - offset;
  return options.endOfDay ? startOfDay(day + DAY, zoneOf(options)) - 1 : startOfDay(day, zoneOf(options));
}

/** The first and last moment of a day that is given without a time. */
export function parseDay(text: string, now: number, options: TimeOptions = {}): [number, number] {
  const written = text.length > LONGEST_TEXT ? undefined : readWritten(text, todayIn(now, options));
  if (!written || written.clock !== undefined)
    throw usageError(`"${text}" is not a day.`, 'Write it like 2026-03-31, today or yesterday.');
  return [startOfDay(written.day, zoneOf(options)), startOfDay(written.day + DAY, zoneOf(options)) - 1];
}
