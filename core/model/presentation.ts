import type { CalendarDay } from '#core/format/calendar';
import type { Display } from '#core/base/display';
import type { RawInputs, NounName } from './input';
import type { ListView } from './view';

/** Says that a list's rows are the days of the month that its `month` filter names. */
export interface Days<Row = unknown> {
  dayOf(row: Row): CalendarDay;
  /** The list of what one day holds. */
  listOn(date: string, filters: RawInputs): { resource: NounName; filters: RawInputs };
}

/** Says that a list's rows are the contents of the folder that its `path` filter names. */
export interface Folders<Row = unknown> {
  isFolder(row: Row): boolean;
  /** Names this very row, both to the list's filters and to the inputs of the resource's actions. */
  inputsFor(row: Row): RawInputs & { path: string };
  /** Undefined where that is the top. */
  parentOf(path: string): string | undefined;
  /** What the folders are in, such as one snapshot of a workload. */
  sourceOf(row: Row, display: Display): string;
  versions: {
    view: ListView;
    filters(row: Row): RawInputs;
    /** As `inputsFor`, for that version. Undefined where the view found some other file. */
    inputsFor(row: Row, version: unknown): (RawInputs & { path: string }) | undefined;
  };
}
