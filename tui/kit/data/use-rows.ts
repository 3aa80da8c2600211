import { useEffect, useMemo } from 'react';
import { MAX_PAGE_SIZE, type Page } from '#core/console/api/paging';
import { readList, type ListOptions } from '#core/engine/read/listing';
import { itemOf } from '#core/engine/read/lookup';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { useKit } from '../context';
import { useObserved } from '../observable';
import { Reading, type Loaded } from './reading';
import { POLL, usePolling } from './use-polling';

const PAGE_SIZE = 100;
/** No further page is read once this many rows are held. */
export const MAX_ROWS = 200_000;

type Rows = Page<unknown>;

/** The rows of a list that have been asked for so far. */
class Feed {
  readonly reading: Reading<Rows>;
  private source?: { session: Session; pages: AsyncIterator<Rows>; pageSize: number };
  private isBusy = false;
  private held: () => Iterable<string> = () => [];

  constructor(
    session: Session,
    private readonly view: ListView,
    private readonly options: ListOptions,
  ) {
    this.reading = new Reading(session);
  }

  /** Reads as many rows again as there are now, and swaps them in at once. */
  readonly reload = (): Promise<void> => {
    const count = this.reading.state.get().value?.rows.length ?? 0;
    return this.start(Math.min(Math.max(count, PAGE_SIZE), MAX_PAGE_SIZE), Math.max(count, 1));
  };

  /** Asks for the next page. A reader that is after every row gets the largest pages that there are. */
  readonly more = (wantsAll = false): void => {
    const { value, error } = this.reading.state.get();
    if (!value || value.last || error || this.isBusy || value.rows.length >= MAX_ROWS) return;
    const wanted = value.rows.length + 1;
    const isSlow = wantsAll && this.source?.pageSize !== MAX_PAGE_SIZE;
    void (isSlow ? this.start(MAX_PAGE_SIZE, wanted) : this.extend(value, wanted));
  };

  /** New rows can push these ids past what was loaded, so a reload that misses one looks a page further. */
  readonly hold = (ids: () => Iterable<string>): void => {
    this.held = ids;
  };

  private start(pageSize: number, wanted: number): Promise<void> {
    const session = this.reading.restart();
    this.source = { session, pageSize, pages: readList(session, this.view, { ...this.options, pageSize }) };
    return this.extend(undefined, wanted);
  }

  private missesHeld({ rows }: Rows): boolean {
    const missing = new Set(this.held());
    missing.delete('');
    return (
      missing.size > 0 && !rows.some((row) => missing.delete(itemOf(this.view, row).id) && !missing.size)
    );
  }

  private async extend(loaded: Rows | undefined, wanted: number): Promise<void> {
    if (!this.source) return;
    const { session, pages } = this.source;
    const longer = async (all: Rows): Promise<Rows> => {
      const next = await pages.next();
      return next.done ? { ...all, last: true } : { ...next.value, rows: all.rows.concat(next.value.rows) };
    };
    this.isBusy = true;
    await this.reading.take(session, async () => {
      let all = loaded ?? { rows: [] };
      try {
        while (!all.last && all.rows.length < wanted) all = await longer(all);
        return !loaded && !all.last && this.missesHeld(all) ? await longer(all) : all;
      } finally {
        if (!session.signal.aborted) this.isBusy = false;
      }
    });
  }
}

export type LoadedRows = Loaded<Rows> & Pick<Feed, 'more' | 'hold'>;

/** A list, read a page at a time and kept fresh. Other `options` start from nothing, so keep them in `useMemo`. */
export function useRows(view: ListView, options: ListOptions): LoadedRows {
  const { session } = useKit();
  const feed = useMemo(() => new Feed(session, view, options), [session, view, options]);
  const state = useObserved(feed.reading.state);
  useEffect(() => feed.reading.stop, [feed]);
  usePolling(
    feed.reload,
    (state.value?.rows.length ?? 0) > MAX_PAGE_SIZE ? POLL.slow : POLL.normal,
    feed.reading.state,
  );
  return { ...state, more: feed.more, hold: feed.hold };
}
