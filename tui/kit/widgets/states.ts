import { present } from '#core/base/collections';
import type { RsctlError } from '#core/base/errors';
import type { Display } from '#core/base/display';
import { span } from '#core/format/lines';
import type { Loaded } from '../data/reading';
import { labelInForce } from '../keys/remap';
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
export function absentLines(
  { error, isOverdue }: Loaded<unknown>,
  display: Display,
  width: number,
): ScreenLine[] {
  const { t, settings } = display;
  if (!error) {
    const slow = isOverdue ? paragraph(t('The console is slow to answer.'), width, 'warning') : [];
    return [[], indent([span(t('Loading…'), 'progress')]), ...slow];
  }
  const title = { ...span(t('Could not load this'), 'critical'), bold: true };
  const retry = t('{key} tries again.', { key: labelInForce('ctrl-r', settings.keys) });
  return [[], indent([title]), ...errorLines(error, display, width), [], ...paragraph(retry, width, 'muted')];
}

function whyOld({ error, isPaused, isOverdue }: Loaded<unknown>, { t }: Display) {
  if (error) {
    const word = error.kind === 'partial' ? t('INCOMPLETE') : t('STALE');
    return { word, reason: present([error.message, error.hint]).join(' ') };
  }
  if (isPaused) return { word: t('PAUSED'), reason: t('Resumes when this window has the focus.') };
  return isOverdue ? { word: t('STALE'), reason: t('The console is slow to answer.') } : undefined;
}

/** Says that the value on screen is an old one. No line where it is fresh. */
export function staleLines(loaded: Loaded<unknown>, display: Display): ScreenLine[] {
  const old = whyOld(loaded, display);
  if (loaded.value === undefined || !old) return [];
  const since = loaded.at === undefined ? '' : display.t('As of {time}. ', { time: display.time(loaded.at) });
  const badge = { ...span(` ${old.word} `, 'warning'), inverse: true };
  return [indent([badge, span(` ${since}${old.reason}`, 'warning')])];
}
