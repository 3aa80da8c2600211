import { DAY, HOUR, MINUTE, SECOND } from '../clock';
import { usageError } from '../errors';

const MONTHS = 'january february march april may june july august september october november december';
const DAYS_AGO: Record<string, number> = { today: 0, yesterday: 1 };
const CLOCK =
  /(?:(?<=\d)t|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?|(?= ?[ap]m))(?: ?([ap])m)?(?: ?(z|utc|gmt|(?:utc|gmt)?[+-]\d\d(?::?\d\d)?))?$/;

/** A date as it was written, before any time zone is applied. */
export interface Written {
  /** The day's midnight, as if in UTC. */
  day: number;
  /** Milliseconds into the day, where a time was given. */
  clock?: number;
  /** Milliseconds ahead of UTC, where that was given. */
  offset?: number;
}

const missing = (text: string, why: string) => usageError(`"${text}" does not exist.`, why);

function monthOf(word: string): number {
  return MONTHS.split(' ').findIndex((name) => name.startsWith(word)) + 1 || NaN;
}

function numericDate(text: string, first: number, second: number, year: number): number[] {
  if (first > 12 || first === second) return [year, second, first];
  if (second > 12 || first === 0 || second === 0) return [year, first, second];
  const iso = (...parts: number[]) => [year, ...parts.map((part) => String(part).padStart(2, '0'))].join('-');
  throw usageError(
    `"${text}" could be read two ways.`,
    `Write ${iso(second, first)} or ${iso(first, second)}: year, month, day.`,
  );
}

/** Year, month and day. */
function partsOf(date: string, text: string): number[] | undefined {
  const yearFirst = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/.exec(date);
  if (yearFirst) return [yearFirst[1], yearFirst[3], yearFirst[4]].map(Number);
  const yearLast = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(date);
  if (yearLast) return numericDate(text, Number(yearLast[1]), Number(yearLast[3]), Number(yearLast[4]));
  if (/^\d\d?([-/.])\d\d?(\1\d\d)?$/.test(date))
    throw usageError(`"${text}" could be read two ways.`, 'Write the year in full and first: 2026-03-31.');
  const { day, month, year } =
    (
      /^(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<month>[a-z]{3,9})[.,]?[ -](?<year>\d{4})$/.exec(date) ??
      /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/.exec(date)
    )?.groups ?? {};
  return month && monthOf(month) ? [Number(year), monthOf(month), Number(day)] : undefined;
}

function dayOf(date: string, text: string, today: () => number): number | undefined {
  if (Object.hasOwn(DAYS_AGO, date)) return today() - (DAYS_AGO[date] ?? 0) * DAY;
  const [year, month = 0, day = 0] = partsOf(date, text) ?? [];
  if (year === undefined) return undefined;
  if (year < 1970) throw usageError(`"${text}" is before 1970.`, 'For no limit, write: all');
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day)
    throw missing(text, 'The calendar has no such day.');
  return midnight.getTime();
}

function offsetOf(zone: string, text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  if (Number(hours) > 14 || Number(minutes) > 59) throw missing(text, 'No time zone has that offset.');
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** Undefined where the text is no date at all. Throws where it is one that cannot be trusted. */
export function readWritten(text: string, today: () => number): Written | undefined {
  const words = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const time = CLOCK.exec(words);
  const day = dayOf(words.slice(0, time?.index), text, today);
  if (day === undefined) return undefined;
  if (!time) return { day };
  const [, hours, minutes = 0, seconds = 0, fraction = '', half, zone] = time;
  const given = Number(hours);
  if ((half ? given < 1 || given > 12 : given > 23) || Number(minutes) > 59 || Number(seconds) > 59)
    throw missing(text, 'The clock has no such time.');
  const hour = half ? (given % 12) + (half === 'p' ? 12 : 0) : given;
  const milliseconds = Number(fraction.padEnd(3, '0').slice(0, 3));
  return {
    day,
    clock: hour * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND + milliseconds,
    offset: zone === undefined ? undefined : offsetOf(zone, text),
  };
}
