import type { Page } from '#core/console/api/paging';
import type { RsctlError } from '#core/base/errors';
import type { Tone } from '#core/format/lines';
import type { RawInputs } from './input';
import type { Resource } from './resource';
import type { Session } from '#core/console/session';

/** A list as the user would ask for it. Panels read through it, so the rows behind a figure are the ones counted. */
export interface ListLink {
  resource: Resource;
  /** Defaults to `list`. */
  verb?: string;
  filters?: RawInputs;
  sort?: string;
}

/** Readings at even steps, oldest first, as the console gave them. Null is a gap. */
export type Series = (number | null)[];

export interface Figure {
  /** Defaults to the key in words. */
  label?: string;
  /** The rows behind it. Without `load`, the figure is how many there are. */
  opens?: ListLink;
  /** Figures that share a request can share it through `once`, and `count` gives the length of a list. */
  load?(session: Session, once: Once, count: Count): Promise<number | string | boolean | null | undefined>;
  /** Defaults to a number. */
  kind?: 'number' | 'bytes' | 'percent' | 'seconds' | 'time' | 'text' | 'boolean';
  /** The tone when the figure is above zero, or a function of it. */
  tone?: Tone | ((value: number) => Tone | undefined);
  /** The top of its scale, which gives it a bar. A percentage has one already. */
  outOf?: number;
  /** Its history. Only the terminal UI reads it. */
  trend?: { label: string; load(session: Session, once: Once): Promise<Series> };
}

/** The first rows of a list. */
export interface TopRows {
  label?: string;
  opens: ListLink;
  columns: readonly string[];
  /** Columns on a scale of 100, which gives them a bar. Percentages have one already. */
  bars?: readonly string[];
  /** Puts the rows in an order that the console cannot, at the cost of reading them all. */
  order?(rows: unknown[]): unknown[];
  /** The history of a percentage, for each of the rows. Only the terminal UI reads it. */
  trend?: { label: string; load(session: Session, rows: unknown[]): Promise<Series[]> };
}

/** Runs a function at most once for each loading of a dashboard. */
export type Once = <T>(load: (session: Session) => Promise<T>) => Promise<T>;

export type Count = (link: ListLink) => Promise<number | undefined>;

export interface Panels {
  figures: Record<string, Figure>;
  /** What needs attention most goes first. */
  tables?: Record<string, TopRows>;
  /** One line on what only the browser can do here. */
  note?: string;
  /** For a room that is closed to someone whose requests the console would answer. */
  refuses?: (session: Session) => Promise<RsctlError | undefined>;
}

/** A panel that could not be read has an error and no value. It never shows as zero. */
export interface PanelData {
  figures: Record<string, number | string | boolean | null | undefined>;
  tables: Record<string, Page<unknown> | undefined>;
  errors: Record<string, RsctlError>;
  /** One series for a figure, and one for each row of a table. A trend fails apart from its panel. */
  trends: Record<string, { series?: Series[]; error?: RsctlError } | undefined>;
}
