import { groupBy } from '#core/base/collections';
import { resultStatus } from '#core/engine/change/result';
import type { Display } from '#core/base/display';
import { bar, span, type Line } from '#core/format/lines';
import { plainText, shellWord } from '#core/base/text';
import { formatPercent } from '#core/format/units';
import { fit, widthOf } from '#core/format/width';
import { jobState } from '#core/engine/jobs/job';
import { isUnderWay, type TrayEntry } from './tray';

const MOST_LINES = 3;

function stateOf({ result, job, isQueued }: TrayEntry) {
  if (!result && isQueued) return { label: 'Waiting', tone: 'muted' as const };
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
    { ...span(` ${fit(t(label, {}, 'value'), 10)} `, tone), bold: true },
    span(
      `: ${entry.label}`.endsWith(`: ${entry.target}`)
        ? `${entry.label}  `
        : `${entry.label}: ${entry.target}  `,
    ),
    ...(progress == null ? [] : [...bar(progress, 20, 'progress'), span(` ${formatPercent(progress)}`)]),
    span(entry.result?.error?.message ?? ''),
  ];
}

/** How many are in each state, such as `9 Succeeded · 1 Failed`. */
export function tallyOf(entries: readonly TrayEntry[], { t }: Display): string {
  return [...groupBy(entries, (entry) => stateOf(entry).label)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([label, some]) => `${some.length} ${t(label, {}, 'value')}`)
    .join(' · ');
}

function rank(entry: TrayEntry): number {
  const { result, isQueued } = entry;
  // It may stay so for days, and must not hide what was just started.
  if (result?.status === 'pending') return 3;
  if (result?.error) return 0;
  if (isQueued && !result) return 2;
  return isUnderWay(entry) ? 1 : 4;
}

/** The tray at the foot of every screen. Trouble comes first, so that a success never crowds it out. */
export function trayLines(entries: readonly TrayEntry[], display: Display, width: number): Line[] {
  const shown = entries
    .filter((entry) => !entry.isDismissed)
    .sort((a, b) => rank(a) - rank(b) || b.key - a.key);
  if (shown.length === 0) return [];
  const title =
    shown.length > MOST_LINES ? `${display.t('Jobs')}: ${tallyOf(shown, display)}` : display.t('Jobs');
  return [
    [span(`─ ${title} ${'─'.repeat(Math.max(0, width - widthOf(title) - 3))}`, 'muted')],
    ...shown.slice(0, MOST_LINES).map((entry) => entryLine(entry, display)),
  ];
}

const isOpen = (entry: TrayEntry) =>
  isUnderWay(entry) || (!entry.isDismissed && ['pending', 'unknown'].includes(entry.result?.status ?? ''));

/** What is left on the terminal about work whose end the user has not seen. */
export const partingWords = (entries: readonly TrayEntry[], { t }: Display): string[] =>
  entries.filter(isOpen).map(({ label, target, result, isQueued }) => {
    const text =
      isQueued && !result
        ? t('Not sent.')
        : result?.error
          ? `${result.error.message} ${result.error.hint ?? ''}`
          : result?.job
            ? t('Had not ended. Follow it with: rsctl job wait {job}', { job: shellWord(result.job) })
            : t(
                'The console had not answered, so the change may have been made. See: rsctl event list --since 1h',
              );
    return plainText(`${label}: ${target}. ${text}`);
  });
