import { DAY, SECOND } from '../clock';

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
