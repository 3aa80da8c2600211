import { groupBy, present } from '#core/base/collections';
import { figureField } from '#core/engine/dashboards/define';
import type { Figure } from '#core/model/panel';
import { cellOf } from '#core/engine/show/cells';
import { fitLine, heading, span, textOf, type Line, type Span, type Tone } from '#core/format/lines';
import { plainText } from '#core/base/text';
import { widthOf, wrap } from '#core/format/width';
import { defineFields } from '#core/model/field';
import type { Card, Entry } from './card';
import { gauge, labelOf, listAt, trendLine, unreadWord, type Source } from './parts';

/** The tones that call for attention, worst first. */
const ALARMS: (Tone | undefined)[] = ['critical', 'malicious', 'warning'];
const LEAST_VALUE_WIDTH = 3;
const LEAST_BAR_WIDTH = 5;
const GAP = { text: '  ' };

interface Shown {
  key: string;
  figure: Figure;
  value: Span;
  /** How much of its scale it fills. */
  percent?: number;
  state: 'loading' | 'failed' | 'withheld' | 'unsaid' | 'known';
}

const scaleOf = ({ outOf, kind }: Figure) => outOf ?? (kind === 'percent' ? 100 : undefined);

function show(key: string, figure: Figure, { data, display }: Source): Shown {
  const error = data.errors[key];
  const [field] = defineFields({ [key]: figureField(key, figure) });
  if (error) {
    const state = error.kind === 'forbidden' ? 'withheld' : 'failed';
    return { key, figure, state, value: unreadWord(error, display) };
  }
  if (!field || !(key in data.figures)) return { key, figure, state: 'loading', value: span('…', 'muted') };
  const [value, scale] = [data.figures[key], scaleOf(figure)];
  return {
    key,
    figure,
    state: value == null ? 'unsaid' : 'known',
    value: { ...cellOf(field, data, display), bold: true },
    percent: scale && typeof value === 'number' ? (value / scale) * 100 : undefined,
  };
}

function entriesOf(figures: Shown[], source: Source, width: number): Entry[] {
  const { data, display } = source;
  const valueWidth = Math.max(LEAST_VALUE_WIDTH, ...figures.map(({ value }) => widthOf(value.text)));
  return figures.flatMap(({ key, figure, value, percent }) => {
    const label = labelOf(key, source);
    const line: Line = [...fitLine([value], valueWidth, 'right'), span(`  ${label}`)];
    const room = width - widthOf(textOf(line)) - GAP.text.length;
    if (percent !== undefined && room >= LEAST_BAR_WIDTH) line.push(GAP, ...gauge(percent, room, value.tone));
    // A list is named after a figure only where the figure is its length.
    const opens = figure.opens && listAt(figure.opens, figure.load ? undefined : label);
    const entry = { line, stop: { id: key, opens } };
    const series = data.trends[key]?.series?.[0];
    if (!series || !figure.trend) return [entry];
    const lead = span(`${' '.repeat(valueWidth)}  ${display.t(figure.trend.label)}  `, 'muted');
    return [entry, { line: [lead, ...trendLine(series, width - widthOf(lead.text) - ' +100'.length)] }];
  });
}

/** What stands in an empty list of alarms. It is an all-clear only once everything has been read. */
function verdict(figures: Shown[], { data, display: { t } }: Source): Span {
  const judged = figures.filter(({ figure }) => figure.tone && !scaleOf(figure));
  if (figures.some(({ state }) => state === 'loading')) return span(t('Loading…'), 'progress');
  if (Object.keys(data.errors).length > 0 || judged.some(({ state }) => state !== 'known'))
    return span(t('Not all could be checked'), 'warning');
  return span(t('All clear on these figures'), 'success');
}

/** The figures that call for attention, worst first, and then the others. */
export function figureCards(source: Source): ((width: number) => Card)[] {
  const { t } = source.display;
  const figures = Object.entries(source.panels.figures).map(([key, figure]) => show(key, figure, source));
  const raised = figures
    .filter(({ state, value }) => state !== 'withheld' && ALARMS.includes(value.tone))
    .sort((a, b) => ALARMS.indexOf(a.value.tone) - ALARMS.indexOf(b.value.tone));
  // A bar sums up counts that are there already, so it is an alarm only where none of them is.
  const counts = raised.filter(({ figure }) => !scaleOf(figure));
  const alarms = counts.length > 0 ? counts : raised;
  const others = figures
    .filter((one) => !alarms.includes(one))
    .sort((a, b) => Number(!scaleOf(a.figure)) - Number(!scaleOf(b.figure)));

  const attention = (width: number): Card => ({
    title: { line: [{ ...heading(t('Needs attention')), tone: alarms[0]?.value.tone }] },
    tone: alarms[0]?.value.tone,
    entries: alarms.length > 0 ? entriesOf(alarms, source, width) : [{ line: [verdict(figures, source)] }],
  });
  const glance = (width: number): Card => ({
    title: { line: [heading(t('At a glance'))] },
    entries: entriesOf(others, source, width),
  });
  const canAlarm = alarms.length > 0 || figures.some(({ figure }) => figure.tone);
  return [...(canAlarm ? [attention] : []), ...(others.length > 0 ? [glance] : [])];
}

/** Why figures and trends are missing, once for each reason. A table says so itself. */
export function reasonsCard(source: Source, width: number): Card | undefined {
  const { panels, data, display } = source;
  const unread = present([
    ...Object.keys(panels.figures).map((key) => {
      const error = data.errors[key];
      return error && { label: labelOf(key, source), error };
    }),
    ...Object.entries(data.trends).map(
      ([key, trend]) =>
        trend?.error && { label: `${labelOf(key, source)} (${display.t('Trend')})`, error: trend.error },
    ),
  ]);
  if (unread.length === 0) return undefined;
  const entries = [...groupBy(unread, ({ error }) => error.message)].flatMap(([message, parts]): Entry[] => [
    { line: [span(parts.map(({ label }) => label).join(' · '))] },
    ...wrap(plainText(message), width).map((text, at) => ({
      line: [span(text, 'warning')],
      stop: { id: `reason ${at} ${message}` },
    })),
  ]);
  return { title: { line: [heading(display.t('Could not be read'))] }, tone: 'warning', entries };
}
