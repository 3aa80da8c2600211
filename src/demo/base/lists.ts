import { iso } from '#core/base/clock';
import { invalid, unsupported } from './errors';

const DEFAULT_PAGE = 50;
const LARGEST_PAGE = 1000;

export interface PageArguments {
  first?: number | null;
  after?: string | null;
}

export interface SortArguments {
  sortBy?: string | null;
  sortOrder?: string | null;
}

export type ListArguments = PageArguments & SortArguments;

const cursorAt = (index: number) => Buffer.from(`cursor:int:${index}`).toString('base64');

function indexAt(cursor: string): number {
  const index = /^cursor:int:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
  if (index === undefined) throw invalid(`"${cursor}" is not a cursor`);
  return Number(index);
}

/** One page of `rows`. Only that page's rows go through `view`. */
export function connection<Row>(
  rows: readonly Row[],
  { first, after }: PageArguments,
  view: (row: Row) => unknown = (row) => row,
) {
  if (first != null && first < 0) throw invalid('first must not be negative');
  const start = after ? indexAt(after) + 1 : 0;
  const page = rows.slice(start, start + Math.min(first ?? DEFAULT_PAGE, LARGEST_PAGE));
  const end = start + page.length;
  return {
    count: rows.length,
    nodes: () => page.map((row) => view(row)),
    edges: () => page.map((row, index) => ({ cursor: cursorAt(start + index), node: view(row) })),
    pageInfo: {
      startCursor: page.length > 0 ? cursorAt(start) : '',
      endCursor: page.length > 0 ? cursorAt(end - 1) : '',
      hasNextPage: end < rows.length,
      hasPreviousPage: start > 0,
    },
  };
}

export type SortKeys<Row> = Record<string, (row: Row) => string | number | null | undefined>;

/** Sorts by the key that `sortBy` names, or else by the first. Case is ignored, and rows without a value go last. */
export function sorted<Row>(
  rows: Iterable<Row>,
  { sortBy, sortOrder }: SortArguments,
  keys: SortKeys<NoInfer<Row>>,
  defaultOrder: 'ASC' | 'DESC' = 'ASC',
): Row[] {
  const keyOf = sortBy ? keys[sortBy] : Object.values(keys)[0];
  if (!keyOf) throw unsupported(`sorting by ${sortBy}`);
  const sign = (sortOrder ?? defaultOrder).toUpperCase() === 'DESC' ? -1 : 1;
  const keyed = Array.from(rows, (row) => {
    const key = keyOf(row);
    return { row, key: typeof key === 'string' ? key.toLowerCase() : key };
  });
  keyed.sort(({ key: a }, { key: b }) =>
    a == null || b == null ? Number(a == null) - Number(b == null) : a < b ? -sign : a > b ? sign : 0,
  );
  return keyed.map(({ row }) => row);
}

/** A test for each key of a filter. Annotate the value with what the schema promises. */
export type Tests<Row> = Record<string, (row: Row, value: never) => unknown>;

/** A filter input object, or a list of `{ field, ... }` entries, whose test is given the whole entry. */
export type Filter = Record<string, unknown> | { field?: string | null }[] | null | undefined;

/** The rows that pass every test. As in the API, null and an empty list do not filter. */
export function filtered<Row>(rows: Iterable<Row>, filter: Filter, tests: Tests<NoInfer<Row>>): Row[] {
  const entries: [string, unknown][] = Array.isArray(filter)
    ? filter.map((entry) => [entry.field ?? '', entry])
    : Object.entries(filter ?? {});
  return entries
    .filter(([, value]) => value != null && !(Array.isArray(value) && value.length === 0))
    .reduce((kept, [key, value]) => {
      const test = tests[key];
      if (!test) throw unsupported(`filtering by ${key}`);
      return kept.filter((row) => test(row, value as never));
    }, Array.from(rows));
}

/** The test for a filter that lists the values to keep. */
export const oneOf =
  <Row>(valueOf: (row: Row) => unknown) =>
  (row: Row, wanted: unknown) =>
    Array.isArray(wanted) ? wanted.includes(valueOf(row)) : wanted === valueOf(row);

export const contains = (text: string | null | undefined, part: string) =>
  (text ?? '').toLowerCase().includes(part.toLowerCase());

export const isoOrNull = (time: number | null | undefined) => (time == null ? null : iso(time));
