import { expect, test } from 'vitest';
import { deadlineOf, intervalOf, zoneOf } from '#core/resources/data-protection/workload/deadline';

const HOUR = 36e5;
const window = (hour, durationInHours, day?) => ({
  durationInHours,
  startTimeAttributes: { hour, minute: 0, dayOfWeek: day && { day } },
});

test.each([
  ['a window that began yesterday', '2026-01-10T01:00Z', 24, window(22, 6), '2026-01-10T03:00Z'],
  ['summer time', '2026-07-10T12:00Z', 24, window(22, 6), '2026-07-11T02:00Z'],
  ['a start that the clocks skip', '2026-03-28T12:00Z', 24, window(2, 2), '2026-03-29T03:00Z'],
  ['several backups in a window', '2026-01-10T13:00Z', 4, window(8, 12), '2026-01-10T13:00Z'],
  ['the first of those', '2026-01-10T01:00Z', 4, window(8, 12), '2026-01-10T11:00Z'],
  ['a weekly window', '2026-01-05T12:00Z', 24, window(20, 10, 'FRIDAY'), '2026-01-10T05:00Z'],
])('the deadline in Berlin with %s', (_, due, hours, one, deadline) => {
  expect(deadlineOf(Date.parse(due), hours * HOUR, [one], 'Europe/Berlin')).toBe(Date.parse(deadline));
});

test('zones and intervals are read, or left unknown', () => {
  const zones = ['AMERICA_PORT_AU_PRINCE', 'AMERICA_NEW_YORK', 'ASIA_KOLKATA', 'UTC', 'UNSPECIFIED'];
  expect(zones.map((zone) => zoneOf(`CLUSTER_TIMEZONE_${zone}`))).toEqual([
    'America/Port-au-Prince',
    'America/New_York',
    'Asia/Kolkata',
    'UTC',
    undefined,
  ]);
  expect(intervalOf({ monthly: { basicSchedule: { frequency: 1 } } })).toBe(31 * 24 * HOUR);
  expect(intervalOf({}, { duration: 0, unit: 'DAYS' })).toBeUndefined();
});
