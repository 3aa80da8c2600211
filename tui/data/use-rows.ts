import { useEffect, useMemo } from 'react';
import { MAX_PAGE_SIZE, type Page } from '#core/api/paging';
import { readList, type ListOptions } from '#core/engine/listing';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/session';
import { useApp } from '../context';
import { useStore } from '../store';
import { Reading, type Loaded } from './reading';
import { POLL, usePolling } from './use-polling';

const PAGE_SIZE = 100;

/** The rows of a list that have been asked for so far. */
class Feed {
  readonly reading: Reading<Page<unknown>>;
  private source?: { session: Session; pages: AsyncIterator<Page<unknown>> };
  private isBusy = false;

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
    const session = this.reading.restart();
    const pageSize = Math.min(Math.max(count, PAGE_SIZE), MAX_PAGE_SIZE);
    this.source = { session, pages: readList(session, this.view, { ...this.options, pageSize }) };
    return this.extend({ rows: [] }, Math.max(count, 1));
  };

  readonly more = (): void => {
    const { value, error } = this.reading.state.get();
    if (value && !value.last && !error && !this.isBusy) void this.extend(value, value.rows.length + 1);
  };

  private async extend(start: Page<unknown>, wanted: number): Promise<void> {
    if (!this.source) return;
    const { session, pages } = this.source;
    this.isBusy = true;
    await this.reading.take(session, async () => {
      let all = start;
      try {
        while (!all.last && all.rows.length < wanted) {
          const next = await pages.next();
          all = next.done
            ? { ...all, last: true }
            : { ...next.value, rows: all.rows.concat(next.value.rows) };
        }
        return all;
      } finally {
        if (!session.signal.aborted) this.isBusy = false;
      }
    });
  }
}

/** A list, read a page at a time and kept fresh. Other `options` start from nothing, so keep them in `useMemo`. */
export function useRows(view: ListView, options: ListOptions): Loaded<Page<unknown>> & { more: () => void } {
  const { session } = useApp();
  const feed = useMemo(() => new Feed(session, view, options), [session, view, options]);
  const state = useStore(feed.reading.state);
  useEffect(() => feed.reading.stop, [feed]);
  usePolling(
    feed.reload,
    (state.value?.rows.length ?? 0) > MAX_PAGE_SIZE ? POLL.slow : POLL.normal,
    feed.reading.state,
  );
  return { ...state, more: feed.more };
}
