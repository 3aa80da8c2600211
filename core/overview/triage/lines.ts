import { present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { countOf, plainText } from '#core/base/text';
import { eventType } from '#core/enums/activity';
import { heading, span, type Line } from '#core/format/lines';
import { wrap } from '#core/format/width';
import type { Cause } from './causes';

const MOST_NAMES = 4;
const MARGIN = 9;

export const jobTypesOf = (cause: Cause) => [
  ...new Set(present([...cause.lastFailures.values()].map(({ type }) => type))),
];

export const namesOf = (cause: Cause) => [...cause.workloads.values()].sort();

function linesOf(cause: Cause, width: number): Line[] {
  const label = (text: string) => span(`  ${text}`.padEnd(MARGIN), 'muted');
  const told = (name: string, text: string | null | undefined) =>
    text
      ? wrap(plainText(text), Math.max(20, width - MARGIN)).map((part, index) => [
          label(index ? '' : name),
          span(part),
        ])
      : [];
  const names = namesOf(cause);
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  const types = jobTypesOf(cause).map((type) => eventType.describe(type).label.toLowerCase());
  const facts = present([
    countOf(names.length, 'workload'),
    cause.failures > 0 && countOf(cause.failures, `${types.join(' or ')} failure`),
    cause.daysRunning > 0 &&
      `${cause.mayBeOlder ? 'at least ' : ''}${countOf(cause.daysRunning, 'day')} running`,
    cause.code,
  ]);
  return [
    [{ ...heading(cause.name), tone: 'critical' }],
    ...told('Hit', `${names.slice(0, MOST_NAMES).join(', ')}${more} (${facts.join(', ')})`.trim()),
    ...told('Remedy', present([cause.reason, cause.remedy]).join(' ')),
    // Never wrapped, so that it can be copied.
    ...(cause.retryCommand ? [[label('Retry'), span(cause.retryCommand, 'info')]] : []),
  ];
}

export const triageLines = (causes: Cause[], { t }: Display, width: number): Line[] =>
  causes.length === 0
    ? [[span(t('No unresolved failure was found.'))]]
    : causes.flatMap((cause, index) => [...(index ? [[]] : []), ...linesOf(cause, width)]);
