import { checkState, worstOf, type CheckResult, type CheckState } from '#core/overview/check/checks';
import { groupBy } from '#core/base/collections';
import { span, type Line } from '#core/format/lines';

const FINDINGS_SHOWN = 5;
const WORST_FIRST = checkState.keys.toReversed();

/** A monitoring system reads all after a bar as figures. */
const noBar = (text: string) => text.replaceAll('|', '/');

export const titleOf = ({ profile, check }: CheckResult) => (profile ? `${profile}/${check}` : check);

export const overallOf = (results: readonly CheckResult[]) => worstOf(results.map(({ status }) => status));

/** Nothing could be checked, and all for the same reason. */
const hasOneCause = (results: readonly CheckResult[]) =>
  results.every(({ status, summary }) => status === 'unknown' && summary === results[0]?.summary);

/** Such as `critical: clusters, capacity; warning: compliance`. */
export function headline(results: readonly CheckResult[]): string {
  const [first] = results;
  if (first && (results.length === 1 || hasOneCause(results))) return first.summary;
  const groups = groupBy(results, ({ status }) => status);
  const parts = WORST_FIRST.flatMap((status) => {
    const group = status === 'ok' ? undefined : groups.get(status);
    return group ? [`${status}: ${group.map(titleOf).join(', ')}`] : [];
  });
  return parts.join('; ') || `all ${results.length} checks passed`;
}

function performanceData(results: readonly CheckResult[]): string {
  const figures = results.flatMap(({ profile, metrics }) =>
    metrics.map(({ name, value, cluster }) => {
      const label = [profile, name, cluster?.name]
        .filter(Boolean)
        .join('_')
        .replace(/[^\p{L}\p{N}_.-]/gu, '_');
      return `${label}=${value}${name.endsWith('percent') ? '%' : ''}`;
    }),
  );
  return figures.length > 0 ? ` | ${figures.join(' ')}` : '';
}

const word = (status: CheckState, width = 0) =>
  span(status.toUpperCase().padEnd(width), checkState.describe(status).tone);

/** A status line, then a line for each check, as monitoring plugins print. People get no performance data. */
export function pluginLines(
  results: readonly CheckResult[],
  shown: { isQuiet: boolean; isForPeople: boolean },
): Line[] {
  const head = [
    span('RSCTL '),
    word(overallOf(results)),
    span(` - ${noBar(headline(results))}${shown.isForPeople ? '' : performanceData(results)}`),
  ];
  if (hasOneCause(results)) return [head];
  const states = shown.isQuiet ? WORST_FIRST.filter((status) => status !== 'ok') : WORST_FIRST;
  const ordered = states.flatMap((status) => results.filter((result) => result.status === status));
  const indented = (text: string): Line => [span(`${' '.repeat(11)}${noBar(text)}`, 'muted')];
  return [
    head,
    ...ordered.flatMap((result) => [
      [word(result.status, 9), span(noBar(`${titleOf(result)}: ${result.summary}`))],
      ...result.findings.slice(0, FINDINGS_SHOWN).map(({ name, message }) => indented(`${name}: ${message}`)),
      ...(result.findings.length > FINDINGS_SHOWN ? [indented('and more')] : []),
    ]),
  ];
}
