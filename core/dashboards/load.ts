import type { Page } from '../api/paging';
import { readList } from '../engine/listing';
import { isKind } from '../errors';
import type { ListView } from '../model/view';
import type { Session } from '../session';
import type { ListLink, Once, PanelData, Panels } from './panel';

const TOP_ROWS = 5;
const PAGE_SIZE = 50;

export function viewOf({ resource, verb = 'list' }: ListLink): ListView {
  const view = resource.views[verb];
  if (view?.kind !== 'list') throw new Error(`${resource.name} ${verb} is not a list`);
  return view;
}

/** The first rows and the total. Only a list that states no total is read to its end. */
async function readTop(session: Session, link: ListLink): Promise<Page<unknown>> {
  const { filters, sort } = link;
  let rows: unknown[] = [];
  let count = 0;
  for await (const page of readList(session, viewOf(link), { filters, sort, pageSize: PAGE_SIZE })) {
    rows = [...rows, ...page.rows.slice(0, TOP_ROWS)].slice(0, TOP_ROWS);
    count += page.rows.length;
    if (page.total !== undefined && page.last === false && rows.length === TOP_ROWS)
      return { rows, total: page.total };
  }
  return { rows, total: count };
}

/** Reads all panels at once. It only throws where none could be read. */
export async function loadPanels(session: Session, { figures, tables = {} }: Panels): Promise<PanelData> {
  const started = new Map<unknown, Promise<unknown>>();
  const shared = <T>(key: unknown, start: () => Promise<T>) => {
    if (!started.has(key)) started.set(key, start());
    return started.get(key) as Promise<T>;
  };
  const once: Once = (load) => shared(load, () => load(session));
  const top = (link: ListLink) =>
    shared(JSON.stringify({ ...link, resource: link.resource.name }), () => readTop(session, link));

  const data: PanelData = { figures: {}, tables: {}, errors: {} };
  const attempt = async <T>(key: string, into: Record<string, T>, read: () => Promise<T>) => {
    try {
      into[key] = await read();
    } catch (error) {
      if (!isKind(error, 'failed', 'forbidden', 'not-found', 'unreachable', 'partial')) throw error;
      data.errors[key] = error;
    }
  };
  const attempts = [
    ...Object.entries(figures).map(([key, { load, opens }]) =>
      attempt(key, data.figures, async () =>
        load ? load(session, once) : opens && (await top(opens)).total,
      ),
    ),
    ...Object.entries(tables).map(([key, { opens }]) => attempt(key, data.tables, () => top(opens))),
  ];
  await Promise.all(attempts);
  const errors = Object.values(data.errors);
  if (errors[0] && errors.length === attempts.length) throw errors[0];
  return data;
}
