import { mapLimited, present, uniqueBy } from '#core/base/collections';
import { isKind, messageOf, RsctlError } from '#core/base/errors';
import { itemOf } from '#core/engine/read/lookup';
import { readList, readSummary, resolveView } from '#core/engine/read/listing';
import { valueOf, type Field } from '#core/model/field';
import type { Input, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { View } from '#core/model/view';
import type { Finding } from './finding';
import { dataOf, PAGE_SIZE, type Errand, type Witness } from './witness';

/** More would reach the console in bursts, and be no quicker within the rate limit. */
export const AT_ONCE = 4;
const MOST_KINDS = 12;
const MOST_TRIES = 3;

/** What showing a reply brought to light. */
export interface Remark {
  document: string;
  finding: Finding;
  /** An enum's value that rsctl has no word for. */
  value?: string;
}

function unknownValues(fields: readonly Field[], rows: unknown[]): [key: string, value: string][] {
  return fields.flatMap((field) => {
    const { key, of } = field;
    const values = new Set<unknown>(rows.flatMap((row) => valueOf(field, row)));
    return [...values].flatMap((value): [string, string][] =>
      of && typeof value === 'string' && value && !of.find(value) ? [[key, value]] : [],
    );
  });
}

/** Runs every verb that reads, as its command would, so that each request has the arguments that it really gets. */
export class ViewReader {
  readonly remarks: Remark[] = [];
  /** By noun, the ids of a few rows: one of each kind, and then others. */
  private readonly ids = new Map<string, string[]>();

  constructor(private readonly witness: Witness) {}

  /** A view that needs an object waits for the round after that object's list. */
  async readAll(resources: Resource[]): Promise<void> {
    let waiting = resources.flatMap((resource) =>
      Object.entries(resource.views).map(([verb, view]) => ({ resource, verb, view })),
    );
    for (;;) {
      const ready = waiting.filter(({ view }) => this.filtersFor(view));
      if (ready.length === 0) return;
      waiting = waiting.filter((one) => !ready.includes(one));
      await mapLimited(ready, AT_ONCE, ({ resource, verb, view }) => this.read(resource, verb, view));
    }
  }

  private textFor(input: Input, attempt: number): string | undefined {
    if (input.type === 'reference') return this.ids.get(input.to)?.[attempt];
    if (input.type === 'choice') return input.of.keys[0];
    if (input.type === 'integer') return String(input.min ?? 1);
    if (input.type === 'text') return input.pickFrom ? this.ids.get(input.pickFrom.resource)?.[attempt] : 'a';
    return input.type === 'time' || input.type === 'duration' ? '24h' : undefined;
  }

  private filtersFor({ filters }: View, attempt = 0): Record<string, string | undefined> | undefined {
    const needed = Object.entries(filters).filter(([, input]) => input.required && !input.default);
    const texts = needed.map(([key, input]) => [key, this.textFor(input, attempt)] as const);
    return texts.every(([, text]) => text) ? Object.fromEntries(texts) : undefined;
  }

  private async rowsOf(view: View, filters: RawInputs): Promise<unknown[]> {
    const { session } = this.witness;
    if (view.kind === 'summary') return [await readSummary(session, view, filters)];
    const list = await resolveView(session, view, filters);
    for await (const page of readList(session, list, { filters, limit: PAGE_SIZE })) return page.rows;
    return [];
  }

  /** One object may be out of order, as a disconnected cluster is. That is no fault of a read that works for the next. */
  private async tryObjects(command: string, view: View, fields: readonly Field[]): Promise<unknown[]> {
    const failed: Errand[] = [];
    for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
      const filters = this.filtersFor(view, attempt);
      if (!filters) break;
      const guessed = Object.keys(filters).length > 0 ? 'values' : undefined;
      const errand: Errand = { command, guessed, exchanges: [] };
      const rows = await this.show(errand, fields, () => this.rowsOf(view, filters));
      if (!guessed || errand.exchanges.every(dataOf)) {
        for (const earlier of failed) earlier.guessed = 'ids';
        return rows;
      }
      failed.push(errand);
    }
    return [];
  }

  private async read(resource: Resource, verb: string, view: View): Promise<void> {
    const { session } = this.witness;
    const fields = view.fields.filter((field) => view.kind === 'summary' || !field.detail);
    const rows = await this.tryObjects(`${resource.name} ${verb}`, view, fields);
    if (verb !== 'list') return;
    const type = fields.find(({ key }) => key === 'type');
    const kinds = uniqueBy(rows, (row) => type?.value(row)).slice(0, MOST_KINDS);
    const idsOf = (some: unknown[]) => [...new Set(some.map((row) => itemOf(view, row).id))].filter(Boolean);
    this.ids.set(resource.name, idsOf([...kinds, ...rows.slice(0, MOST_TRIES)]));
    if (!resource.get) return;
    await mapLimited(idsOf(kinds), AT_ONCE, (id) =>
      this.show(
        { command: `${resource.name} get`, guessed: 'values', exchanges: [] },
        view.fields,
        async () => present([await resource.get?.(session, id)]),
      ),
    );
  }

  private async show(
    errand: Errand,
    fields: readonly Field[],
    load: () => Promise<unknown[]>,
  ): Promise<unknown[]> {
    try {
      const rows = await this.witness.during(errand, load);
      for (const [key, value] of unknownValues(fields, rows)) {
        const source = errand.exchanges.find((one) =>
          JSON.stringify(dataOf(one) ?? {}).includes(`"${value}"`),
        );
        const finding: Finding = { status: 'unknown-value', fact: `Unknown value of ${key}` };
        if (source) this.remarks.push({ document: source.document, finding, value });
      }
      return rows;
    } catch (error) {
      if (isKind(error, 'interrupted')) throw error;
      // What the console turned down is on record already. Anything else is rsctl stumbling over a reply.
      const last = errand.exchanges.at(-1);
      const fact = `"${errand.command}" could not make sense of the reply.`;
      if (last && !(error instanceof RsctlError))
        this.remarks.push({
          document: last.document,
          finding: { status: 'failed', fact, said: messageOf(error) },
        });
      return [];
    }
  }
}
