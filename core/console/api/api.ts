import { isRecord } from '#core/base/collections';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import { stringifyJson } from '#core/base/json';
import { ConsoleError, type Fault } from './faults';
import type { Arguments, Exact, Operation, PagedOperation, Variables } from './operation';
import { allRows, followCursors, MAX_PAGE_SIZE, readConnection, type Page } from './paging';
import { outcomeUnknown, RAN_UNSEEN } from './retry';
import type { GraphqlReply, Transport } from './transport';

/** What the reads of one plan share. */
export interface Planning {
  hasEnded: boolean;
  /** The first read that failed. It fails the plan, even where the plan caught it. */
  failure?: RsctlError;
}

export interface ApiOptions {
  signal?: AbortSignal;
  pageSize?: number;
  readAhead?: boolean;
  /** Fail rather than accept a reply with missing fields. It is always so while planning. */
  complete?: boolean;
  /** Set while a change is being planned, so that a dry run cannot change anything. */
  planning?: Planning;
  /** Why a plan may catch these reads' failures and go on. */
  whyMayFail?: string;
  warn(message: string): void;
  /** Hears what is missing from a mutation's reply, and takes on judging what the rest proves. */
  onGap?: (error: ConsoleError) => void;
}

const HOLDS_TIME = /"(?!1970)\d{4}-\d\d-\d\dT/;

const fieldOf = ({ path }: Fault) => path.filter((step) => typeof step === 'string').at(-1) ?? 'a field';

/** A field that is not found says nothing of the object that has it. */
const isAbsence = (error: unknown) =>
  isKind(error, 'not-found') && !(error instanceof ConsoleError && error.fault.path.length > 1);

/** Typed calls to one console. */
export class Api {
  constructor(
    readonly transport: Transport,
    private readonly options: ApiOptions,
  ) {}

  with(changes: Partial<ApiOptions>): Api {
    return new Api(this.transport, { ...this.options, ...changes });
  }

  /** The value of the operation's root field. Fields that the console withheld are null, and warned about. */
  send<Reply, A extends Arguments, const V extends Variables<A>>(
    operation: Operation<Reply, A>,
    variables: Exact<V, Variables<A>>,
  ): Promise<Reply | null> {
    return this.noting(async () => {
      const value = await this.rootOf<Reply>(operation, variables);
      if (value === null && this.isPlanning)
        throw new RsctlError('failed', `The console sent no answer for ${operation.root}.`);
      return value;
    });
  }

  private async rootOf<Reply>(
    operation: Operation,
    variables: Record<string, unknown>,
  ): Promise<Reply | null> {
    const { planning } = this.options;
    if (planning?.hasEnded) throw new Error(`${operation.root} was sent with the session of a finished plan`);
    if (planning && operation.kind === 'mutation')
      throw new Error(`${operation.root} was sent while planning`);
    const { time } = this.transport.options;
    const wasChecked = time?.isChecked;
    const { data, faults } = await this.ask(operation, variables);
    if (time?.isOff && !wasChecked && operation.kind === 'query' && HOLDS_TIME.test(stringifyJson(variables)))
      throw time.refusal();
    const { secrets } = this.transport.options.http.options;
    for (const fault of faults) {
      const error = new ConsoleError(fault, secrets);
      if (operation.kind === 'mutation') {
        if (!this.options.onGap) throw outcomeUnknown(error, RAN_UNSEEN);
        this.options.onGap(error);
      } else if (this.readsWhole) throw error;
      this.options.warn(`The console withheld "${fieldOf(fault)}": ${withTrace(error.fault)}`);
    }
    return (data[operation.root] ?? null) as Reply | null;
  }

  /** Like `send`, with undefined for an object that does not exist. */
  find<Reply, A extends Arguments, const V extends Variables<A>>(
    operation: Operation<Reply, A>,
    variables: Exact<V, Variables<A>>,
  ): Promise<Reply | undefined> {
    return this.noting(async () => {
      try {
        return (await this.rootOf<Reply>(operation, variables)) ?? undefined;
      } catch (error) {
        if (isAbsence(error)) return undefined;
        throw isKind(error, 'not-found') ? error.reword(error.message, { kind: 'failed' }) : error;
      }
    });
  }

