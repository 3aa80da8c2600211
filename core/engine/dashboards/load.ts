import { allRows, MAX_PAGE_SIZE, type Page } from '#core/console/api/paging';
import { readList } from '../read/listing';
import { isKind, type RsctlError } from '#core/base/errors';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import type { Count, ListLink, Once, PanelData, Panels, Series, TopRows } from '#core/model/panel';

const TOP_ROWS = 5;

export interface PanelOptions {
  /** The most rows of each table. */
  rows?: number;
  withTrends?: boolean;
  /** Hears of all that is known so far, each time a part arrives. */
  onPart?: (data: PanelData) => void;
}

export const noPanelData = (): PanelData => ({ figures: {}, tables: {}, errors: {}, trends: {} });

export function viewOf({ resource, verb = 'list' }: ListLink): ListView {
  const view = resource.views[verb];
  if (view?.kind !== 'list') throw new Error(`${resource.name} ${verb} is not a list`);
  return view;
}

/** The first rows and the total. Only a list that states no total is read to its end, in larger pages. */
async function readTop(
  session: Session,
  link: ListLink,
  most: number,
  pageSize = Math.max(1, most),
): Promise<Page<unknown>> {
  const { filters, sort } = link;
  // A mere count shows no field, which spares some lists a second request.
  const fields = most === 0 ? [] : undefined;
  let rows: unknown[] = [];
  let count = 0;
  for await (const page of readList(session, viewOf(link), { filters, sort, fields, pageSize })) {
    rows = [...rows, ...page.rows.slice(0, most)].slice(0, most);
    count += page.rows.length;
    if (page.last !== false) continue;
    if (page.total !== undefined && rows.length === most) return { rows, total: page.total };
    if (pageSize < MAX_PAGE_SIZE) return readTop(session, link, most, MAX_PAGE_SIZE);
  }
  return { rows, total: count };
}

async function readOrdered(session: Session, table: TopRows, most: number): Promise<Page<unknown>> {
  const rows = await allRows(readList(session, viewOf(table.opens), { filters: table.opens.filters }));
  return { rows: (table.order?.(rows) ?? rows).slice(0, most), total: rows.length };
}

const keyOf = ({ resource, verb, filters }: ListLink) => JSON.stringify([resource.name, verb, filters]);

/** A failure that leaves the other parts worth showing. Any other is thrown again. */
function partFailure(error: unknown): RsctlError {
  if (isKind(error, 'failed', 'forbidden', 'not-found', 'unreachable', 'partial')) return error;
  throw error;
}

/** Reads all panels at once. It only throws where none could be read. */
export async function loadPanels(
  session: Session,
  { figures, tables = {}, refuses }: Panels,
  { rows = TOP_ROWS, withTrends, onPart }: PanelOptions = {},
): Promise<PanelData> {
  const refusal = await refuses?.(session);
  if (refusal) throw refusal;

  const started = new Map<unknown, Promise<unknown>>();
  const shared = <T>(key: unknown, start: () => Promise<T>) => {
    if (!started.has(key)) started.set(key, start());
    return started.get(key) as Promise<T>;
  };
  const once: Once = (load) => shared(load, () => load(session));
  const top = (table: TopRows) =>
    shared(table, () =>
      table.order ? readOrdered(session, table, rows) : readTop(session, table.opens, rows),
    );
  // A figure takes its count from the table of the same rows, so the two cannot disagree.
  const count: Count = async (link) => {
    const table = Object.values(tables).find(({ opens }) => keyOf(opens) === keyOf(link));
    return (await (table ? top(table) : shared(keyOf(link), () => readTop(session, link, 0)))).total;
  };

  let data = noPanelData();
  const record = <Part extends keyof PanelData>(part: Part, key: string, value: PanelData[Part][string]) => {
    data = { ...data, [part]: { ...data[part], [key]: value } };
    onPart?.(data);
  };
  const attempt = (key: string, read: () => Promise<void>) =>
    read().catch((error: unknown) => record('errors', key, partFailure(error)));
  const addTrend = async (key: string, read: () => Promise<Series[]>) => {
    if (!withTrends) return;
    const trend = await read().then(
      (series) => ({ series }),
      (error: unknown) => ({ error: partFailure(error) }),
    );
    record('trends', key, trend);
  };

  const attempts = [
    ...Object.entries(figures).map(([key, { load, opens, trend }]) =>
      attempt(key, async () => {
        record('figures', key, await (load ? load(session, once, count) : opens && count(opens)));
        if (trend) await addTrend(key, async () => [await trend.load(session, once)]);
      }),
    ),
    ...Object.entries(tables).map(([key, table]) =>
      attempt(key, async () => {
        const { trend } = table;
        const page = await top(table);
        record('tables', key, page);
        if (trend && page.rows.length > 0) await addTrend(key, () => trend.load(session, page.rows));
      }),
    ),
  ];
  await Promise.all(attempts);
  const errors = Object.values(data.errors);
  if (errors[0] && errors.length === attempts.length) throw errors[0];
  return data;
}
