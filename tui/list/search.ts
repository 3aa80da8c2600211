import { textOf } from '#core/format/lines';
import { cellsOf, type TableSource } from '#core/engine/show/table';
import type { RawInputs } from '#core/model/input';
import type { View } from '#core/model/view';

const SEARCH_FILTERS = ['name', 'search'];

const isInverse = (search: string) => search.startsWith('!');

/** The filter that lets the console do this search. It has none for an inverse one. */
export function serverFilterFor(view: View, filters: RawInputs | undefined, search: string) {
  if (!search || isInverse(search) || view.kind !== 'list' || view.resolve) return undefined;
  return SEARCH_FILTERS.find((key) => view.filters[key]?.type === 'text' && !filters?.[key]);
}

/** What the console is asked for. */
export function withSearch(view: View, filters: RawInputs | undefined, search: string) {
  const key = serverFilterFor(view, filters, search);
  return key ? { ...filters, [key]: search } : filters;
}

/** Undoes `withSearch`. */
export function withoutSearch(filters: RawInputs | undefined, search: string | undefined) {
  const key = search && SEARCH_FILTERS.find((known) => filters?.[known] === search);
  return key ? Object.fromEntries(Object.entries(filters ?? {}).filter(([other]) => other !== key)) : filters;
}

const fold = (text: string) => text.normalize('NFKC').toLowerCase();

/** Whether a row passes a search that is done here: one of its cells holds the text, or after `!` none does. */
export function matcherFor(source: TableSource, search: string): ((row: unknown) => boolean) | undefined {
  const needle = fold(search.replace(/^!\s*/, ''));
  if (!needle) return undefined;
  return (row) =>
    cellsOf(source, row).some((cell) => fold(textOf(cell)).includes(needle)) !== isInverse(search);
}
