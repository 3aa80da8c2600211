import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#core/base/clock';
import { dateLocale } from '#core/base/dates/format';
import { parseDuration, parseTime } from '#core/base/dates/parse';
import { checkRange, PRESETS, rangeOf, SHORT_PRESETS } from '#core/base/dates/range';
import { createDisplay } from '#core/settings/display';
import { TEST_NOW as NOW } from '#tests/support/clock';
import { openConsole } from '#tests/support/console';

const timeZone = 'America/New_York';
const read = (text, options = {}) => new Date(parseTime(text, NOW, { timeZone, ...options })).toISOString();

test.for([
  ['2026-03-01', '2026-03-01T05:00:00.000Z'],
  ['2026-03-01T14:00Z', '2026-03-01T14:00:00.000Z'],
  ['2026-03-01 14:00:05.25+05:30', '2026-03-01T08:30:05.250Z'],
  ['2026-11-01T01:30-0500', '2026-11-01T06:30:00.000Z'],
  ['31 August 2025', '2025-08-31T04:00:00.000Z'],
  ['Mar 9, 2026 12:05 AM', '2026-03-09T04:05:00.000Z'],
  ['13/02/2026 2pm', '2026-02-13T19:00:00.000Z'],
  ['02/13/2026', '2026-02-13T05:00:00.000Z'],
  ['yesterday 14:00', '2026-03-09T18:00:00.000Z'],
  ['PAST_2_HOURS', '2026-03-10T10:20:00.000Z'],
])('reads %s', ([text, time]) => expect(read(text)).toBe(time));

test.for([
  ['01/02/2026', /two ways/],
  ['13/02/26', /two ways/],
  ['6M', /two ways/],
  ['2026-02-30', /does not exist/],
  ['2026-03-01 24:00', /does not exist/],
  ['2026-03-08 02:30', /does not exist in America/],
  ['2026-11-01 01:30', /twice/],
  ['-5d', /not a time/],
  ['custom', /not a time/],
])('refuses %s', ([text, message]) => expect(() => read(text)).toThrow(message));

test('a day ends by the clocks of its zone, even one without a midnight', () => {
  expect(read('2026-03-08', { endOfDay: true })).toBe('2026-03-09T03:59:59.999Z');
  expect(read('2026-09-06', { timeZone: 'America/Santiago' })).toBe('2026-09-06T04:00:00.000Z');
});

test('every preset reads the same in words and in short', () => {
  for (const [short, words] of Object.entries(PRESETS).filter(([key]) => key !== 'custom'))
    expect(read(words), words).toBe(read(short));
  expect(SHORT_PRESETS.map((key) => PRESETS[key])).toContain('Past 12 months');
  expect([parseDuration('6m'), parseDuration('6mo')]).toEqual([360_000, 180 * DAY]);
});

test('on, before, after and within', () => {
  const range = (relation, text) => rangeOf(relation, text, NOW, { timeZone });
  const { since, until } = range('on', '2026-03-08');
  expect(until + 1 - since).toBe(23 * HOUR);
  expect(range('before', '2026-03-08')).toEqual({ until: since - 1 });
  expect(range('after', '2026-03-08')).toEqual({ since: until + 1 });
  expect(range('within', '7d')).toEqual({ since: NOW - 7 * DAY, until: NOW });
});

test.for([
  [{ since: NOW, until: NOW - 1 }, /ends before/],
  [{ since: NOW + 1 }, /future/],
  [{ until: NOW }, /start date/],
  [{ since: 0 }, /end date/],
  [{ since: 0, until: NOW }, /longer than 7 days/],
])('the range %o is refused', ([range, message]) => {
  expect(() => checkRange(range, NOW, { isPast: true, maxDays: 7 })).toThrow(message);
});

test('an exact time reads back as itself, in any zone', () => {
  const zones = fc.constantFrom(
    'UTC',
    timeZone,
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'Pacific/Kiritimati',
  );
  const property = fc.property(zones, fc.integer({ min: 4e8, max: 4e9 }), (TZ, seconds) => {
    const text = createDisplay({ env: { TZ } }).exactTime(seconds * 1000);
    expect(parseTime(text, NOW, { timeZone })).toBe(seconds * 1000);
  });
  fc.assert(property, { seed: 1 });
});

test('any text is a time or a usage error', () => {
  const piece = fc.constantFrom('2026', '02', '31', '-', '/', ' ', 'T', ':', 'pm', 'mar', 'd', '+', '.');
  const texts = fc.oneof(fc.string(), fc.string({ unit: piece }));
  const outcome = (text) => {
    try {
      return Number.isInteger(parseTime(text, NOW, { timeZone }));
    } catch (error) {
      return error.kind === 'usage';
    }
  };
  fc.assert(fc.property(texts, outcome), { seed: 1, numRuns: 1000 });
});

test.for([
  [{}, 'en_US.UTF-8', '2026-03-10 14:05'],
  [{ hourCycle: '12-hour' }, 'C', '2026-03-10 02:05 PM'],
  [{ dateFormat: 'day-month-year' }, 'de_DE', '10/03/2026 14:05'],
  [{ dateFormat: 'month-day-year', hourCycle: '24-hour' }, 'en_US', '03/10/2026 14:05'],
  [{ dateFormat: 'month-day-year-long' }, 'en_US', 'Mar 10, 2026 02:05 PM'],
  [{ dateFormat: 'locale' }, 'ja_JP.UTF-8', '2026-03-10 02:05 PM'],
  [{ dateFormat: 'locale-long' }, 'fr_FR', '10 March 2026 14:05'],
  [{ timeZone: 'Asia/Tokyo' }, 'C', '2026-03-10 23:05'],
])('shows %o under %s', async ([settings, LANG, text]) => {
  const display = createDisplay({ env: { TZ: 'UTC', LANG } });
  await display.apply({ ...display.settings, ...settings });
  expect(display.time(Date.parse('2026-03-10T14:05:09Z'))).toBe(text);
});

test('LC_ALL wins over LC_TIME, and that over LANG', () => {
  expect(dateLocale({ LC_ALL: 'hu_HU', LC_TIME: 'en_AU', LANG: 'de_DE' })).toBe('en-CA');
  expect(dateLocale({ LC_TIME: 'en_AU.UTF-8', LANG: 'de_DE' })).toBe('en-AU');
});

test('a bad time shows a placeholder, and a bad TZ still shows times', () => {
  const display = createDisplay({ env: { TZ: 'Mars/Olympus' } });
  expect([display.time(NaN), display.time(null), display.exactTime(1e18)]).toEqual(['-', '-', '-']);
  expect(display.time(NOW)).toMatch(/^2026-03-1\d \d\d:\d\d$/);
});

test('--on is the same as --since and --until of that day', async () => {
  const { json, rsctl } = await openConsole();
  const events = await json('event list --on 2026-03-09');
  expect(events.length).toBeGreaterThan(0);
  expect(await json('event list --since 2026-03-09 --until 2026-03-09')).toEqual(events);
  expect((await rsctl('event list --on today --since 7d')).stderr).toMatch(/cannot be used with/);
  expect(await rsctl('event list --since 2027-01-01')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/future/),
  });
});
