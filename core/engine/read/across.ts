import { Readable } from 'node:stream';
import { allRows, type Page } from '#core/console/api/paging';
import { asRsctlError, isKind, RsctlError, withTrace } from '#core/base/errors';
import type { Field } from '#core/model/field';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { listFields, parseSort, readList, sortRows, type ListOptions } from './listing';

/** How far an account may read ahead while an earlier one is being printed. */
const PAGES_AHEAD = 10;
/** How long the others wait for a silent account before they go first, in real milliseconds. */
const PATIENCE = 3000;

/** Undefined where it takes longer. */
async function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), PATIENCE)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export interface AccountRow {
  profile: string;
  row: unknown;
}

export interface Account {
  profile: string;
  open(): Promise<Session>;
}

const lifted = (field: Field): Field => ({
  ...field,
  value: (given) => field.value((given as AccountRow).row),
  tone: (given) => field.tone?.((given as AccountRow).row),
  show: (given, display) => field.show?.((given as AccountRow).row, display),
});

const PROFILE: Field = {
  key: 'profile',
  label: 'Profile',
  kind: 'id',
  value: (row) => (row as AccountRow).profile,
};

/** A list's fields and columns, with the profile in front. */
export const acrossView = (view: ListView) => ({
  fields: [PROFILE, ...listFields(view).map(lifted)],
  columns: [PROFILE.key, ...view.columns],
  notLiveAs: (given: unknown) => view.notLiveAs?.((given as AccountRow).row),
});

/** Reads one list of many accounts at once, and gives the rows account by account. A limit is for each. */
export class ListAcross {
  readonly failures = new Map<string, RsctlError>();
  /** The profiles that have more rows than the limit let through. */
  readonly cut = new Set<string>();
  private count = 0;

  constructor(
    private readonly accounts: readonly Account[],
    private readonly view: ListView,
    private readonly options: ListOptions,
  ) {}

  async *pages(): AsyncGenerator<Page<unknown>, void> {
    const { view, options } = this;
    if (options.sort === undefined) return yield* this.inTurn();
    const { field, descending } = parseSort(view, options.sort);
    yield { rows: sortRows(await allRows(this.inTurn()), lifted(field), descending) };
  }

  /** Once the pages are read: why they are not all there is. */
  failure(): RsctlError | undefined {
    const failed = this.accounts.flatMap(({ profile }) => {
      const error = this.failures.get(profile);
      return error ? [{ profile, error }] : [];
    });
    const [first] = failed;
    if (!first) return undefined;
    const isTotal = failed.length === this.accounts.length && this.count === 0;
    return new RsctlError(
      isTotal ? first.error.kind : 'partial',
      `The list is incomplete: ${failed.length} of ${this.accounts.length} profiles could not be read whole.`,
      {
        details: failed.map(({ profile, error }) => `${profile}: ${withTrace(error)}`),
        hint: first.error.hint,
      },
    );
  }

  private async *inTurn(): AsyncGenerator<Page<unknown>, void> {
    const streams = this.accounts.map((account) =>
      Readable.from(this.read(account), { highWaterMark: PAGES_AHEAD }),
    );
    try {
      for (const stream of streams) stream.on('error', () => {}).read(0);
      const queue = streams.map((stream) => {
        const pages = (stream as AsyncIterable<Page<unknown>>)[Symbol.asyncIterator]();
        return { pages, next: undefined as Promise<IteratorResult<Page<unknown>>> | undefined };
      });
      for (let turn; (turn = queue.shift());) {
        const step = await inTime((turn.next ??= turn.pages.next()));
        if (!step) queue.push(turn);
        else if (!step.done) {
          yield step.value;
          queue.unshift({ pages: turn.pages, next: undefined });
        }
      }
    } finally {
      for (const stream of streams) stream.destroy();
    }
  }

  private async *read(account: Account): AsyncGenerator<Page<unknown>> {
    const { profile } = account;
    try {
      let isWhole = true;
      for await (const { rows, last } of readList(await account.open(), this.view, this.options)) {
        this.count += rows.length;
        isWhole = last !== false;
        yield { rows: rows.map((row): AccountRow => ({ profile, row })) };
      }
      if (!isWhole) this.cut.add(profile);
    } catch (error) {
      if (isKind(error, 'interrupted')) throw error;
      this.failures.set(profile, asRsctlError(error));
    }
  }
}
