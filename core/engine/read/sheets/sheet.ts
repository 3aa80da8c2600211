import { usageError } from '#core/base/errors';
import { formatCount } from '#core/format/units';

/** One row of a file of targets. */
export interface SheetRow {
  /** Where it is, such as `line 7`. */
  place: string;
  /** Filled cells, by their header with case and punctuation folded away. */
  cells: Record<string, string>;
  /** The cells with their quotes, in a file that may have no quoting. */
  written?: Record<string, string | undefined>;
  /** Why it cannot be read. */
  problem?: string;
}

/** A file of targets, whatever its format. A plain list has the one column `name`. */
export interface Sheet {
  headers: string[];
  /** The headers as they are written, by their folded form. */
  titles: Record<string, string>;
  /** It has no header. */
  isPlain?: boolean;
  rows: SheetRow[];
  /** What was passed over, for the user to hear. */
  notes: string[];
}

export const SHEET_LIMITS = {
  targets: 20_000,
  lines: 100_000,
  line: 65_536,
  cell: 4096,
  columns: 500,
  cells: 2_000_000,
  records: 200_000,
};

/** Pasted text brings spaces of no width, which `trim` leaves. */
export function cleanCell(text: string): string {
  const isBlank = (at: number) => /[\s\u200b]/.test(text.charAt(at));
  let [start, end] = [0, text.length];
  while (isBlank(start)) start++;
  while (end > start && isBlank(end - 1)) end--;
  return text.slice(start, end);
}

export const tooMany = (source: string, what: Exclude<keyof typeof SHEET_LIMITS, 'line' | 'cell'>) =>
  usageError(`${source} has more than the limit of ${formatCount(SHEET_LIMITS[what])} ${what}.`);

/** Counts before anything is built, since a parser needs many times the size of its text. */
export function assertFewCells(text: string, mark: string, source: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1))
    if (++count > SHEET_LIMITS.cells) throw tooMany(source, /[\r\n]/.test(mark) ? 'lines' : 'cells');
}
