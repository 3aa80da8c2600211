import { explainRefusal } from '#core/access/refusal';
import { isNumber } from '#core/base/json';
import { allRows, MAX_PAGE_SIZE, type Page } from '#core/console/api/paging';
import { usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { foldSpelling } from '#core/base/text';
import { valueOf, type Field } from '#core/model/field';
import type { Value } from '#core/base/json';
import type { RawInputs } from '#core/model/input';
import type { ListView, SummaryView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { listOf, type Resource } from '#core/model/resource';
import { resolveInputs } from './inputs';

export interface ListOptions {
  filters?: RawInputs;
  /** A field's key; `-key` or `key:desc` for descending. */
  sort?: string;
  limit?: number;
  /** Smaller pages, fetched only when asked for. Without it, pages are large and read ahead. */
  pageSize?: number;
  /** The keys that will be shown. Defaults to all. */
  fields?: readonly string[];
  /** Filters that are resolved already, such as the rows of a file. */
  known?: Record<string, unknown>;
}

export function findField(fields: readonly Field[], key: string): Field {
  const field = fields.find((known) => foldSpelling(known.key) === foldSpelling(key));
  if (field) return field;
  const keys = fields.map((known) => known.key);
  throw usageError(`There is no field "${key}".`, `${didYouMean(key, keys)}Use one of: ${keys.join(', ')}.`);
}

export const listFields = (view: { fields: Field[] }) => view.fields.filter((field) => !field.detail);

export function parseSort(view: ListView, text: string) {
  const [, minus, key = '', direction] = /^(-)?(.*?)(?::(asc|desc))?$/is.exec(text.trim()) ?? [];
  const descending = Boolean(minus) || direction?.toLowerCase() === 'desc';
  return { field: findField(listFields(view), key), descending };
}

export function sortRows(rows: unknown[], field: Field, descending: boolean): unknown[] {
  const collator = new Intl.Collator('en', { numeric: true });
  const text = (value: Value) => (typeof value === 'string' ? value : JSON.stringify(value));
  const compare = (a: Value, b: Value) =>
    isNumber(a) && isNumber(b) ? a - b : collator.compare(text(a), text(b));
  const keyed = rows.map((row) => ({ row, key: valueOf(field, row) }));
  // Rows without a value go last in either direction.
  keyed.sort(({ key: a }, { key: b }) =>
    a === null || b === null
      ? Number(a === null) - Number(b === null)
      : compare(a, b) * (descending ? -1 : 1),
  );
  return keyed.map(({ row }) => row);
}

const onePage = (rows: unknown[]): Page<unknown> => ({ rows, total: rows.length, last: true });

/** Calls a view's own `list` with filters that are already resolved. */
export async function* pagesOf(session: Session, view: ListView, query: Parameters<ListView['list']>[1]) {
  const source = view.list(session, query);
  try {
    if (Symbol.asyncIterator in source) yield* source;
    else yield onePage(await source);
  } catch (error) {
    throw await explainRefusal(session, view.access, error, view.room);
  }
}

/** The rows of a list, a page at a time. `last` is false on the final page where `limit` cut the list short. */
export async function* readList(
  session: Session,
  view: ListView,
  options: ListOptions = {},
): AsyncGenerator<Page<unknown>> {
  const sort = options.sort === undefined ? undefined : parseSort(view, options.sort);
  const sortBy = sort && view.sorts[sort.field.key];
  const sortsHere = sort && !sortBy ? sort : undefined;
  const { limit = Infinity, fields } = options;
  const wanted = sortsHere ? Infinity : Math.min(limit, options.pageSize ?? Infinity);
  const api = session.api.with({ pageSize: Math.min(wanted, MAX_PAGE_SIZE), readAhead: wanted === Infinity });

  const pages = pagesOf({ ...session, api }, view, {
    filters: await resolveInputs(session, view.filters, options.filters ?? {}, options.known),
    sortBy,
    sortOrder: sort && sortBy ? (sort.descending ? 'DESC' : 'ASC') : undefined,
    wants: (...keys) => keys.some((key) => !fields || fields.includes(key) || key === sortsHere?.field.key),
    singlesOut: (key) =>
      key === sortsHere?.field.key || (!!fields?.includes(key) && fields.length < listFields(view).length),
  });
  const ordered = sortsHere
    ? [onePage(sortRows(await allRows(pages), sortsHere.field, sortsHere.descending))]
    : pages;

  let left = limit;
  for await (const page of ordered) {
    yield page.rows.length > left ? { ...page, rows: page.rows.slice(0, left), last: false } : page;
    left -= page.rows.length;
    if (left <= 0) return;
  }
}

/** Every row of a noun's own list, with its default filters. */
export async function readAll<Row>(session: Session, resource: Resource): Promise<Row[]> {
  const view = listOf(resource);
  if (!view) throw new Error(`${resource.name} has no list`);
  return (await allRows(readList(session, view))) as Row[];
}

export async function readSummary(
  session: Session,
  view: SummaryView,
  filters: RawInputs = {},
): Promise<unknown> {
  const values = await resolveInputs(session, view.filters, filters);
  try {
    return await view.load(session, values);
  } catch (error) {
    throw await explainRefusal(session, view.access, error, view.room);
  }
}

/** The view with its fields, where those are only known at run time. It has its filters built in. */
export async function resolveView(
  session: Session,
  view: ListView,
  filters: RawInputs = {},
): Promise<ListView> {
  if (!view.resolve) return view;
  try {
    return await view.resolve(session, await resolveInputs(session, view.filters, filters));
  } catch (error) {
    throw await explainRefusal(session, view.access, error, view.room);
  }
}
