import { present } from '#core/base/collections';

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
