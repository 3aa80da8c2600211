import { DAY, HOUR, MINUTE, SECOND } from '../clock';

const clocks = new Map<string | undefined, Intl.DateTimeFormat>();

/** The zone's name as Intl spells it, or undefined where there is no such zone. */
export function knownZone(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions();
    // Intl answers some current names with retired ones, such as Asia/Calcutta.
    return timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  } catch {
    return undefined;
  }
}

/** POSIX's form for a zone with no summer time, such as `IST-5:30`. It counts westwards. */
const POSIX_ZONE = /^(?:[a-z]{3,}|<[\w+-]{3,}>)([+-]?)([01]?\d|2[0-3])(?::([0-5]\d))?(?::00)?$/i;
/** Our name for such a zone, which no value of `TZ` leads to otherwise. It counts eastwards. */
const FIXED_ZONE = /^UTC([+-])(\d\d):(\d\d)$/;
/** Intl knows more of these than the system does, and takes BST for Bangladesh. */
const ABBREVIATION = /^(?!UTC|UCT|GMT|[CEMW]ET|[EHM]ST|PRC|RO[CK])[a-z]{3}$/i;
const UNUSABLE = 'TZ=';

const offsetIn = ([, sign, hours, minutes]: RegExpExecArray) =>
  (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes ?? 0) * MINUTE);

/** The zone that `TZ` names, or undefined for the system's. What cannot be used keeps a name that is no zone's. */
export function zoneOfVariable(value: string | undefined): string | undefined {
  const name = value?.replace(/^:?(.*\/zoneinfo\/(posix\/)?)?/, '');
  if (!name || name === '/etc/localtime') return undefined;
  if (name === 'UTC') return name;
  const posix = POSIX_ZONE.exec(name);
  if (posix) return offsetIn(posix) === 0 ? 'UTC' : `UTC${offsetText(-offsetIn(posix))}`;
  return (/^[a-z]/i.test(name) && !ABBREVIATION.test(name) && knownZone(name)) || UNUSABLE + name;
}

export const isUnusableZone = (timeZone: string | undefined) => timeZone?.startsWith(UNUSABLE) === true;

function clockOf(timeZone: string | undefined): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone: timeZone && knownZone(timeZone),
      hourCycle: 'h23',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
    });
  clocks.set(timeZone, clock);
  return clock;
}

/** How far the zone's clocks are ahead of UTC, in milliseconds. An unknown zone is the system's. */
export function offsetAt(time: number, timeZone: string | undefined): number {
  if (timeZone === 'UTC') return 0;
  const fixed = FIXED_ZONE.exec(timeZone ?? '');
  if (fixed) return offsetIn(fixed);
  if (isUnusableZone(timeZone)) return 0;
  const parts = clockOf(timeZone).formatToParts(time);
  const part = (type: string) => Number(parts.find((one) => one.type === type)?.value);
  const utc = new Date(time);
  const sameDay = new Date(time).setUTCHours(part('hour'), part('minute'), part('second')) - time;
  if (part('day') === utc.getUTCDate()) return sameDay;
  return sameDay < 0 ? sameDay + DAY : sameDay - DAY;
}

/** What the zone's clocks read, as if that were UTC. */
export const wallTime = (time: number, timeZone: string | undefined) => time + offsetAt(time, timeZone);

/** When the zone's clocks read `wall`, earliest first: never in an hour they skip, twice in one they repeat. */
export function instantsOf(wall: number, timeZone: string | undefined): number[] {
  const offsets = new Set([wall - DAY, wall + DAY].map((time) => offsetAt(time, timeZone)));
  return [...offsets]
    .map((offset) => wall - offset)
    .filter((time) => wallTime(time, timeZone) === wall)
    .sort((a, b) => a - b);
}

/** The first moment of a day. Some zones skip midnight itself. */
export const startOfDay = (midnight: number, timeZone: string | undefined) =>
  instantsOf(midnight, timeZone)[0] ?? midnight - offsetAt(midnight - DAY, timeZone);

/** Such as `+05:30`. */
export function offsetText(offset: number): string {
  const size = new Date(Math.abs(offset)).toISOString();
  return `${offset < 0 ? '-' : '+'}${size.slice(11, offset % (60 * SECOND) === 0 ? 16 : 19)}`;
}
