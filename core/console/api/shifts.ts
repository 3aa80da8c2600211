import { RsctlError } from '#core/base/errors';
import { stringifyJson } from '#core/base/json';
import type { CursorPage, Page } from './paging';
import { KeySet, keysOf } from './row-keys';

/** How often a list whose order changed is read again from its start. */
const MOST_REREADS = 3;

const shifted = () =>
  new RsctlError('partial', 'The list changed while it was being read, so rows may be missing.', {
    hint: 'Run it again, or narrow it with a filter.',
  });

const isSame = (a: unknown, b: unknown) => stringifyJson(a) === stringifyJson(b);

/**
 * Many cursors are positions. A row that goes from an earlier page then pulls an unread one behind the cursor, and
 * one that comes pushes a read one past it. Counts and repeats show both, and this fetches what was passed over.
 */
export class Shifts<Row> {
  /** Set where rows changed places, which only `reread` can mend. */
  isInDoubt = false;
  private hasShrunk = false;
  private hasIds = true;
  private readonly given = new KeySet();
  private readonly cursors: (string | undefined)[] = [];
  private largest = 0;
  private lastKey?: number;
  private previous?: Page<Row>;

  /** Without `fetchPage`, rows pass as they come, and a shift that may have lost one is an error. */
  constructor(private readonly fetchPage?: (cursor: string | undefined) => Promise<CursorPage<Row>>) {}

  /** The rows to give for the next page: those that slipped behind its cursor, then its own that are new. */
  async take(cursor: string | undefined, page: CursorPage<Row>): Promise<Row[]> {
    const { previous, fetchPage } = this;
    if (!previous && page.next === undefined) return page.rows;
    const growth = (page.total ?? NaN) - (previous?.total ?? NaN) || 0;
    const keys = this.hasIds ? keysOf(page.rows) : undefined;
    this.hasIds = keys !== undefined;
    this.hasShrunk ||= growth < 0;
    this.largest = Math.max(this.largest, page.total ?? 0);

    // Arrivals explain as many repeats as there were of them, and only of the rows that ended the page before.
    const lastRepeat = keys?.findLastIndex((key) => this.given.has(key)) ?? -1;
    const isOverlap = growth >= page.rows.length || keys?.[lastRepeat] === this.lastKey;
    this.isInDoubt ||= lastRepeat >= 0 && (lastRepeat >= growth || !isOverlap);
    this.lastKey = keys?.at(-1);

    let { rows } = page;
    if (!fetchPage) {
      if (this.isInDoubt || growth < 0) throw shifted();
      for (const key of keys ?? []) this.given.add(key);
    } else if (keys) {
      const slipped = growth < 0 ? await this.stepBack(page) : [];
      rows = [...slipped, ...this.fresh(rows, keys)];
      // Rows that went before they were read look like rows that were passed over, until a second read tells.
      this.isInDoubt ||= page.next === undefined && this.hasShrunk && this.given.size < this.largest;
    } else if (previous) rows = await this.withoutIds(previous, rows, growth);
    this.previous = page;
    this.cursors.push(cursor);
    return rows;
  }

  /** Reads from the start for the rows that were not given, until none can be missing. */
  async *reread(): AsyncGenerator<Page<Row>> {
    for (let round = 0; round < MOST_REREADS; round++) {
      const visited = new Set<string | undefined>();
      let cursor: string | undefined;
      let least = Infinity;
      let isSettled = true;
      do {
        if (cursor === '' || visited.has(cursor)) throw shifted();
        visited.add(cursor);
        const { rows: all, keys, total, next } = await this.readKeyed(cursor);
        const rows = this.fresh(all, keys);
        yield { rows, total, last: false };
        this.hasShrunk ||= total !== undefined && total < (this.previous?.total ?? 0);
        if (!this.hasShrunk && total !== undefined && this.given.size === total) return;
        // A live list always has something new on its first page.
        isSettled &&= cursor === undefined || rows.length === 0;
        least = Math.min(least, total ?? 0);
        cursor = next;
      } while (cursor !== undefined);
      if (isSettled && this.given.size >= least) return;
    }
    throw shifted();
  }

  private fresh(rows: Row[], keys: number[]): Row[] {
    return rows.filter((_, at) => this.given.add(keys[at] ?? 1));
  }

  private async readKeyed(cursor: string | undefined) {
    const page = await this.fetchPage?.(cursor);
    const keys = page && keysOf(page.rows);
    if (!page || !keys) throw shifted();
    return { ...page, keys };
  }

  /** Reads earlier pages again, back to one that starts with a row that was given. */
  private async stepBack({ total = 0 }: Page<Row>): Promise<Row[]> {
    let slipped: Row[] = [];
    const pages = [];
    for (const cursor of this.cursors.toReversed()) {
      const page = await this.readKeyed(cursor);
      pages.unshift(page);
      // A further change may have moved the missing rows again, or may hide the next one.
      this.isInDoubt ||= page.total !== total;
      if (page.keys[0] !== undefined && this.given.has(page.keys[0])) break;
    }
    for (const { rows, keys } of pages) slipped = slipped.concat(this.fresh(rows, keys));
    return slipped;
  }

  /** Equal rows may be twins here, so what counts is whether the page before still ends as it did. */
  private async withoutIds(previous: Page<Row>, rows: Row[], growth: number): Promise<Row[]> {
    const end = stringifyJson(previous.rows.at(-1));
    const overlap = rows.findIndex((row) => stringifyJson(row) === end) + 1;
    const isFromBefore = () => previous.rows.some((row) => isSame(row, rows[0]));
    if (growth === 0 && overlap === 0 && !isFromBefore()) return rows;
    const again = await this.fetchPage?.(this.cursors.at(-1));
    if (stringifyJson(again?.rows.at(-1)) === end) return rows;
    if (growth > 0 && isSame(rows.slice(0, growth), previous.rows.slice(-growth))) return rows.slice(growth);
    throw shifted();
  }
}
