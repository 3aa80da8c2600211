import { present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { formatPercent } from './units';

const LEVELS = '▁▂▃▄▅▆▇█';

/**
 * A series in at most `width` cells, from its lowest value to its highest. A rise of less than `leastRange` does not
 * reach the top, so that noise does not look like a climb. A gap is left blank.
 */
export function sparkline(series: readonly (number | null)[], width: number, leastRange = 1): string {
  const cells = Math.min(Math.max(0, width), series.length);
  const edge = (cell: number) => Math.floor((cell * series.length) / cells);
  const values = Array.from({ length: cells }, (_, cell) =>
    series.slice(edge(cell), edge(cell + 1)).findLast((value) => Number.isFinite(value)),
  );
  const low = Math.min(...present(values));
  const range = Math.max(Math.max(...present(values)) - low, leastRange);
  return values
    .map((value) => (value == null ? ' ' : LEVELS[Math.round(((value - low) / range) * (LEVELS.length - 1))]))
    .join('');
}

const ASCII_LEVELS = '_:=#';
const MOST_CELLS = 32;

/**
 * Daily percentages on a fixed scale, on which only 100 reaches the top and a dot is a day with no figure. Where days
 * share a cell, it shows the worst.
 */
export function percentChart(series: readonly (number | null)[], { charts, t }: Display): string {
  const known = present(series);
  if (charts === 'words') {
    const [first, last, low] = [known[0], known.at(-1), Math.min(...known)].map((one) =>
      formatPercent(one ?? 0),
    );
    if (known.length === 0) return t('no figures');
    if (known.every((value) => value === known[0])) return t('steady at {low}', { low: low ?? '' });
    return t('{first} to {last}, lowest {low}', { first: first ?? '', last: last ?? '', low: low ?? '' });
  }
  const levels = charts === 'ascii' ? ASCII_LEVELS : LEVELS;
  const size = Math.ceil(series.length / MOST_CELLS);
  return Array.from({ length: Math.ceil(series.length / size) }, (_, cell) => {
    const worst = Math.min(...present(series.slice(cell * size, (cell + 1) * size)));
    return levels[Math.floor((worst / 100) * (levels.length - 1))] ?? '.';
  }).join('');
}
