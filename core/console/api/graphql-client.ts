import { ClientError, GraphQLClient } from 'graphql-request';
import { isRecord } from '#core/base/collections';
import { parseJson, stringifyJson } from '#core/base/json';
import { sendWithCsrf } from './csrf';
import { faultsOf, type Fault } from './faults';
import { fetchOver } from './fetch';
import type { Http, HttpReply } from './http';

export interface GraphqlRequest {
  kind: 'query' | 'mutation';
  name?: string;
  document: string;
  variables: Record<string, unknown>;
}

export interface Answer {
  reply: HttpReply;
  data?: Record<string, unknown>;
  faults: Fault[];
}

/** What graphql-request gives for a success, and in its error for any other status. */
interface ClientResponse {
  status: number;
  headers: { get(name: string): string | null };
  body: string;
  data?: unknown;
  errors?: readonly unknown[];
}

/** graphql-request drops a reply that is not shaped as GraphQL, and its text may be the console's complaint. */
function parseResult(text: string) {
  const json = parseJson(text);
  const { data, errors } = isRecord(json) ? json : {};
  return { data: isRecord(data) ? data : null, errors: Array.isArray(errors) ? errors : [] };
}

function answerOf({ status, headers, body, data, errors }: ClientResponse): Answer {
  const kept = ['location', 'date', 'retry-after'].map(
    (name) => [name, headers.get(name) ?? undefined] as const,
  );
  const reply = { status, headers: Object.fromEntries(kept), body };
  const isClean = status === 200 && isRecord(data) && !errors?.length;
  // The console has more shapes of error than GraphQL's one.
  const faults = isClean ? [] : faultsOf(reply, parseJson(body));
  return { reply, data: isRecord(data) ? data : undefined, faults };
}

/** One graphql-request client for a console. It sends once, and answers whatever the status. */
export class ConsoleClient {
  private readonly client: GraphQLClient;
  /** By a request's variables. The client has no place for a name, and would parse each document to find one. */
  private readonly names = new WeakMap<object, string | undefined>();

  constructor(origin: string, http: Http) {
    const overHttp = fetchOver(async (request) => {
      const reply = await sendWithCsrf(http, request);
      // The client parses only what is labelled as JSON, and gateways mislabel.
      return { ...reply, headers: { ...reply.headers, 'content-type': 'application/json' } };
    });
    this.client = new GraphQLClient(`${origin}/api/graphql`, {
      fetch: overHttp as unknown as typeof fetch,
      headers: { Accept: 'application/json' },
      errorPolicy: 'all',
      excludeOperationName: true,
      jsonSerializer: {
        parse: parseResult,
        stringify: (given) => {
          const body = given as { variables: object };
          return stringifyJson({ ...body, operationName: this.names.get(body.variables) });
        },
      },
    });
  }

  async send(request: GraphqlRequest, token: string, signal?: AbortSignal): Promise<Answer> {
    const variables = { ...request.variables };
    this.names.set(variables, request.name);
    const requestHeaders = {
      authorization: `Bearer ${token}`,
      ...(request.kind === 'mutation' && { connection: 'close' }),
    };
    try {
      return answerOf(
        await this.client.rawRequest({ query: request.document, variables, requestHeaders, signal }),
      );
    } catch (error) {
      if (error instanceof ClientError) return answerOf(error.response);
      throw error;
    }
  }
}
