/** One row of a file of targets. */
export interface SheetRow {
  /** Where it is, such as `line 7`. */
  place: string;
  /** Filled cells, by their header with case and punctuation folded away. */
  cells: Record<string, string>;
  /** Why it cannot be read. */
  problem?: string;
}

/** A file of targets, whatever its format. A plain list has the one column `name`. */
export interface Sheet {
  headers: string[];
  rows: SheetRow[];
  /** What was passed over, for the user to hear. */
  notes: string[];
}

/** Pasted text brings spaces of no width, which `trim` leaves. */
export const cleanCell = (text: string) =>
  text
    .replace(/^(?:\s|\u200b)+/, '')
    .replace(/\u200b+$/, '')
    .trim();
