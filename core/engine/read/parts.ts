import { sum } from '#core/base/collections';
import { isKind } from '#core/base/errors';
import { MAX_PAGE_SIZE, type Page } from '#core/console/api/paging';

/** Below this, finding the parts costs more than it saves. */
const FEWEST_ROWS = 4 * MAX_PAGE_SIZE;

const PAGES_AHEAD = 3;

type Compare = (a: string, b: string) => number;

const byCodes: Compare = (a, b) => (a < b ? -1 : Number(a > b));

/** The API does not say how it orders text. One of these must fit all that it has sent so far. */
const collations = (): Compare[] => [
  (a, b) => byCodes(a.toLowerCase(), b.toLowerCase()),
  byCodes,
  new Intl.Collator('en').compare,
  new Intl.Collator('en', { ignorePunctuation: true }).compare,
];

export interface Partition<Row> {
  whole: AsyncIterable<Page<Row>>;
  /** Lists in the same order, which share no row and should hold all between them. */
  parts(): Promise<AsyncIterable<Page<Row>>[]>;
  /** The text that they are sorted by. */
  textOf(row: Row): string;
  idOf(row: Row): unknown;
  isDescending: boolean;
}

interface Reader<Row> {
  pages: AsyncIterator<Page<Row>, void>;
  page: Page<Row>;
  at: number;
}

async function open<Row>(list: AsyncIterable<Page<Row>>): Promise<Reader<Row>> {
  const pages = list[Symbol.asyncIterator]() as AsyncIterator<Page<Row>, void>;
  return { pages, page: (await pages.next()).value ?? { rows: [] }, at: 0 };
}

/** Names often follow their cluster, so that one part is merged while the others wait. They read on meanwhile. */
async function readOn<Row>(readers: Reader<Row>[]): Promise<() => void> {
  const { Readable } = await import('node:stream');
  const streams = readers.map((reader) => {
    const { pages } = reader;
    const stream = Readable.from({ [Symbol.asyncIterator]: () => pages }, { highWaterMark: PAGES_AHEAD });
    // A failure is thrown to whoever reads on, which may be much later.
    stream.on('error', () => {}).read(0);
    reader.pages = stream[Symbol.asyncIterator]() as Reader<Row>['pages'];
    return stream;
  });
  return () => streams.forEach((stream) => stream.destroy());
}

async function* merged<Row>(
  readers: Reader<Row>[],
  compare: (a: Row, b: Row) => number,
): AsyncGenerator<Row[]> {
  const headOf = ({ page, at }: Reader<Row>) => page.rows[at] as Row;
  let rows: Row[] = [];
  for (let open = readers; ;) {
    for (const reader of open) {
      while (reader.at === reader.page.rows.length && open.includes(reader)) {
        const { value } = await reader.pages.next();
        if (value) Object.assign(reader, { page: value, at: 0 });
        else open = open.filter((other) => other !== reader);
      }
    }
    if (open.length === 0) {
      yield rows;
      return;
    }
    const least = open.reduce((best, reader) => (compare(headOf(reader), headOf(best)) < 0 ? reader : best));
    rows.push(headOf(least));
    least.at++;
    if (rows.length === MAX_PAGE_SIZE) {
      yield rows;
      rows = [];
    }
  }
}

/**
 * Reads a long list as parts side by side, each by its own cursors, and merges them into the order of the whole. Where
 * the parts do not add up, or the order is not one that we can repeat, it is read as one list.
 */
export async function* inParts<Row>(partition: Partition<Row>): AsyncGenerator<Page<Row>> {
  const { textOf, idOf, isDescending } = partition;
  const { pages, page: first } = await open(partition.whole);
  const { total = 0 } = first;
  const opening =
    total >= FEWEST_ROWS && !first.last
      ? partition.parts().then((parts) => Promise.all(parts.map(open)))
      : undefined;
  opening?.catch(() => {});
  yield first;
  const readers =
    (await opening?.catch((error: unknown) => {
      if (isKind(error, 'interrupted', 'auth')) throw error;
    })) ?? [];
  const samples = [first, ...readers.map(({ page }) => page)].map(({ rows }) => rows.map(textOf));
  const sign = isDescending ? -1 : 1;
  const fits = (compare: Compare) =>
    samples.every((texts) =>
      texts.every((text, at) => at === 0 || sign * compare(texts[at - 1] ?? '', text) <= 0),
    );
  const collation =
    readers.length > 1 && sum(readers.map(({ page }) => page.total)) === total && collations().find(fits);
  if (!collation) return yield* { [Symbol.asyncIterator]: () => pages };

  const given = new Set(first.rows.map(idOf));
  const stopReading = await readOn(readers);
  try {
    for await (const rows of merged(readers, (a, b) => sign * collation(textOf(a), textOf(b))))
      yield { rows: rows.filter((row) => !given.delete(idOf(row))), total };
  } finally {
    stopReading();
  }
  yield { rows: [], total, last: true };
}
