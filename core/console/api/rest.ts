import type { Clock } from '#core/base/clock';
import type { Api } from './api';
import { sendWithCsrf } from './csrf';
import { ConsoleError, faultsOf } from './faults';
import type { Http, HttpRequest } from './http';
import { parseJson } from '#core/base/json';
import { withRetries } from './retry';
import { readOnlyRefusal } from './transport';

/** A console, for calls that need no sign-in. */
export interface RestTarget {
  origin: string;
  http: Http;
  clock: Clock;
  signal?: AbortSignal;
  readOnly?: boolean;
}

export interface RestCall {
  /** Defaults to POST where there is a body, and to GET otherwise. */
  method?: HttpRequest['method'];
  /** Such as `/api/check_smtp`. */
  path: string;
  /** Sent as JSON, or as a form if it is URLSearchParams. */
  body?: object;
  /** Names in lower case. */
  headers?: Record<string, string>;
  /** A change is never replayed, and read-only mode refuses it. Defaults to true for all but GET. */
  changes?: boolean;
}

const isChange = ({ body, method = body ? 'POST' : 'GET', changes = method !== 'GET' }: RestCall) => changes;

function requestOf({ origin, signal }: RestTarget, call: RestCall): HttpRequest {
  const { path, body, method = body ? 'POST' : 'GET' } = call;
  // Anything else, once joined to the origin, could name another host.
  if (!path.startsWith('/')) throw new Error(`${path} is not a path on the console`);
  const isForm = body instanceof URLSearchParams;
  const type = isForm ? 'application/x-www-form-urlencoded' : 'application/json';
  return {
    method,
    url: origin + path,
    headers: { accept: 'application/json', ...(body && { 'content-type': type }), ...call.headers },
    body: isForm ? body.toString() : body && JSON.stringify(body),
    signal,
    fresh: isChange(call),
  };
}

function prepare(target: RestTarget, call: RestCall) {
  const { http, clock, signal } = target;
  const { secrets } = http.options;
  const request = requestOf(target, call);
  const changes = isChange(call);
  if (changes && target.readOnly) throw readOnlyRefusal('a change');
  secrets.learn(call.body instanceof URLSearchParams ? Object.fromEntries(call.body) : call.body);
  const attempt = async (token?: string) => {
    const headers = { ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
    const reply = await sendWithCsrf(http, { ...request, headers });
    const json = parseJson(reply.body);
    secrets.learn(json);
    const faults = faultsOf(reply, json);
    if (faults[0]) throw new ConsoleError(faults[0], secrets, faults);
    return json;
  };
  return (token?: string) => withRetries(() => attempt(token), { changes, clock, signal });
}

interface Connection {
  api: Api;
  signal: AbortSignal;
}

export function restTargetOf({ api, signal }: Connection): RestTarget {
  const { origin, http, clock, readOnly } = api.transport.options;
  return { origin, http, clock, readOnly, signal };
}

/** A JSON call outside GraphQL, without signing in. An empty reply is undefined. */
export const callPublic = async (target: RestTarget, call: RestCall): Promise<unknown> =>
  prepare(target, call)();

/** The same, signed in. */
export const callRest = async (session: Connection, call: RestCall): Promise<unknown> =>
  session.api.transport.withToken(prepare(restTargetOf(session), call), {
    changes: isChange(call),
    signal: session.signal,
  });
