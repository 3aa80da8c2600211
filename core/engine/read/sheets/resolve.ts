import { mapLimited } from '#core/base/collections';
import { resolveInputs } from '../inputs';
import { itemOf, lookup } from '../lookup';
import { isKind, usageError, type RsctlError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { valueOf } from '#core/model/field';
import type { Inputs, Item, RawInputs } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { Session } from '#core/console/session';
import { spellingsOf, type TargetRow } from './targets';

const IDS_AT_ONCE = 500;

/** Tries each spelling of a cell until one is found. */
async function inAnySpelling<T>(cell: string, find: (text: string) => Promise<T>): Promise<T> {
  let missing: RsctlError | undefined;
  for (const text of spellingsOf(cell)) {
    try {
      return await find(text);
    } catch (error) {
      if (!isKind(error, 'not-found')) throw error;
      missing ??= error;
    }
  }
  throw missing ?? usageError('The cell is empty.');
}

/** Looks up the rows of one file. What many rows share, such as a cluster, is looked up once. */
export class RowResolver {
  private readonly shared = new Map<string, Promise<unknown>>();
  private readonly known = new Map<string, Item>();
  private readonly scopeInputs: Inputs;

  constructor(
    private readonly session: Session,
    private readonly subject: Resource,
    private readonly flags: RawInputs,
  ) {
    this.scopeInputs = scopeInputsOf(subject);
  }

  /** Fetches rows by id in batches, where the resource can. */
  async prefetch(rows: readonly TargetRow[]): Promise<void> {
    const { getMany, rows: view } = this.subject;
    if (!getMany) return;
    const ids = [...new Set(rows.map((row) => (row.id ?? row.name ?? '').toLowerCase()).filter(isUuid))];
    const batches = Array.from({ length: Math.ceil(ids.length / IDS_AT_ONCE) }, (_, at) =>
      ids.slice(at * IDS_AT_ONCE, (at + 1) * IDS_AT_ONCE),
    );
    for (const found of await mapLimited(batches, 2, (batch) => getMany(this.session, batch))) {
      for (const item of found.map((row) => itemOf(view, row))) this.known.set(item.id, item);
    }
  }

  async target(row: TargetRow): Promise<Item> {
    const { session, subject, flags } = this;
    if (row.problem) throw usageError(row.problem);
    const text = row.id ?? row.name ?? '';
    const isById = row.id !== undefined || isUuid(text);
    const cells = Object.entries(row.scope).filter(([key]) => key in this.scopeInputs);
    const scope = { ...flags, ...(isById ? {} : Object.fromEntries(cells)) };
    const keys = Object.keys(this.scopeInputs);
    const filters = await this.once(['scope', ...keys.map((key) => scope[key])], () =>
      resolveInputs(session, this.scopeInputs, scope),
    );
    const isNarrowed = Object.values(filters).some((value) => value !== undefined);
    const item =
      (isNarrowed ? undefined : this.known.get(text.toLowerCase())) ??
      (await inAnySpelling(text, (spelling) =>
        lookup(session, subject, spelling, { filters, forChange: true }),
      ));
    if (isById) for (const [key, cell] of cells) this.assertFits(item, key, cell);
    if (row.id && row.name && !spellingsOf(row.name).includes(item.name.trim())) {
      const message = `${row.place}: the id is that of "${item.name}", not "${row.name}". The id wins.`;
      session.notify({ level: 'warning', message });
    }
    return item;
  }

  /** The SLA that a row names. Where several bear that name, the row's own `slaId` settles it. */
  sla({ sla = '', slaId }: TargetRow, inputs: Inputs): Promise<unknown> {
    const resolve = async (text: string) => (await resolveInputs(this.session, inputs, { sla: text })).sla;
    return this.once(['sla', sla, slaId], () =>
      inAnySpelling(sla, resolve).catch((error: unknown) => {
        const isSettled = isKind(error, 'ambiguous') && error.candidates?.some(({ id }) => id === slaId);
        if (isSettled && slaId) return resolve(slaId);
        throw isKind(error, 'not-found', 'ambiguous') ? error.reword(`SLA: ${error.message}`) : error;
      }),
    );
  }

  /** An id that contradicts the cell beside it is a mistake in one of the two. */
  private assertFits(item: Item, key: string, cell: string): void {
    const fields = this.subject.rows?.fields.filter((field) => [key, `${key}Id`].includes(field.key)) ?? [];
    const comparable = (text: string) => (fields[0]?.of?.find(text) ?? text).trim().toLowerCase();
    const actual = fields
      .map((field) => valueOf(field, item.row))
      .filter((value) => typeof value === 'string');
    const stated = spellingsOf(cell).map(comparable);
    if (actual.length === 0 || actual.some((value) => stated.includes(comparable(value)))) return;
    throw usageError(`that id is "${item.name}", whose ${key} is not "${cell}".`);
  }

  once<T>(key: unknown[], work: () => Promise<T>): Promise<T> {
    const text = JSON.stringify(key);
    if (!this.shared.has(text)) this.shared.set(text, work());
    return this.shared.get(text) as Promise<T>;
  }
}
