import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { Shifts } from './shifts';

/** The largest page that the console serves. */
export const MAX_PAGE_SIZE = 1000;

export interface Page<Row> {
  rows: Row[];
  /** How many rows the whole list has, where the console says. */
  total?: number;
  /** True where no page follows. */
  last?: boolean;
}

export interface CursorPage<Row> extends Page<Row> {
  /** The cursor of the next page; undefined on the last. */
  next?: string;
}

export function readConnection<Row>(connection: unknown, root: string): CursorPage<Row> {
  if (!isRecord(connection) || !Array.isArray(connection.nodes)) {
    throw new RsctlError('failed', `The console sent a page of ${root} without data.`);
  }
  const { endCursor, hasNextPage } = isRecord(connection.pageInfo) ? connection.pageInfo : {};
  return {
    rows: connection.nodes as Row[],
    total: typeof connection.count === 'number' ? connection.count : undefined,
    next: hasNextPage === true ? (typeof endCursor === 'string' ? endCursor : '') : undefined,
  };
}

export interface Following {
  /** Fetch the next page while this one is being used. */
  readAhead?: boolean;
  /** Ask for each page once and give it as it came. A list that shifts then fails, rather than being mended. */
  verbatim?: boolean;
  /** Hears of a list that held still, yet had fewer rows than its own count. */
  onShort?: (count: number, total: number) => void;
}

/** Follows cursors to the end, giving each row once even where rows come, go or move meanwhile. */
export async function* followCursors<Row>(
  fetchPage: (cursor: string | undefined) => Promise<CursorPage<Row>>,
  { readAhead, verbatim, onShort }: Following = {},
): AsyncGenerator<Page<Row>> {
  const seen = new Set<string>(['']);
  const totals = new Set<number | undefined>();
  let [count, lost] = [0, 0];
  const read = async (cursor: string | undefined) => {
    const page = await fetchPage(cursor);
    const rows = page.rows.filter((row) => row != null);
    return { ...page, rows, withheld: page.rows.length - rows.length };
  };
  const shifts = new Shifts<Row>(verbatim ? undefined : read);
  let cursor: string | undefined;
  let pending = read(cursor);
  for (;;) {
    const page = await pending;
    const { total, next } = page;
    const stuck = next !== undefined && seen.has(next);
    const early = readAhead && next !== undefined && !stuck ? read(next) : undefined;
    // The reader may stop before it asks for that page.
    early?.catch(() => {});
    lost += page.withheld;
    count += page.rows.length;
    totals.add(total);
    const isShort = next === undefined && totals.size === 1 && count + lost < (total ?? 0);
    if (isShort) onShort?.(count, total ?? 0);
    // A cursor that comes round again brings rows that were already given.
    if (!stuck || next === '') {
      const rows = await shifts.take(cursor, page);
      yield { rows, total, last: next === undefined && lost === 0 && !shifts.isInDoubt };
    }
    if (stuck)
      throw new RsctlError('failed', 'The console has more rows, but gave no new cursor to reach them.');
    if (next === undefined) break;
    seen.add(next);
    cursor = next;
    pending = early ?? read(next);
  }
  if (lost > 0) throw new RsctlError('partial', `The console withheld ${lost} of the rows.`);
  if (!shifts.isInDoubt) return;
  let total: number | undefined;
  for await (const page of shifts.reread()) {
    total = page.total;
    if (page.rows.length > 0) yield page;
  }
  yield { rows: [], total, last: true };
}

/** `atOnce` is how many pages may be under conversion. They still come in order, each as soon as it is ready. */
export async function* mapPages<From, To>(
  pages: AsyncIterable<Page<From>>,
  convert: (rows: From[]) => To[] | Promise<To[]>,
  atOnce = 1,
): AsyncGenerator<Page<To>> {
  if (atOnce === 1) {
    for await (const page of pages) yield { ...page, rows: await convert(page.rows) };
    return;
  }
  const source = pages[Symbol.asyncIterator]();
  function start(): Promise<Page<To> | undefined> {
    const converted = source
      .next()
      .then(async (next) =>
        next.done ? undefined : { ...next.value, rows: await convert(next.value.rows) },
      );
    // The reader may stop before it asks for that page.
    converted.catch(() => {});
    return converted;
  }
  // The first alone, so that a reader who wants no more has cost no more.
  const queue = [start()];
  for (let page; (page = await queue.shift());) {
    yield page;
    while (queue.length < atOnce) queue.push(start());
  }
}

export async function allRows<Row>(pages: AsyncIterable<Page<Row>>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of pages) for (const row of page.rows) rows.push(row);
  return rows;
}

/** Rows that were worked out whole, a page at a time, so that their text is never all held at once. */
export async function* inPages<Row>(work: Promise<Row[]>): AsyncGenerator<Page<Row>> {
  const rows = await work;
  const total = rows.length;
  do yield { rows: rows.splice(0, MAX_PAGE_SIZE), total, last: rows.length === 0 };
  while (rows.length > 0);
}