  pages<Node, A extends Arguments, const V extends Variables<A>>(
    operation: PagedOperation<Node, A>,
    variables: Exact<V, Variables<A>>,
  ): AsyncIterable<Page<Node>> {
    return followCursors(
      (after) => this.page(operation, variables, this.options.pageSize ?? MAX_PAGE_SIZE, after),
      {
        readAhead: this.options.readAhead,
        onShort: (count, total) =>
          this.options.warn(`The console counts ${total} rows of ${operation.root}, but sent ${count}.`),
      },
    );
  }

  all<Node, A extends Arguments, const V extends Variables<A>>(
    operation: PagedOperation<Node, A>,
    variables: Exact<V, Variables<A>>,
  ): Promise<Node[]> {
    return allRows(this.with({ pageSize: MAX_PAGE_SIZE }).pages<Node, A, V>(operation, variables));
  }

  /** The first rows only, with the total. */
  async first<Node, A extends Arguments, const V extends Variables<A>>(
    operation: PagedOperation<Node, A>,
    variables: Exact<V, Variables<A>>,
    count: number,
  ): Promise<Page<Node>> {
    const { rows, total, next } = await this.page(operation, variables, count);
    return { rows: rows.filter((row) => row != null), total, last: next === undefined };
  }

  /** Whether lists are wanted whole, and for no plan. */
  get readsAhead(): boolean {
    return this.options.readAhead === true && !this.isPlanning;
  }

  get isPlanning(): boolean {
    return this.options.planning !== undefined;
  }

  private get readsWhole(): boolean {
    return this.isPlanning || this.options.complete === true;
  }

  private async noting<T>(read: () => T | Promise<T>): Promise<T> {
    try {
      return await read();
    } catch (error) {
      const { planning, whyMayFail } = this.options;
      if (planning && !whyMayFail && error instanceof RsctlError) planning.failure ??= error;
      throw error;
    }
  }

  /** A read that one field spoils is asked again without it, and stays so for the session. */
  private async ask(declared: Operation, variables: Record<string, unknown>): Promise<GraphqlReply> {
    const { transport, options } = this;
    if (declared.kind === 'mutation' || this.readsWhole)
      return transport.send({ ...declared, variables }, options.signal);
    for (;;) {
      const operation = transport.narrowed.get(declared) ?? declared;
      const outcome = await transport
        .send({ ...operation, variables }, options.signal)
        .catch((error: unknown) => {
          if (error instanceof ConsoleError) return error;
          throw error;
        });
      const data = outcome instanceof ConsoleError ? undefined : outcome.data;
      const less =
        outcome.faults.length > 0 && (await import('./narrow')).narrowed(operation, outcome.faults, data);
      if (!less && outcome instanceof ConsoleError) throw outcome;
      if (!less) return outcome as GraphqlReply;
      transport.narrowed.set(declared, less.operation);
      for (const notice of less.notices)
        options.warn(transport.options.http.options.secrets.maskText(notice));
    }
  }

  private async page<Node>(
    operation: PagedOperation<Node>,
    variables: Record<string, unknown>,
    first: number,
    after?: string,
  ) {
    let value = await this.send(operation, { ...variables, first, after });
    for (const field of operation.path) value = isRecord(value) ? value[field] : undefined;
    return this.noting(() => {
      const page = readConnection<Node>(value, operation.root);
      const { rows, total = 0, next } = page;
      const count = rows.filter((row) => row != null).length;
      const isAll = after === undefined && next === undefined && rows.length < first;
      const due = isAll ? Math.max(total, rows.length) : rows.length;
      if (this.isPlanning && count < due)
        throw new RsctlError('failed', `The console sent only ${count} of ${due} rows of ${operation.root}.`);
      return page;
    });
  }
}
