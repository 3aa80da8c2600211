import { DAY, HOUR, MINUTE, MONTH, SECOND, WEEK } from '../clock';
import { usageError } from '../errors';

const UNITS: Record<string, number> = {
  ms: 1,
  s: SECOND,
  m: MINUTE,
  h: HOUR,
  d: DAY,
  w: WEEK,
  mo: MONTH,
  y: 365 * DAY,
};

function durationOf(text: string): number | undefined {
  const [, count, unit = ''] = /^(\d{1,6}(?:\.\d+)?)\s*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const size = Object.hasOwn(UNITS, unit) ? UNITS[unit] : undefined;
  return size === undefined ? undefined : Number(count) * size;
}

/** Milliseconds. A bare number is seconds. */
export function parseDuration(text: string): number {
  const duration = durationOf(/^[\d.]+$/.test(text.trim()) ? `${text.trim()}s` : text);
  if (duration === undefined)
    throw usageError(`"${text}" is not a duration.`, 'Write it like 30s, 15m, 2h or 7d.');
  return duration;
}

/** A time in the past (`24h`, `7d`), `now`, `all`, or an ISO date, as epoch milliseconds. */
export function parseTime(text: string, now: number): number {
  const word = text.trim().toLowerCase();
  if (word === 'now') return now;
  if (word === 'all') return 0;
  const ago = durationOf(word);
  if (ago !== undefined) return Math.max(0, now - ago);
  const isIso = /^\d{4}-\d{2}-\d{2}([t ]\d{2}:\d{2}(:\d{2}(\.\d+)?)?(z|[+-]\d{2}:?\d{2})?)?$/.test(word);
  const time = isIso ? Date.parse(word.length === 10 ? `${word}T00:00` : word.toUpperCase()) : NaN;
  if (Number.isNaN(time))
    throw usageError(`"${text}" is not a time.`, 'Write it like 24h, 7d or 2026-03-31T14:00Z.');
  return time;
}
