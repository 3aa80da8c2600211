import { useCallback, useState } from 'react';
import { allRows } from '#core/console/api/paging';
import { DAY, iso } from '#core/base/clock';
import { wallTime } from '#core/base/dates/zone';
import { readList } from '#core/engine/read/listing';
import { calendarLines, type CalendarDay } from '#core/format/calendar';
import type { Display } from '#core/base/display';
import { heading, span, textOf, type Line } from '#core/format/lines';
import type { RawInputs } from '#core/model/input';
import type { Days } from '#core/model/presentation';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { namedByFilters } from '#tui/acting/named';
import { useActionKey } from '#tui/acting/use-action-key';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { POLL } from '#tui/kit/data/use-polling';
import { useShown } from '#tui/equivalent/shown';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { Location } from '#tui/navigation/location';
import { indent, Lines } from '#tui/kit/widgets/lines';
import { absentLines, staleLines } from '#tui/kit/widgets/states';
import { clamp } from '#tui/kit/widgets/use-cursor';

const KEYS = defineKeys('Calendar', {
  open: { keys: ['enter'], label: 'Open the day', hint: true },
  previousMonth: { keys: ['<', 'pageup'], label: 'Month before', hint: true },
  nextMonth: { keys: ['>', 'pagedown'], label: 'Month after', hint: true },
  today: { keys: ['t'], label: 'Today' },
  previousDay: { keys: ['left', 'h'], label: 'Day before' },
  nextDay: { keys: ['right', 'l'], label: 'Day after' },
  previousWeek: { keys: ['up', 'k'], label: 'Week before' },
  nextWeek: { keys: ['down', 'j'], label: 'Week after' },
});

const CURSOR = '›';

// Dates are counted as if in UTC, where every day is as long as the next.
const dateAt = (time: number) => iso(time).slice(0, 10);

/** The same day of another month, or its last where it is shorter. */
function monthsFrom(date: string, by: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return dateAt(Math.min(Date.UTC(year, month - 1 + by, day), Date.UTC(year, month + by, 0)));
}

function dayLine({ date, count, missed, marks }: CalendarDay, { t }: Display): Line {
  const totals = t('Snapshots: {count}, missed: {missed}', { count, missed: missed ?? t('Unknown') });
  return [
    heading(date),
    span(`  ${totals}`),
    ...marks.map(({ label, tone }) => span(`  ${t(label, {}, 'value')}`, tone)),
  ];
}

interface Props extends Pick<Location, 'resource' | 'verb'> {
  view: ListView;
  days: Days;
  filters: RawInputs;
}

/** A month with a cursor on one day. The cursor may leave the month, and the month follows. */
export function Calendar({ resource, verb, view, days: declared, filters }: Props) {
  const { session, navigator } = useApp();
  const { display } = session;
  const { width, height } = usePane();
  const [chosen, choose] = useState<string>();
  const today = dateAt(wallTime(session.clock.now(), display.timeZone));
  const month = chosen?.slice(0, 7) ?? filters.month ?? today.slice(0, 7);
  const load = useCallback(
    async (reader: Session) =>
      (await allRows(readList(reader, view, { filters: { ...filters, month } }))).map((row) =>
        declared.dayOf(row),
      ),
    [view, declared, filters, month],
  );
  const loaded = useLoad(load, POLL.slow);
  useShown({ screen: 'view', resource, verb, filters: { ...filters, month } });
  const days = loaded.value ?? [];
  const start = days.find((day) => day.date === today) ?? days.findLast((day) => day.count > 0) ?? days[0];
  const date = chosen ?? (filters.month ? start?.date : today);
  const byDays = (by: number) => date !== undefined && (() => choose(dateAt(Date.parse(date) + by * DAY)));
  const byMonths = (by: number) => date !== undefined && (() => choose(monthsFrom(date, by)));
  useKeys(
    KEYS,
    {
      open:
        date !== undefined &&
        (() => navigator.push({ screen: 'view', ...declared.listOn(date, filters), title: date })),
      previousMonth: byMonths(-1),
      nextMonth: byMonths(1),
      today: () => choose(today),
      previousDay: byDays(-1),
      nextDay: byDays(1),
      previousWeek: byDays(-7),
      nextWeek: byDays(7),
    },
    { level: 'widget' },
  );
  const day = days.find((known) => known.date === date);
  const named = namedByFilters(view.filters, filters);
  // A day with no snapshot must not stand for an earlier one.
  const inputs = day?.count ? { at: day.date } : undefined;
  useActionKey({ screen: 'view', resource, verb, named, inputs }, undefined);
  if (!day) return <Lines lines={[indent([heading(date ?? '')]), ...absentLines(loaded, display, width)]} />;

  const stale = staleLines(loaded, display);
  const room = Math.max(1, height - 1 - stale.length);
  const cursor = { date: day.date, draw: (text: string) => [{ text: `${CURSOR}${text} `, inverse: true }] };
  const whole = [...calendarLines(days, display, width - 2, cursor), []];
  const lines = whole.length > room ? whole.filter((line) => line.length > 0) : whole;
  const top = clamp(lines.findIndex((line) => textOf(line).includes(CURSOR)) + 2 - room, lines.length - room);
  const shown = [...lines.slice(top, top + room), dayLine(day, display)];
  return <Lines lines={[...stale, ...shown.map((line) => indent(line))]} />;
}
