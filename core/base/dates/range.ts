import { DAY } from '../clock';
import { usageError } from '../errors';
import { parseDay, parseTime, presetLength, type TimeOptions } from './parse';

/** By short form. `custom` stands for dates of the user's own. */
export const PRESETS = {
  '15m': 'Past 15 minutes',
  '1h': 'Past hour',
  '2h': 'Past 2 hours',
  '24h': 'Past 24 hours',
  '48h': 'Past 48 hours',
  '3d': 'Past 3 days',
  '7d': 'Past 7 days',
  '10d': 'Past 10 days',
  '14d': 'Past 14 days',
  '30d': 'Past 30 days',
  '90d': 'Past 90 days',
  '120d': 'Past 120 days',
  '1w': 'Past 1 week',
  '2w': 'Past 2 weeks',
  '1mo': 'Past 1 month',
  '3mo': 'Past 3 months',
  '6mo': 'Past 6 months',
  '12mo': 'Past 12 months',
  all: 'All',
  custom: 'Custom',
} as const;

export const SHORT_PRESETS: (keyof typeof PRESETS)[] = ['all', '24h', '7d', '30d', '12mo', 'custom'];

export type Relation = 'on' | 'before' | 'after' | 'within';

/** Both ends are included; a missing one is open. */
export interface Range {
  since?: number;
  until?: number;
}

/** `before` and `after` leave out the day or moment that they name. */
export function rangeOf(
  relation: Relation,
  text: string,
  now: number,
  { timeZone }: TimeOptions = {},
): Range {
  if (relation === 'before') return { until: parseTime(text, now, { timeZone }) - 1 };
  if (relation === 'after') return { since: parseTime(text, now, { timeZone, endOfDay: true }) + 1 };
  if (relation === 'on') {
    const [since, until] = parseDay(text, now, { timeZone });
    return { since, until };
  }
  if (presetLength(text) === undefined && text.trim().toLowerCase() !== 'all')
    throw usageError(`"${text}" is not a length of time.`, 'Write it like 24h, 7d or 3mo.');
  return { since: parseTime(text, now), until: now };
}

export interface RangeLimits {
  /** The range is of things that have happened, so it cannot start in the future. */
  isPast?: boolean;
  /** The most days that it may span. Such a range needs a start. */
  maxDays?: number;
}

export function checkRange(
  { since, until }: Range,
  now: number,
  { isPast, maxDays }: RangeLimits = {},
): void {
  if (since !== undefined && until !== undefined && since > until)
    throw usageError('The range ends before it starts.', 'Give a --since that is earlier than --until.');
  if (isPast && since !== undefined && since > now)
    throw usageError('The range starts in the future.', 'Check the date, and your time zone.');
  if (maxDays === undefined) return;
  if (since === undefined) throw usageError('The range needs a start date.', 'Give --since.');
  if ((until ?? now) - since <= maxDays * DAY) return;
  throw until === undefined
    ? usageError(
        `The range needs an end date: it may span at most ${maxDays} days.`,
        'Give --until, or a later --since.',
      )
    : usageError(`The range is longer than ${maxDays} days.`, 'Ask for it in shorter parts.');
}
