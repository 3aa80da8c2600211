import { present } from '#core/base/collections';
import type { ListLink, PanelData, Panels, Series } from '#core/model/panel';
import type { RsctlError } from '#core/base/errors';
import type { Display } from '#core/base/display';
import { bar, span, type Line, type Tone } from '#core/format/lines';
import { sparkline } from '#core/format/sparkline';
import { humanize } from '#core/base/text';
import { formatCount } from '#core/format/units';
import type { Location } from '#tui/navigation/location';

/** What every card is made from. */
export interface Source {
  panels: Panels;
  data: PanelData;
  display: Display;
  now: () => number;
}

/** On a scale of 100, a move of fewer points than this does not fill a sparkline's height. */
const LEAST_RANGE = 5;

export const labelOf = (key: string, { panels, display }: Pick<Source, 'panels' | 'display'>) =>
  display.t((panels.figures[key] ?? panels.tables?.[key])?.label ?? humanize(key));

export const listAt = ({ resource, verb, filters, sort }: ListLink, title?: string): Location => ({
  screen: 'view',
  resource: resource.name,
  verb,
  filters,
  sort,
  title,
});

export const unreadWord = ({ kind }: RsctlError, { t }: Display) =>
  span(t(kind === 'forbidden' ? 'Withheld' : 'Unknown'), 'warning');

/** Never full short of 100%, which would say that nothing is missing. */
export const gauge = (percent: number, width: number, tone: Tone = 'info'): Line =>
  bar(percent < 100 ? Math.min(percent, (100 * (width - 1)) / width) : percent, width, tone);

/** A sparkline, and how far the series moved from first to last. */
export function trendLine(series: Series, width: number, unit = ''): Line {
  const [first, ...rest] = present(series);
  const last = rest.at(-1);
  if (first === undefined || last === undefined) return [span('-', 'muted')];
  const change = Math.round(last - first);
  return [
    span(sparkline(series, width, LEAST_RANGE), 'info'),
    span(` ${`${change > 0 ? '+' : ''}${formatCount(change)}`.padStart(3)}${unit}`, 'muted'),
  ];
}
