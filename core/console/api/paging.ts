import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';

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

/** Follows cursors to the end. With `readAhead`, the next page is fetched while this one is being used. */
export async function* followCursors<Row>(
  fetchPage: (cursor: string | undefined) => Promise<CursorPage<Row>>,
  readAhead = false,
): AsyncGenerator<Page<Row>> {
  const seen = new Set<string>(['']);
  let lost = 0;
  let pending = fetchPage(undefined);
  for (;;) {
    const { rows, total, next } = await pending;
    const stuck = next !== undefined && seen.has(next);
    const early = readAhead && next !== undefined && !stuck ? fetchPage(next) : undefined;
    // The reader may stop before it asks for that page.
    early?.catch(() => {});
    const whole = rows.filter((row) => row != null);
    lost += rows.length - whole.length;
    // A cursor that comes round again brings rows that were already given.
    if (!stuck || next === '') yield { rows: whole, total, last: next === undefined && lost === 0 };
    if (stuck)
      throw new RsctlError('failed', 'The console has more rows, but gave no new cursor to reach them.');
    if (next === undefined) break;
    seen.add(next);
    pending = early ?? fetchPage(next);
  }
  if (lost > 0) throw new RsctlError('partial', `The console withheld ${lost} of the rows.`);
}

export async function* mapPages<From, To>(
  pages: AsyncIterable<Page<From>>,
  convert: (rows: From[]) => To[] | Promise<To[]>,
): AsyncGenerator<Page<To>> {
  for await (const page of pages) yield { ...page, rows: await convert(page.rows) };
}

export async function allRows<Row>(pages: AsyncIterable<Page<Row>>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of pages) for (const row of page.rows) rows.push(row);
  return rows;
}
