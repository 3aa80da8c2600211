import type { IncomingHttpHeaders } from 'node:http';
import type { DemoUser, Cluster, EventSeries, Sla, Snapshot, Workload, World } from './model';

/** What a resolver knows. A mutation must read nothing else, since the journal replays it. */
export interface Context {
  world: World;
  user: DemoUser;
  /** The time to show, in epoch milliseconds. Each mutation gets a later one, even under a pinned clock. */
  now: number;
  /** The time that jobs run by. */
  ticks: number;
  /** A new UUID, which comes out the same when the mutation is replayed. */
  newId(): string;
}

/** Annotate `args` with what the schema promises. Fields of the result may be resolvers too. */
export type Resolver = (args: never, context: Context) => unknown;

export type Fields = Record<string, unknown>;

export interface RouteRequest {
  url: URL;
  /** The `:name` segments of the path. */
  params: Record<string, string>;
  headers: IncomingHttpHeaders;
  /** The body, whether it came as JSON or as a form. */
  fields: Fields;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string | Buffer;
}

/** `user` is the holder of the bearer token, where a good one was sent. */
export type RouteContext = Pick<Context, 'world' | 'now' | 'ticks'> & { user?: DemoUser };

export type Route = (request: RouteRequest, context: RouteContext) => Reply | Promise<Reply>;

interface Extensible {
  workload: Workload;
  cluster: Cluster;
  sla: Sla;
  snapshot: Snapshot;
  event: EventSeries;
}

type Extensions = {
  [Kind in keyof Extensible]?: (thing: Extensible[Kind], context: Context) => Fields | false | undefined;
};

export interface Part {
  queries?: Record<string, Resolver>;
  mutations?: Record<string, Resolver>;
  /** By method and path, such as `GET /file-downloads/:id`. What they change is not journalled. */
  routes?: Record<string, Route>;
  /** Hears of every mutation that was accepted, whichever part served it. */
  afterMutation?(root: string, args: Fields, context: Context): void;
  /** Adds to the base estate, once. */
  seed?(world: World): void;
  /** Adds fields to an object wherever the API returns it. For a workload, that is its hierarchy object. */
  fields?: Extensions;
}

export const definePart = (part: Part) => part;

/** One resolver under several names. */
export const sameFor = (roots: string[], resolver: Resolver) =>
  Object.fromEntries(roots.map((root) => [root, resolver]));

/** An object's own fields, with those that parts add. */
export function extended<Kind extends keyof Extensible>(
  context: Context,
  kind: Kind,
  thing: Extensible[Kind],
  own: Fields,
): Fields {
  for (const part of context.world.parts) Object.assign(own, part.fields?.[kind]?.(thing, context));
  return own;
}
