import { present } from '#core/collections';
import type { RsctlError } from '#core/errors';
import type { Display } from '#core/format/display';
import { span } from '#core/format/lines';
import type { Loaded } from '../data/reading';
import type { ScreenLine } from '../theme';
import { indent, paragraph } from './lines';

/** What failed, why and what to do next. */
export function errorLines(error: RsctlError, { t }: Display, width: number): ScreenLine[] {
  const trace = error.traceId && t('Trace id: {id}', { id: error.traceId });
  return [
    ...paragraph(error.message, width, 'critical'),
    ...present([...(error.details ?? []), error.hint]).flatMap((text) => paragraph(text, width)),
    ...(trace ? paragraph(trace, width, 'muted') : []),
  ];
}

/** Stands in for a value that is not there: it is loading, or it failed. */
export function absentLines({ error }: Loaded<unknown>, display: Display, width: number): ScreenLine[] {
  if (!error) return [[], indent([span(display.t('Loading…'), 'progress')])];
  const title = { ...span(display.t('Could not load this'), 'critical'), bold: true };
  const retry = paragraph(display.t('Ctrl-R tries again.'), width, 'muted');
  return [[], indent([title]), ...errorLines(error, display, width), [], ...retry];
}

/** Says that the value on screen is an old one. No line where it is fresh. */
export function staleLines({ value, error, at }: Loaded<unknown>, display: Display): ScreenLine[] {
  if (value === undefined || !error) return [];
  const word = error.kind === 'partial' ? 'INCOMPLETE' : 'STALE';
  const since = at === undefined ? '' : display.t('As of {time}. ', { time: display.time(at) });
  const badge = { ...span(` ${display.t(word)} `, 'warning'), inverse: true };
  return [indent([badge, span(` ${since}${error.message}`, 'warning')])];
}
