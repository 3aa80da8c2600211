import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { MINUTE, type Clock } from '#core/base/clock';
import { codeOf, messageOf, RsctlError } from '#core/base/errors';
import { authenticate } from '../auth/tokens';
import { OWNER } from '../auth/users';
import type { DemoUser, World } from '../base/model';
import type { OptionalRoom } from '../base/licenses';
import { createWorld } from '../estate/world';
import { answerGraphql, GRAPHQL_PATH, type EndpointOptions } from '../graphql/endpoint';
import { ApiError, refusal } from '../base/errors';
import type { Part, Reply } from '../base/part';
import { PARTS } from '../parts.generated';
import { Journal } from '../store/journal';
import { createRegistry } from '../store/registry';
import { DemoStore } from '../store/store';
import { fieldsOf, findRoute, MAX_BODY_BYTES, readBody, send } from './http';

const LOOPBACK = '127.0.0.1';

export interface DemoOptions extends EndpointOptions {
  clock: Clock;
  seed?: number;
  /** Whose credentials are handed out. Defaults to the owner. */
  persona?: DemoUser;
  /** Rooms whose products have expired. */
  unlicensed?: readonly OptionalRoom[];
  /** The size of the estate. The named workloads are always there, however small this is. */
  workloads?: number;
  /** Real milliseconds before each reply. */
  latency?: number;
  port?: number;
  /** The file that keeps changes. Without it, they last as long as the server. */
  journal?: string;
  /** Parts to serve beside the demo's own. */
  parts?: Part[];
  /** Sees each request first, and returns true where it has taken it over. */
  intercept?: (
    request: IncomingMessage,
    response: ServerResponse,
    body: string,
  ) => boolean | Promise<boolean>;
}

export interface DemoServer {
  origin: string;
  credentials: { origin: string; clientId: string; clientSecret: string };
  close(): Promise<void>;
  readonly world: World;
}

async function answer(request: IncomingMessage, body: string, store: DemoStore, options: DemoOptions) {
  const { method = 'GET', headers } = request;
  const url = new URL(`http://${LOOPBACK}:${request.socket.localPort}${request.url}`);
  await store.refresh();
  const { world } = store;
  const ticks = options.clock.ticks();
  const { user, rejection } = authenticate(world, headers.authorization, ticks);
  const fields = fieldsOf(body);
  if (method === 'POST' && url.pathname === GRAPHQL_PATH) {
    return user ? answerGraphql(fields, user, store, options) : rejection;
  }
  const { routes } = store.registry;
  const isPage = headers.accept?.includes('text/html') && !url.pathname.startsWith('/api/');
  const anyPage = isPage ? routes.get(`${method} *`) : undefined;
  const { route = anyPage, params = {} } = findRoute(routes, method, url.pathname) ?? {};
  if (!route) return refusal(404, url.pathname, `The rsctl demo console has no ${method} ${url.pathname}.`);
  return route({ url, params, headers, fields }, { world, user, ticks, now: options.clock.now() });
}

function failureOf(error: unknown, path: string, { schema, onViolation }: DemoOptions): Reply {
  if (error instanceof ApiError) return refusal(error.code, path, error.message);
  if (error instanceof RsctlError) return refusal(500, path, `${error.message} ${error.hint ?? ''}`.trim());
  if (schema) onViolation?.(`${path}: ${messageOf(error)}`);
  return refusal(500, path, messageOf(error));
}

export async function startDemo(options: DemoOptions): Promise<DemoServer> {
  const { clock, seed, workloads, latency, port = 0, persona = OWNER, journal, intercept } = options;
  const parts = [...PARTS, ...(options.parts ?? [])];
  const store = new DemoStore(
    createRegistry(parts),
    () =>
      Object.assign(createWorld({ now: clock.now(), seed, workloads, parts }), {
        unlicensed: options.unlicensed,
      }),
    clock,
    journal ? new Journal(journal) : undefined,
  );
  await store.refresh();

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const path = request.url ?? '/';
    // A demo on a clock of its own tells no date, so that it sets nobody else's.
    response.sendDate = Math.abs(clock.now() - Date.now()) < MINUTE;
    const body = await readBody(request);
    if (body === undefined) {
      return send(request, response, refusal(413, path, `The request is over ${MAX_BODY_BYTES >> 20} MiB.`));
    }
    if (await intercept?.(request, response, body)) return;
    if (latency) await delay(latency, undefined, { ref: false });
    const reply = await answer(request, body, store, options).catch((error) =>
      failureOf(error, path, options),
    );
    send(request, response, reply);
  }

  const server = createServer((request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  // Closing an idle connection could race with a client's mutation, which it may not send twice.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const why = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error);
    throw new RsctlError('failed', `The demo cannot listen on port ${port}: ${why}.`, {
      hint: 'Choose another with --port.',
    });
  });
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    credentials: { origin, clientId: persona.clientId, clientSecret: persona.clientSecret },
    get world() {
      return store.world;
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
