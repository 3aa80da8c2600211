import type { Page } from '../api/paging';
import type { RsctlError } from '../errors';
import type { Tone } from '../format/lines';
import type { RawInputs } from '../model/input';
import type { Resource } from '../model/resource';
import type { Session } from '../session';

/** A list as the user would ask for it. Panels read through it, so the rows behind a figure are the ones counted. */
export interface ListLink {
  resource: Resource;
  /** Defaults to `list`. */
  verb?: string;
  filters?: RawInputs;
  sort?: string;
}

export interface Figure {
  /** Defaults to the key in words. */
  label?: string;
  /** The rows behind it. Without `load`, the figure is how many there are. */
  opens?: ListLink;
  /** Figures that share a request can share it through `once`. */
  load?(session: Session, once: Once): Promise<number | string | boolean | null | undefined>;
  /** Defaults to a number. */
  kind?: 'number' | 'bytes' | 'percent' | 'seconds' | 'time' | 'text' | 'boolean';
  /** The tone when the figure is above zero, or a function of it. */
  tone?: Tone | ((value: number) => Tone | undefined);
}

/** The first rows of a list. */
export interface TopRows {
  label?: string;
  opens: ListLink;
  columns: readonly string[];
}

/** Runs a function at most once for each loading of a dashboard. */
export type Once = <T>(load: (session: Session) => Promise<T>) => Promise<T>;

export interface Panels {
  figures: Record<string, Figure>;
  /** What needs attention most goes first. */
  tables?: Record<string, TopRows>;
  /** One line on what only the browser can do here. */
  note?: string;
}

/** A panel that could not be read has an error and no value. It never shows as zero. */
export interface PanelData {
  figures: Record<string, number | string | boolean | null | undefined>;
  tables: Record<string, Page<unknown> | undefined>;
  errors: Record<string, RsctlError>;
}
