import { isUnusableZone } from '#core/base/dates/zone';
import { sum, uniqueBy } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { fitLine, heading, span, textOf, type Line, type Tone } from './lines';
import { widthOf } from './width';

export interface CalendarDay {
  /** As YYYY-MM-DD. */
  date: string;
  count: number;
  missed?: number;
  isFuture: boolean;
  marks: { sign: string; label: string; tone?: Tone }[];
}

/** Draws the number of the day that is chosen. */
interface Cursor {
  date: string;
  draw(number: string): Line;
}

const WIDEST_CELL = 10;

function contentOf({ count, marks, isFuture }: CalendarDay): Line {
  const amount = count > 0 ? span(`●${count}`, 'success') : span(isFuture ? '' : '·', 'muted');
  return [amount, ...marks.map(({ sign, tone }) => span(sign, tone))];
}

/** Puts as many entries on a line as fit. */
function flow(entries: Line[], width: number): Line[] {
  const lines: Line[] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    if (last && widthOf(`${textOf(last)}  ${textOf(entry)}`) <= width) last.push({ text: '  ' }, ...entry);
    else lines.push([...entry]);
  }
  return lines;
}

/** A whole month as a grid that starts on Monday: under each date, its snapshots and their marks. */
export function calendarLines(days: CalendarDay[], display: Display, width: number, cursor?: Cursor): Line[] {
  const [first] = days;
  if (!first) return [];
  const { t, settings } = display;
  const cell = Math.max(3, Math.min(WIDEST_CELL, Math.floor(width / 7)));
  const row = (cells: Line[]) =>
    cells.flatMap((line, index) => (index === cells.length - 1 ? line : fitLine(line, cell)));
  const start = new Date(first.date);
  const lead = (start.getUTCDay() + 6) % 7;
  const name = (time: Date | number, parts: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(settings.language, { ...parts, timeZone: 'UTC' }).format(time);
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) => [
    // That year began on a Monday.
    span(name(Date.UTC(2024, 0, day), { weekday: 'short' }), 'muted'),
  ]);

  const slots = [...Array<undefined>(lead).fill(undefined), ...days];
  const weeks = Array.from({ length: Math.ceil(slots.length / 7) }, (_, week) =>
    slots.slice(week * 7, week * 7 + 7),
  );
  const margin = cursor ? ' ' : '';
  const numberOf = ({ date, isFuture }: CalendarDay): Line => {
    const text = String(Number(date.slice(8)));
    return date === cursor?.date ? cursor.draw(text) : [{ text: margin + text, bold: !isFuture }];
  };
  const grid = weeks.flatMap((week) => [
    row(week.map((day) => (day ? numberOf(day) : []))),
    row(week.map((day) => (day ? [span(margin), ...contentOf(day)] : []))),
  ]);

  const missed = first.missed === undefined ? t('Unknown') : sum(days.map((day) => day.missed));
  const totals = t('Snapshots: {count}, missed: {missed}', {
    count: sum(days.map((day) => day.count)),
    missed,
  });
  const marks = uniqueBy(
    days.flatMap((day) => day.marks),
    (mark) => mark.sign,
  );
  const legend = [{ sign: '●', label: 'Snapshots', tone: 'success' as const }, ...marks].map(
    ({ sign, label, tone }) => [span(sign, tone), span(` ${t(label, {}, 'value')}`, 'muted')],
  );
  const zone = isUnusableZone(display.timeZone)
    ? 'UTC'
    : (display.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone);
  const title = [heading(name(start, { year: 'numeric', month: 'long' })), span(` (${zone})`, 'muted')];
  return [
    ...flow([title, [span(totals)]], width),
    [],
    row(weekdays.map((day) => [span(margin), ...day])),
    ...grid,
    [],
    ...flow(legend, width),
  ];
}
