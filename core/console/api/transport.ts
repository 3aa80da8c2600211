import { SECOND, untilAborted, type Clock } from '#core/base/clock';
import { isKind, RsctlError } from '#core/base/errors';
import type { ConsoleTime } from './console-time';
import { ConsoleError, strangeReply, type Fault } from './faults';
import { ConsoleClient, type GraphqlRequest } from './graphql-client';
import type { Http } from './http';
import { isUnsent, unsent } from './network-errors';
import type { Operation } from './operation';
import { RateLimiter } from './rate-limit';
import { withRetries } from './retry';

export interface TokenSource {
  token(signal?: AbortSignal): Promise<string>;
  /** Called when the console has rejected a token. Undefined where there is no way to get another. */
  renew(rejected: string, signal?: AbortSignal): Promise<string | undefined>;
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
  time?: ConsoleTime;
  warn?: (message: string) => void;
}

/** A longer silence would look like a hang. */
const QUIET_PAUSE = 5 * SECOND;

const ANY_QUESTION = { kind: 'query', document: 'query { __typename }', variables: {} } as const;

const throwUnsent = (error: unknown): never => {
  throw unsent(error);
};

export const readOnlyRefusal = (what: string) =>
  new RsctlError('forbidden', `Read-only mode refused ${what}. Nothing was changed.`, {
    hint: 'Leave out --read-only, or use a profile that is not read-only.',
  });

/** Carries GraphQL to one console: the token, the rate limit, retries and the read-only guard. */
export class Transport {
  /** What is sent in place of a query that this console cannot answer whole. */
  readonly narrowed = new Map<Operation, Operation>();
  readonly limiter: RateLimiter;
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
    const onPause = (milliseconds: number) => this.pause(milliseconds);
    return this.withToken(
      (token) => withRetries(() => this.attempt(request, token, signal), { changes, clock, signal, onPause }),
      { changes, signal },
    );
  }

  /** Runs `work`, and once more with a new token if the console turned the first away. */
  async withToken<T>(
    work: (token: string) => Promise<T>,
    { changes, signal }: { changes?: boolean; signal?: AbortSignal } = {},
  ): Promise<T> {
    const { tokens, http } = this.options;
    const run = (token: string) => {
      http.options.secrets.add(token);
      return work(token);
    };
    const token = await untilAborted(tokens.token(signal), signal).catch(throwUnsent);
    try {
      return await run(token);
    } catch (error) {
      if (!isKind(error, 'auth') || (changes && !isUnsent(error))) throw error;
      const renewed = await untilAborted(tokens.renew(token, signal), signal).catch(throwUnsent);
      if (!renewed) throw error;
      return run(renewed);
    }
  }

  /** Call this before working out a period from the clock. It asks only where no reply has come yet. */
  async checkClock(signal?: AbortSignal): Promise<void> {
    const { time, tokens } = this.options;
    const isChecked = () => time?.isChecked ?? true;
    if (!isChecked()) await tokens.token();
    if (isChecked()) return;
    await this.send(ANY_QUESTION, signal).catch((error: unknown) => {
      if (!isKind(error, 'failed', 'forbidden', 'not-found')) throw error;
    });
  }

  private pause(milliseconds: number): void {
    this.limiter.pause(milliseconds);
    if (milliseconds > QUIET_PAUSE)
      this.options.warn?.(`The console asked for a pause of ${Math.ceil(milliseconds / SECOND)}s. Waiting.`);
  }

  private async attempt(request: GraphqlRequest, token: string, signal?: AbortSignal): Promise<GraphqlReply> {
    const start = await this.limiter.turn(signal).catch(throwUnsent);
    const { reply, data, faults } = await this.client.send(request, token, signal);
    if (faults.some(({ code }) => code === 429)) this.limiter.refused(start);
    else this.limiter.accepted();
    const hasData = data && Object.values(data).some((value) => value !== null);
    if (data && (hasData || faults.length === 0)) return { data, faults };
    // A mutation that is named in the data got past the gateway, even if the error has no path.
    const reached = request.kind === 'mutation' ? Object.keys(data ?? {}).slice(0, 1) : [];
    const [fault = strangeReply(reply), ...others] = faults.map((one) =>
      one.path.length > 0 ? one : { ...one, path: reached },
    );
    throw new ConsoleError(fault, this.options.http.options.secrets, [fault, ...others]);
  }
}
