import { sameName } from '#core/base/choose';
import { uniqueBy } from '#core/base/collections';
import { resolveInputs } from '../inputs';
import { lookup, targetsOf, type Known } from '../lookup';
import { prefetch } from '../prefetch';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { kebabCase } from '#core/base/text';
import { valueOf } from '#core/model/field';
import type { Inputs, Item, RawInputs } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { Session } from '#core/console/session';
import { READINGS, spellingsOf, type TargetRow } from './targets';

/** Tries every way to read a cell. Those that find something must agree. */
export async function inAnyReading<T>(readings: T[], find: (reading: T) => Promise<Item>): Promise<Item> {
  const found: Item[] = [];
  let missing: RsctlError | undefined;
  for (const reading of uniqueBy(readings, (one) => JSON.stringify(one))) {
    try {
      found.push(await find(reading));
    } catch (error) {
      if (!isKind(error, 'not-found')) throw error;
      missing ??= error;
    }
  }
  const [item, rival] = uniqueBy(found, ({ id }) => id);
  if (!item) throw missing ?? usageError('The cell is empty.');
  if (!rival) return item;
  throw new RsctlError('ambiguous', `it can be read as "${item.name}" or as "${rival.name}".`, {
    hint: 'Give its id.',
  });
}

/** Shares what many rows have in common, such as a cluster. */
export function sharing() {
  const shared = new Map<string, Promise<unknown>>();
  return <T>(key: unknown[], work: () => Promise<T>): Promise<T> => {
    const text = JSON.stringify(key);
    if (!shared.has(text)) shared.set(text, work());
    return shared.get(text) as Promise<T>;
  };
}

/** Whether a cell says what a target's field does. Undefined where the target does not say. */
export function fitsField({ rows }: Resource, item: Item, key: string, cell: string): boolean | undefined {
  const fields = rows?.fields.filter((field) => [key, `${key}Id`].includes(field.key)) ?? [];
  const comparable = (text: string) => fields[0]?.of?.find(text) ?? text;
  const actual = fields.map((field) => valueOf(field, item.row)).filter((value) => typeof value === 'string');
  if (actual.length === 0) return undefined;
  return actual.some((value) =>
    spellingsOf(cell).some((one) => sameName(comparable(one), comparable(value))),
  );
}

/** Looks up the targets of one file. */
export class RowResolver {
  private readonly once = sharing();
  private known?: Known;

  constructor(
    private readonly session: Session,
    private readonly subject: Resource,
    private readonly flags: RawInputs,
    private readonly scopeInputs: Inputs = scopeInputsOf(subject),
  ) {}

  /** Fetches rows in batches, where the resource can, and stops at a first line that is a strange header. */
  async prepare(rows: readonly TargetRow[]): Promise<void> {
    const [first] = rows;
    if (first?.asHeader) {
      await this.target(first).catch((error: unknown) => {
        if (isKind(error, 'not-found')) throw first.asHeader ?? error;
      });
    }
    const texts = rows.map((row) => row.id ?? row.name ?? '');
    this.known = await prefetch(this.session, this.subject, texts);
  }

  async target(row: TargetRow): Promise<Item> {
    const { session, subject } = this;
    if (row.problem) throw usageError(row.problem);
    const text = row.id ?? row.name ?? targetsOf(subject, [], { ...this.flags, ...row.scope })[0] ?? '';
    const isById = row.id !== undefined || isUuid(text);
    const cells = Object.entries(row.scope);
    const narrowing = isById ? [] : cells.filter(([key]) => key in this.scopeInputs);
    const texts = row.quotedName && !isById ? [text, row.quotedName] : [text];
    const readings = texts.flatMap((one) =>
      READINGS.map((read) => ({
        text: read(one),
        scope: Object.fromEntries(narrowing.map(([key, cell]) => [key, read(cell)])),
      })),
    );
    const item = await inAnyReading(readings, (reading) => this.find(reading)).catch((error: unknown) => {
      if (!isKind(error, 'not-found') || narrowing.length === 0) throw error;
      const said = narrowing.map(([key, cell]) => `${kebabCase(key)} "${cell}"`).join(', ');
      throw error.reword(`${error.message} The row has ${said}.`);
    });
    // What the lookup did not go by must still fit: a contradiction is a mistake in one of the two.
    for (const [key, cell] of cells.filter(([key]) => key in this.scopeInputs === isById)) {
      if (fitsField(subject, item, key, cell) !== false) continue;
      throw usageError(`that ${isById ? 'id' : 'name'} is "${item.name}", whose ${key} is not "${cell}".`);
    }
    if (row.id && row.name && !spellingsOf(row.name).some((name) => sameName(name, item.name))) {
      const message = `${row.place}: the id is that of "${item.name}", not "${row.name}". The id wins.`;
      session.notify({ level: 'warning', message });
    }
    return item;
  }

  private async find({ text, scope: cells }: { text: string; scope: RawInputs }): Promise<Item> {
    const { session, subject, scopeInputs } = this;
    const scope = { ...this.flags, ...cells };
    const own = Object.fromEntries(Object.keys(scopeInputs).map((key) => [key, scope[key]]));
    const filters = await this.once([own], () => resolveInputs(session, scopeInputs, own));
    return lookup(session, subject, text, { filters, known: this.known, forChange: true });
  }
}
