import { GraphQLClient } from 'graphql-request';
import type { Clock } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import { isKind, RsctlError } from '#core/base/errors';
import { sendWithCsrf } from './csrf';
import { ConsoleError, faultsOf, strangeReply, type Fault } from './faults';
import type { Http, HttpReply } from './http';
import { parseJson, stringifyJson } from '#core/base/json';
import type { Operation } from './operation';
import { RateLimiter } from './rate-limit';
import { withRetries } from './retry';

export interface TokenSource {
  token(): Promise<string>;
  /** Called when the console has rejected a token. Undefined where there is no way to get another. */
  renew(rejected: string): Promise<string | undefined>;
}

export interface GraphqlRequest {
  kind: 'query' | 'mutation';
  name?: string;
  document: string;
  variables: Record<string, unknown>;
}

/** Data, with the complaints about whichever of its fields are missing. */
export interface GraphqlReply {
  data: Record<string, unknown>;
  faults: Fault[];
}

export interface TransportOptions {
  origin: string;
  http: Http;
  tokens: TokenSource;
  clock: Clock;
  readOnly: boolean;
}

export const readOnlyRefusal = (what: string) =>
  new RsctlError('forbidden', `Read-only mode refused ${what}. Nothing was changed.`, {
    hint: 'Leave out --read-only, or use a profile that is not read-only.',
  });

const HANDLED = new Error('The reply is read by the transport');

/** Carries GraphQL to one console: the token, the rate limit, retries and the read-only guard. */
export class Transport {
  /** What is sent in place of a query that this console cannot answer whole. */
  readonly narrowed = new Map<Operation, Operation>();
  private readonly limiter: RateLimiter;

  constructor(readonly options: TransportOptions) {
    this.limiter = new RateLimiter(options.clock);
  }

  assertWritable(what: string): void {
    if (this.options.readOnly) throw readOnlyRefusal(what);
  }

  async send(request: GraphqlRequest, signal?: AbortSignal): Promise<GraphqlReply> {
    const changes = request.kind === 'mutation';
    if (changes) this.assertWritable('a change');
    const { http, clock } = this.options;
    http.options.secrets.learn(request.variables);
    return this.withToken((token) =>
      withRetries(() => this.attempt(request, token, signal), { changes, clock, signal }),
    );
  }

  /** Runs `work`, and once more with a new token if the console turned the first away. */
  async withToken<T>(work: (token: string) => Promise<T>): Promise<T> {
    const { tokens, http } = this.options;
    const run = (token: string) => {
      http.options.secrets.add(token);
      return work(token);
    };
    const token = await tokens.token();
    try {
      return await run(token);
    } catch (error) {
      const renewed = isKind(error, 'auth') && (await tokens.renew(token));
      if (!renewed) throw error;
      return run(renewed);
    }
  }

  private async attempt(request: GraphqlRequest, token: string, signal?: AbortSignal): Promise<GraphqlReply> {
    await this.limiter.turn(signal);
    const reply = await this.post(request, token, signal);
    const json = parseJson(reply.body);
    const faults = faultsOf(reply, json);
    const data = isRecord(json) && isRecord(json.data) ? json.data : undefined;
    const hasData = data && Object.values(data).some((value) => value !== null);
    if (data && (hasData || faults.length === 0)) return { data, faults };
    throw new ConsoleError(faults[0] ?? strangeReply(reply), this.options.http.options.secrets, faults);
  }

  /** graphql-request frames the request. It knows one of the console's error shapes, so the reply is read here. */
  private post(request: GraphqlRequest, token: string, signal?: AbortSignal): Promise<HttpReply> {
    const url = `${this.options.origin}/api/graphql`;
    const headers = {
      authorization: `Bearer ${token}`,
      accept: 'application/json',
      'content-type': 'application/json',
    };
    return new Promise((resolve, reject) => {
      const client = new GraphQLClient(url, {
        // It would parse the document only to find the name.
        excludeOperationName: true,
        jsonSerializer: {
          parse: parseJson,
          stringify: (body) => stringifyJson({ ...(body as object), operationName: request.name }),
        },
        fetch: async (_url, init) => {
          const body = init?.body as string;
          const fresh = request.kind === 'mutation';
          resolve(
            await sendWithCsrf(this.options.http, { method: 'POST', url, headers, body, signal, fresh }),
          );
          // There is nothing left for the client to do, and to make a Response would load all of Node's fetch.
          throw HANDLED;
        },
      });
      client.rawRequest(request.document, request.variables).catch(reject);
    });
  }
}
