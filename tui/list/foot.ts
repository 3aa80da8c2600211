import type { Page } from '#core/console/api/paging';
import { present } from '#core/base/collections';
import { isUuid } from '#core/base/ids';
import type { Translator } from '#core/base/display';
import { span, type Line } from '#core/format/lines';
import { formatCount } from '#core/format/units';
import { MAX_ROWS } from '#tui/kit/data/use-rows';
import type { Layout } from './columns';
import type { Selection } from './use-selection';

interface Facts {
  page: Page<unknown> | undefined;
  /** How many of the loaded rows pass the search. */
  count: number;
  isFilteredHere: boolean;
  selection: Selection;
}

/** Where the cursor is, and how much of the list that speaks for. */
export function standingOf({ page, count, isFilteredHere, selection }: Facts, t: Translator): Line {
  if (!page) return [];
  const { index, current, gone, marked, goal } = selection;
  const known = page.last ? count : isFilteredHere ? undefined : page.total;
  const total = known === undefined ? `${formatCount(count)}+` : formatCount(known);
  const progress = {
    count: formatCount(page.rows.length),
    total: page.total ? formatCount(page.total) : '?',
  };
  const isOpen = !page.last;
  return present([
    current && span(t('{row} of {total}', { row: formatCount(index + 1), total }), 'muted'),
    gone &&
      span(
        t('{name} has left the list', { name: (!isUuid(gone.name) && gone.name) || t('The row') }),
        'warning',
      ),
    marked.length > 0
      ? span(t('{count} marked', { count: formatCount(marked.length) }), 'warning')
      : undefined,
    isOpen && page.rows.length >= MAX_ROWS
      ? span(t('Stopped at {count} rows: filter, or export', progress), 'warning')
      : isOpen && goal
        ? span(t('Loading all: {count} of {total}', progress), 'progress')
        : isOpen && isFilteredHere
          ? span(t('Searched {count} of {total}', progress), 'muted')
          : undefined,
  ]).flatMap((part) => [part, { text: '  ' }]);
}

/** Says that there are columns out of sight. */
export function hiddenColumns({ before, after }: Layout, isWide: boolean, t: Translator): Line {
  const text = isWide
    ? `${before > 0 ? ` ← ${before}` : ''}${after > 0 ? ` ${after} →` : ''}`
    : after > 0 && ` ${t('w: {count} more', { count: after })}`;
  return text ? [span(`${text} `, 'muted')] : [];
}
