import { resultStatus } from '#core/engine/result';
import type { Display } from '#core/format/display';
import { bar, span, type Line } from '#core/format/lines';
import { plainText, shellWord } from '#core/format/text';
import { formatPercent } from '#core/format/units';
import { fit } from '#core/format/width';
import { jobState } from '#core/jobs/job';
import { isUnderWay, type TrayEntry } from './tray';

const MOST_LINES = 3;

function stateOf({ result, job }: TrayEntry) {
  if (!result) return { label: 'Sending', tone: 'progress' as const };
  // A job's end only counts once the result has it: there may be more to do after it.
  const isWaiting = job && ['queued', 'running', 'unknown'].includes(job.state);
  return result.status === 'started' && isWaiting
    ? jobState.describe(job.state)
    : resultStatus.describe(result.status);
}

export function entryLine(entry: TrayEntry, { t }: Display): Line {
  const { label, tone } = stateOf(entry);
  const progress = isUnderWay(entry) ? entry.job?.progress : undefined;
  return [
    { ...span(` ${fit(t(label), 10)} `, tone), bold: true },
    span(`${entry.label}: ${entry.target}  `),
    ...(progress == null ? [] : [...bar(progress, 20, 'progress'), span(` ${formatPercent(progress)}`)]),
  ];
}

/** The tray at the foot of every screen. Trouble comes first, so that a success never crowds it out. */
export function trayLines(entries: readonly TrayEntry[], display: Display, width: number): Line[] {
  const rank = (entry: TrayEntry) => (entry.result?.error ? 0 : isUnderWay(entry) ? 1 : 2);
  const shown = entries
    .filter((entry) => !entry.isDismissed)
    .sort((a, b) => rank(a) - rank(b) || b.key - a.key);
  if (shown.length === 0) return [];
  const hidden = shown.length - MOST_LINES;
  const title = hidden > 0 ? display.t('Jobs, and {count} more', { count: hidden }) : display.t('Jobs');
  return [
    [span(`─ ${title} ${'─'.repeat(width)}`.slice(0, width), 'muted')],
    ...shown
      .slice(0, MOST_LINES)
      .map((entry) => [...entryLine(entry, display), span(entry.result?.error?.message ?? '')]),
  ];
}

/** What is left on the terminal about work whose end the user has not seen. */
export const partingWords = (entries: readonly TrayEntry[], { t }: Display): string[] =>
  entries.filter(isUnderWay).map(({ label, target, result }) => {
    const text = result?.job
      ? t('Had not ended. Follow it with: rsctl job wait {job}', { job: shellWord(result.job) })
      : t('The console had not answered, so the change may have been made. See: rsctl event list --since 1h');
    return plainText(`${label}: ${target}. ${text}`);
  });
