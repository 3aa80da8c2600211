import { AsyncLocalStorage } from 'node:async_hooks';
import { RsctlError } from '#core/base/errors';
import { stringifyJson } from '#core/base/json';
import { Api } from '#core/console/api/api';
import { Transport, type GraphqlReply, type GraphqlRequest } from '#core/console/api/transport';
import { WRITING_QUERIES } from '#core/console/api/writing-queries';
import type { Session } from '#core/console/session';
import { explained } from './checkup';

export const PAGE_SIZE = 100;
/** Keeps a view that asks about each of its rows from growing with the account. */
const MOST_REQUESTS = 12;

/** Why requests are being sent. */
export interface Errand {
  command?: string;
  /** Set where we chose the arguments, so that the console may rightly turn them down. */
  guessed?: 'values' | 'ids';
  exchanges: Exchange[];
}

export interface Exchange {
  /** As it was declared, even where fields had to be left out. */
  document: string;
  variables: Record<string, unknown>;
  errand: Errand;
  outcome: GraphqlReply | RsctlError;
}

/** A read-only transport that notes every answer, asks nothing twice, and never goes past a first page. */
export class Witness extends Transport {
  readonly exchanges: Exchange[] = [];
  readonly session: Session;
  /** That of the session, since the console counts the requests of both. */
  override readonly limiter: Transport['limiter'];
  private readonly errands = new AsyncLocalStorage<{ errand: Errand; left: number }>();
  private readonly answers = new Map<string, Promise<Exchange['outcome']>>();

  constructor(session: Session) {
    super({ ...session.api.transport.options, readOnly: true });
    this.limiter = session.api.transport.limiter;
    const quiet = () => {};
    const api = new Api(this, { signal: session.signal, warn: quiet });
    this.session = { ...session, api, readOnly: true, notify: quiet };
  }

  during<T>(errand: Errand, work: () => Promise<T>): Promise<T> {
    return this.errands.run({ errand, left: MOST_REQUESTS }, work);
  }

  override async send(
    request: GraphqlRequest & { root?: string },
    signal?: AbortSignal,
  ): Promise<GraphqlReply> {
    if (WRITING_QUERIES.has(request.root ?? '')) this.assertWritable('a change');
    const current = this.errands.getStore();
    if (!current || request.variables.after || current.left-- <= 0)
      throw new RsctlError('partial', 'Enough has been read.');
    const variables = { ...request.variables };
    if (typeof variables.first === 'number') variables.first = Math.min(variables.first, PAGE_SIZE);
    const declared = [...this.narrowed].find(([, less]) => less.document === request.document)?.[0];
    const key = request.document + stringifyJson(variables);
    const answer = this.answers.get(key) ?? super.send({ ...request, variables }, signal).catch(explained);
    this.answers.set(key, answer);
    const { errand } = current;
    const exchange = { document: (declared ?? request).document, variables, errand, outcome: await answer };
    this.exchanges.push(exchange);
    errand.exchanges.push(exchange);
    if (exchange.outcome instanceof RsctlError) throw exchange.outcome;
    return exchange.outcome;
  }
}

export const dataOf = ({ outcome }: Exchange) => (outcome instanceof RsctlError ? undefined : outcome.data);

/** Whether the console had something to say, if only an empty list. */
export const wasAnswered = (exchange: Exchange) =>
  Object.values(dataOf(exchange) ?? {}).some((value) => value !== null);
