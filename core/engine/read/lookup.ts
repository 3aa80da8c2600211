import { isNumber } from '#core/base/json';
import { allRows } from '#core/console/api/paging';
import { ambiguousError, asSeen, notFoundError, withName } from '#core/base/choose';
import { uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { isUuid } from '#core/base/ids';
import { recordOf, valueOf, type Field } from '#core/model/field';
import type { Inputs, Item, RawInputs } from '#core/model/input';
import { listOf, scopeInputsOf, type Resource } from '#core/model/resource';
import type { Session } from '#core/console/session';
import { resolveInputs } from './inputs';
import { pagesOf } from './listing';

/** Rows that were fetched ahead. Those under a name are all that bear it. */
export interface Known {
  byId: Map<string, Item>;
  byName: Map<string, Item[]>;
}

export interface LookupOptions {
  known?: Known;
  /** Values for the resource's `narrowBy` filters. */
  scope?: RawInputs;
  /** The same, where they have been resolved already. */
  filters?: Record<string, unknown>;
  /** A change is about to be made, so a relic or replica has to be asked for by id. */
  forChange?: boolean;
  /** Fetch the fields that only `get` has, even when the target was a name. */
  detailed?: boolean;
}

function textAt(fields: readonly Field[], key: string, row: unknown): string | undefined {
  const field = fields.find((known) => known.key === key);
  const value = field && valueOf(field, row);
  return typeof value === 'string' || isNumber(value) ? String(value) : undefined;
}

export function itemOf(view: { fields: Field[] } | undefined, row: unknown): Item {
  const id = textAt(view?.fields ?? [], 'id', row) ?? '';
  return { id, name: textAt(view?.fields ?? [], 'name', row) ?? id, row };
}

/** The fields that tell this row from others of its name. */
export function distinguishingFields({ rows, distinguishBy }: Resource): Field[] {
  const keys =
    distinguishBy ?? rows?.columns.filter((key) => key !== 'name' && key !== 'id').slice(0, 2) ?? [];
  return keys.flatMap((key) => rows?.fields.find((field) => field.key === key) ?? []);
}

function candidatesOf(resource: Resource, items: Item[]) {
  return items.map(({ id, name, row }) => {
    const state = resource.rows?.notLiveAs?.(row);
    return { name, ...recordOf(distinguishingFields(resource), row), ...(state && { state }), id };
  });
}

async function listAll(session: Session, resource: Resource, scope: Record<string, unknown>, name?: string) {
  const view = listOf(resource);
  if (!view) return [];
  const defaulted: Inputs = Object.fromEntries(
    Object.entries(view.filters).filter(([, input]) => input.default),
  );
  const filters = { ...(await resolveInputs(session, defaulted, {})), ...scope };
  // A list may default to the past day, but an older row still has its name and id.
  if (view.filters.since?.type === 'time') filters.since = 0;
  if (view.filters.name?.type === 'text') filters.name = name;
  return allRows(pagesOf(session, view, { filters, wants: () => true }));
}

function choose(
  session: Session,
  resource: Resource,
  name: string,
  matches: Item[],
  forChange: boolean,
): Item {
  const stateOf = (item: Item) => resource.rows?.notLiveAs?.(item.row);
  const live = matches.filter((item) => !stateOf(item));
  const [chosen, rival] = live.length > 0 ? live : matches;
  const candidates = candidatesOf(resource, matches);
  if (!chosen || rival) {
    const flags = (resource.narrowBy ?? []).map((key) => `--${kebabCase(key)}`).join(' or ');
    const hint = flags ? `Give its id, or narrow it with ${flags}.` : undefined;
    throw ambiguousError(name, candidates, { hint });
  }
  const state = stateOf(chosen);
  if (state && forChange) {
    const message = `"${name}" only fits a ${state}, not a live ${resource.name}.`;
    throw new RsctlError('ambiguous', message, {
      hint: 'If that is the one you mean, give its id.',
      candidates,
    });
  }
  const passedOver = [...new Set(matches.filter((item) => item !== chosen).map(stateOf))].join(' and ');
  if (state)
    session.notify({ level: 'warning', message: `"${name}" is a ${state}, not a live ${resource.name}.` });
  else if (passedOver) {
    session.notify({
      level: 'info',
      message: `Using the live "${name}" (${chosen.id}), not its ${passedOver}.`,
    });
  }
  return chosen;
}

function notFound(resource: Resource, target: string, similar: Item[], narrowed: boolean): RsctlError {
  const names = [...new Set(similar.map((item) => item.name))].filter((name) =>
    name.toLowerCase().includes(target.toLowerCase()),
  );
  const suggestion = names.length > 0 ? `Did you mean: ${names.slice(0, 5).join(', ')}?` : undefined;
  const list = listOf(resource) && `See what there is with: rsctl ${resource.name} list`;
  const where = narrowed ? ' within the filters given' : '';
  return notFoundError(resource.name + where, target, suggestion ?? list);
}

/** The targets given, or else the one that the flags stand for. */
export function targetsOf(resource: Resource, given: readonly string[], raw: RawInputs): readonly string[] {
  const implied = given.length === 0 ? resource.selector?.implied(raw) : undefined;
  if (implied) return [implied];
  if (given.length === 0) throw usageError(`Name a ${resource.name}.`, resource.selector?.help);
  return given;
}

/** Turns a name, an id or a console URL into exactly one object, or says why it cannot. */
export async function lookup(
  session: Session,
  resource: Resource,
  given: string,
  { scope = {}, filters: resolved, forChange = false, detailed = false, known }: LookupOptions = {},
): Promise<Item> {
  const text = given.trim();
  if (text === '') throw usageError(`The ${resource.name} is empty.`, 'Give a name, an id or a console URL.');
  const isUrl = /^https?:\/\//i.test(text);
  const target = isUrl
    ? (await import('#core/navigation/target')).idInUrl(text, resource.name, session.origin, forChange)
    : text;
  const id = isUuid(target) ? target.toLowerCase() : target;
  const filters = resolved ?? (await resolveInputs(session, scopeInputsOf(resource), scope));
  const narrowed = Object.values(filters).some((value) => value !== undefined);
  if (resource.selector) {
    const row = await resource.selector.select(session, id, filters);
    if (row === undefined) throw notFound(resource, target, [], narrowed);
    return itemOf(resource.rows, row);
  }
  const itemsOf = (rows: unknown[]) =>
    uniqueBy(
      rows.map((row) => itemOf(resource.rows, row)),
      (item) => item.id || item,
    );
  const search = async (name: string) =>
    itemsOf(await (resource.find?.(session, name, filters) ?? listAll(session, resource, filters, name)));

  const fits = ({ row }: Item) => !narrowed || resource.fits?.(row, filters) === true;
  const byId = known?.byId.get(id);
  if (byId && fits(byId)) return byId;
  const namesakes = known?.byName.get(asSeen(target))?.filter(fits) ?? [];
  if (namesakes.length > 0) return choose(session, resource, target, namesakes, forChange);

  if ((resource.isId ?? isUuid)(target)) {
    const rows = resource.get ? [await resource.get(session, id)] : await listAll(session, resource, filters);
    const items = itemsOf(rows.filter((row) => row !== undefined));
    const found = resource.get ? items[0] : items.find((item) => item.id.toLowerCase() === id.toLowerCase());
    // An id that contradicts --cluster or --type is a mistake in one of the two.
    const inScope = async (item: Item) =>
      fits(item) || (await search(item.name)).some((other) => other.id === item.id);
    if (found && (!narrowed || !resource.get || (await inScope(found)))) return found;
    if (found) throw notFound(resource, target, [], narrowed);
  }
  const isNamed = !isUrl && resource.rows?.fields.some((field) => field.key === 'name');
  // The console compares code points, so it is asked for each form that the name may be stored in.
  const forms = isNamed ? new Set([target, asSeen(target), asSeen(target).normalize('NFD')]) : [];
  const found =
    resource.isFew && isNamed
      ? itemsOf(await listAll(session, resource, filters))
      : (await Promise.all([...forms].map(search))).flat();
  const similar = uniqueBy(found, (item) => item.id || item);
  const matches = withName(target, similar);
  if (matches.length === 0) throw notFound(resource, target, similar, narrowed);
  const item = choose(session, resource, target, matches, forChange);
  const full = detailed && item.id ? await resource.get?.(session, item.id) : undefined;
  return full === undefined ? item : itemOf(resource.rows, full);
}
