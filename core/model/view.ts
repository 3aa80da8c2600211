import type { Page } from '#core/console/api/paging';
import type { Panels } from './panel';
import type { RsctlError } from '#core/base/errors';
import type { Display } from '#core/base/display';
import type { Line } from '#core/format/lines';
import type { Room } from '#core/access/rooms';
import type { Session } from '#core/console/session';
import type { AccessRule } from '#core/access/rule';
import { defineFields, type Field, type FieldSpecs } from './field';
import type { Inputs, RawInputs, Values } from './input';
import type { Days, Folders } from './presentation';

export interface ListQuery<Filters, Sort extends string = string> {
  filters: Filters;
  /** Undefined, or the value of `sorts` for the field that the user chose. */
  sortBy?: Sort;
  sortOrder?: 'ASC' | 'DESC';
  /** Whether any of these fields will be shown, so that a costly second request can be skipped. */
  wants(...keys: string[]): boolean;
  /** Whether this field was chosen or is sorted by, for one too costly to come with all the others. */
  singlesOut?: (key: string) => boolean;
}

/** A titled group of fields on a detail screen. */
export interface Section<Key extends string = string> {
  title: string;
  fields: readonly Key[];
}

interface Described<Row, F extends Inputs, Key extends string> {
  summary: string;
  /** Command lines, without `rsctl`, that work on the demo console. A test runs them. */
  examples?: readonly string[];
  access?: AccessRule;
  filters?: F;
  /** The keys of a record, in order. Once released, a key stays. */
  fields: FieldSpecs<Row, Key>;
  /** Fields that no section names are shown first. */
  sections?: readonly Section<NoInfer<Key>>[];
}

export interface ListSpec<
  Row,
  F extends Inputs,
  Key extends string,
  Sort extends string = string,
> extends Described<Row, F, Key> {
  list(
    session: Session,
    query: ListQuery<Values<F>, NoInfer<Sort>>,
  ): AsyncIterable<Page<Row>> | Promise<Row[]>;
  /** The table's columns, most important first: a narrow terminal drops them from the right, all but `id`. */
  columns: readonly NoInfer<Key>[];
  /** The command line's columns, where a filter asks a question that others answer better. */
  columnsFor?(filters: RawInputs): readonly NoInfer<Key>[] | undefined;
  /** Fields that the server can sort by, with its name for each. Any other is sorted here, once all is read. */
  sorts?: { [K in Key]?: Sort };
  /** Says that a row is not the live object, with a word such as "relic" or "replica". */
  notLiveAs?(row: Row): string | undefined;
  /** Shows all the rows to people in place of a table, for a short list with a shape of its own. */
  draw?(rows: Row[], display: Display, width: number): Line[];
  /** A filter of one choice, whose values are tabs in the terminal UI. */
  tabs?: keyof F & string;
  /** Makes it a calendar in the terminal UI. */
  days?: Days<Row>;
  /** Makes it a file browser in the terminal UI. */
  folders?: Folders<Row>;
}

export interface SummarySpec<Row, F extends Inputs, Key extends string> extends Described<Row, F, Key> {
  load(session: Session, filters: Values<F>): Promise<Row>;
}

/** What lists and summaries share, as the front ends see it. */
export interface ViewBase {
  summary: string;
  examples: readonly string[];
  access?: AccessRule;
  /** That of its resource, for explaining a refusal. */
  room?: Room;
  filters: Inputs;
  fields: Field[];
  sections: readonly Section[];
}

export interface ListView extends ViewBase {
  kind: 'list';
  list(
    session: Session,
    query: ListQuery<Record<string, unknown>>,
  ): AsyncIterable<Page<unknown>> | Promise<unknown[]>;
  columns: readonly string[];
  columnsFor?(filters: RawInputs): readonly string[] | undefined;
  sorts: Partial<Record<string, string>>;
  notLiveAs?(row: unknown): string | undefined;
  draw?(rows: unknown[], display: Display, width: number): Line[];
  tabs?: string;
  days?: Days;
  folders?: Folders;
  /** Set on a late list, which `resolveView` must turn into an ordinary one. */
  resolve?(session: Session, filters: Record<string, unknown>): Promise<ListView>;
}

export interface SummaryView extends ViewBase {
  kind: 'summary';
  load(session: Session, filters: Record<string, unknown>): Promise<unknown>;
  /** Why a part of what was loaded is missing, where that makes the command only partly done. */
  failure?(row: unknown): RsctlError | undefined;
  /** Set on a dashboard, whose row is then `PanelData`. */
  panels?: Panels;
}

/** A verb that only reads. */
export type View = ListView | SummaryView;

export const describedBy = <Row>(spec: Described<Row, Inputs, string>): ViewBase => ({
  summary: spec.summary,
  examples: spec.examples ?? [],
  access: spec.access,
  filters: spec.filters ?? {},
  fields: defineFields(spec.fields),
  sections: spec.sections ?? [],
});

/** A verb that prints rows. The first call takes the row type, so that the second can infer the rest. */
export const defineList =
  <Row>() =>
  <Key extends string, const F extends Inputs = Record<never, never>, Sort extends string = never>(
    spec: ListSpec<Row, F, Key, Sort>,
  ): ListView => ({ kind: 'list', sorts: {}, ...spec, ...describedBy(spec) });

/** A verb that prints one record, such as a dashboard or a set of settings. */
export const defineSummary =
  <Row>() =>
  <Key extends string, const F extends Inputs = Record<never, never>>(
    spec: SummarySpec<Row, F, Key>,
  ): SummaryView => ({ kind: 'summary', ...spec, ...describedBy(spec) });

export interface LateListSpec<F extends Inputs> extends Omit<
  Described<unknown, F, string>,
  'fields' | 'sections'
> {
  resolve(session: Session, filters: Values<F>): Promise<ListView>;
}

/** A list whose fields only the console knows, such as a report's rows. `resolve` gives the list for these filters. */
export function defineLateList<const F extends Inputs>(spec: LateListSpec<F>): ListView {
  const resolve = (session: Session, filters: unknown) => spec.resolve(session, filters as Values<F>);
  return {
    ...describedBy({ ...spec, fields: {} }),
    kind: 'list',
    columns: [],
    sorts: {},
    resolve,
    list: () => Promise.reject(new Error('A late list must be resolved before it is read')),
  };
}
