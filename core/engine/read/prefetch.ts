import { asSeen } from '#core/base/choose';
import { groupBy, mapLimited } from '#core/base/collections';
import { isUuid } from '#core/base/ids';
import type { Session } from '#core/console/session';
import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { itemOf, type Known } from './lookup';

const AT_ONCE = 500;
/** Fewer are found as quickly one by one. */
const FEWEST = 4;

const inBatches = (texts: string[]) =>
  Array.from({ length: Math.ceil(texts.length / AT_ONCE) }, (_, at) =>
    texts.slice(at * AT_ONCE, (at + 1) * AT_ONCE),
  );

/** Fetches the rows that many names and ids stand for in few requests, where the resource can. */
export async function prefetch(
  session: Session,
  resource: Resource,
  given: readonly string[],
): Promise<Known | undefined> {
  const { getMany, findMany, fits, rows } = resource;
  if (given.length < FEWEST) return undefined;
  const texts = [...new Set(given.map((text) => text.trim()))].filter(
    (text) => text && !/^https?:\/\//i.test(text),
  );
  const ids = texts.filter(isUuid).map((id) => id.toLowerCase());
  const names = texts.filter((text) => !isUuid(text));
  const forms = [...new Set(names.flatMap((name) => [name, asSeen(name), asSeen(name).normalize('NFD')]))];
  const itemsOf = (found: unknown[] | undefined): Item[] => (found ?? []).map((row) => itemOf(rows, row));
  const [byId, named] = await Promise.all([
    mapLimited(getMany ? inBatches(ids) : [], 2, async (batch) => itemsOf(await getMany?.(session, batch))),
    fits && names.length >= FEWEST ? findMany?.(session, inBatches(forms)) : undefined,
  ]);
  return {
    byId: new Map(byId.flat().map((item) => [item.id, item])),
    byName: groupBy(itemsOf(named), ({ name }) => asSeen(name)),
  };
}
