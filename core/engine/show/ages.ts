import { DAY, HOUR, MINUTE } from '#core/base/clock';
import type { Display } from '#core/base/display';
import { valueOf, type Field } from '#core/model/field';

/** Beyond this, a date says more than a count of days. */
const LONGEST = 100 * DAY;

/** Such as `3h ago` or `in 12d`. Hours go up to two days, since a daily backup is late at 25 of them. */
export function ageText(time: number, now: number, { t }: Pick<Display, 't'>): string | undefined {
  const gap = Math.abs(now - time);
  if (!(gap < LONGEST)) return undefined;
  if (gap < MINUTE) return t('just now');
  const [size, unit] = gap < HOUR ? [MINUTE, 'm'] : gap < 2 * DAY ? [HOUR, 'h'] : [DAY, 'd'];
  return t(time < now ? '{age} ago' : 'in {age}', { age: `${Math.floor(gap / size)}${unit}` });
}

/** Undefined where the field holds no time, or has words of its own for it. */
export function ageOf(field: Field, row: unknown, display: Display, now: number): string | undefined {
  if (field.kind !== 'time' || field.show?.(row, display) !== undefined) return undefined;
  const value = valueOf(field, row);
  return typeof value === 'string' ? ageText(Date.parse(value), now, display) : undefined;
}

/** A point to recover from is chosen by its time, and two of them may well be "3d ago". */
const RECOVERY_POINT = /^(?!last).*(taken|snapshot|point|clean)/i;

/** Whether a list gives this field as an age. Whoever chose a date format gets dates. */
export const isListedAsAge = ({ kind, key }: Field, { settings }: Display) =>
  kind === 'time' && settings.dateFormat === 'auto' && !RECOVERY_POINT.test(key);
