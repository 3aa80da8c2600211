import type { Clock } from '#core/base/clock';
import { isKind, RsctlError } from '#core/base/errors';
import { ConsoleError, strangeReply, type Fault } from './faults';
import { ConsoleClient, type GraphqlRequest } from './graphql-client';
import type { Http } from './http';
import type { Operation } from './operation';
import { RateLimiter } from './rate-limit';
import { withRetries } from './retry';

export interface TokenSource {
  token(): Promise<string>;
  /** Called when the console has rejected a token. Undefined where there is no way to get another. */
  renew(rejected: string): Promise<string | undefined>;
}

export type { GraphqlRequest };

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

/** Carries GraphQL to one console: the token, the rate limit, retries and the read-only guard. */
export class Transport {
  /** What is sent in place of a query that this console cannot answer whole. */
  readonly narrowed = new Map<Operation, Operation>();
  private readonly limiter: RateLimiter;
  private readonly client: ConsoleClient;

  constructor(readonly options: TransportOptions) {
    this.limiter = new RateLimiter(options.clock);
    this.client = new ConsoleClient(options.origin, options.http);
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
    const { reply, data, faults } = await this.client.send(request, token, signal);
    const hasData = data && Object.values(data).some((value) => value !== null);
    if (data && (hasData || faults.length === 0)) return { data, faults };
    throw new ConsoleError(faults[0] ?? strangeReply(reply), this.options.http.options.secrets, faults);
  }
}
