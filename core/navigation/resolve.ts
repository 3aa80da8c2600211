import { compile, match, parse, type Token } from 'path-to-regexp';
import { RsctlError, usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { foldSpelling } from '#core/base/text';
import type { Room } from '#core/access/rooms';
import type { Params, Route } from './route';
import { ROUTES } from './routes';

export const MAX_ADDRESS_LENGTH = 8192;

export interface ResolvedRoute {
  route: Route;
  name: string;
  room: Room;
  title: string;
  /** Those of the path, and those of the query string that the route knows. */
  params: Params;
  pathname: string;
  search: string;
  hash: string;
  /** Only where a whole URL was given. */
  origin?: string;
  /** Where the page redirects to, if that can be told offline. */
  destination?: ResolvedRoute;
}

const isUrl = (text: string) => /^https?:\/\//i.test(text);

/** The value as the route spells it, or undefined where it is not allowed. */
function allowed({ values, takesAnySpelling }: Route, key: string, value: string): string | undefined {
  const spell = takesAnySpelling ? foldSpelling : (text: string) => text;
  return values?.[key] ? values[key].find((known) => spell(known) === spell(value)) : value;
}

const matchers = new Map<Route, ReturnType<typeof match>>();

/** To compile every route takes longer than to draw a screen, and most are ruled out by how they start. */
const mayFit = ({ path, aliases = [] }: Route, pathname: string) =>
  [path, ...aliases].some((one) =>
    pathname.toLowerCase().startsWith(`/${/^\w*/.exec(one)?.[0].toLowerCase()}`),
  );

function pathParams(route: Route, pathname: string): Params | undefined {
  if (!mayFit(route, pathname)) return undefined;
  const matcher =
    matchers.get(route) ?? match([route.path, ...(route.aliases ?? [])].map((path) => `/${path}`));
  matchers.set(route, matcher);
  const found = matcher(pathname);
  if (!found) return undefined;
  const pairs = Object.entries(found.params).map(([key, value]) => [key, allowed(route, key, String(value))]);
  return pairs.every(([, value]) => value !== undefined) ? (Object.fromEntries(pairs) as Params) : undefined;
}

function urlOf(text: string): URL | undefined {
  const address = isUrl(text) ? text : `https://console.invalid/${text.replace(/^\//, '')}`;
  try {
    const url = new URL(address);
    decodeURIComponent(url.pathname);
    return url;
  } catch {
    return undefined;
  }
}

/** Where several fit, a fixed word beats a parameter. */
const bestFit = (pathname: string) =>
  ROUTES.flatMap((route) => {
    const params = pathParams(route, pathname);
    return params ? [{ route, params }] : [];
  }).sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length)[0];

/** The inventory has more segments than we know. Whichever it is, the id says what the page shows. */
function fitById(pathname: string) {
  const [, id = '', tab = ''] =
    /^\/inventory_hierarchy\/.+?\/([^/]+)(\/(?:overview|snapshots|events))?$/i.exec(pathname) ?? [];
  return isUuid(id) ? bestFit(`/inventory_hierarchy/objects/${id}${tab}`) : undefined;
}

/** The route of a URL or a path. */
export function resolveRoute(urlOrPath: string): ResolvedRoute | undefined {
  const text = urlOrPath.trim();
  const url = text.length <= MAX_ADDRESS_LENGTH ? urlOf(text) : undefined;
  if (!url) return undefined;
  const { search, hash } = url;
  const pathname = url.pathname.replace(/(?<=.)\/$/, '');
  const best = bestFit(pathname) ?? fitById(pathname);
  if (!best) return undefined;
  const { route, params } = best;
  for (const key of route.query ?? []) {
    const given = url.searchParams.get(key);
    const value = given && allowed(route, key, given);
    if (value) params[key] ??= key === 'target' ? value.replace(/^\/?/, '/') : value;
  }
  const onward = route.redirect?.to?.(params);
  return {
    route,
    name: route.name,
    room: route.room,
    title: route.title,
    params,
    pathname,
    search,
    hash,
    origin: isUrl(text) ? url.origin : undefined,
    destination: onward === undefined ? undefined : resolveRoute(onward),
  };
}

export const routeNamed = (name: string) => ROUTES.find((route) => route.name === name.trim());

export interface Parameter {
  name: string;
  isOptional: boolean;
}

const parametersIn = (tokens: readonly Token[], isOptional: boolean): Parameter[] =>
  tokens.flatMap((token) =>
    token.type === 'text'
      ? []
      : token.type === 'group'
        ? parametersIn(token.tokens, true)
        : [{ name: token.name, isOptional }],
  );

export const parametersOf = ({ path, query = [] }: Route): Parameter[] => [
  ...parametersIn(parse(path).tokens, false),
  ...query.map((name) => ({ name, isOptional: true })),
];

/** Fills in a route's parameters. */
export function fillRoute(route: Route, given: Params): ResolvedRoute {
  const parameters = parametersOf(route);
  const params: Params = {};
  for (const [key, text] of Object.entries(given)) {
    if (!parameters.some(({ name }) => name === key)) {
      const names = parameters.map(({ name }) => name).join(', ');
      throw usageError(`The route ${route.name} has no parameter "${key}".`, `It takes: ${names || 'none'}`);
    }
    const value = allowed(route, key, text);
    const choices = route.values?.[key]?.join(', ');
    if (!value) throw usageError(`${key} cannot be "${text}".`, choices && `It is one of: ${choices}`);
    params[key] = value;
  }
  const missing = parameters.filter(({ name, isOptional }) => !isOptional && !params[name]);
  if (missing.length > 0) {
    throw usageError(
      `The route ${route.name} needs ${missing.map(({ name }) => name).join(' and ')}.`,
      `Its path is /${route.path}`,
    );
  }
  const query = new URLSearchParams(Object.entries(params).filter(([key]) => route.query?.includes(key)));
  const found = resolveRoute(`${compile(`/${route.path}`)(params)}?${query.toString()}`);
  // A value such as ".." would lead to another page, and an inner optional one is lost without the outer.
  const isFaithful =
    found?.route === route
      ? Object.keys(params).every((key) => found.params[key])
      : Object.keys(params).every((key) => route.values?.[key]);
  if (!found || !isFaithful) throw usageError(`Those parameters do not fit /${route.path}.`);
  return found;
}

/** From what a user typed: a route's name with its parameters, a path or a URL. */
export function requireRoute(text: string, params: Params = {}): ResolvedRoute {
  if (text.trim() === '')
    throw usageError('The route is empty.', 'Give a route name, a path or a console URL.');
  const named = routeNamed(text);
  if (named) return fillRoute(named, params);
  const found = resolveRoute(text);
  if (!found) {
    // The query string is left out, since it may hold a token.
    const shown = text.replace(/[?#].*/s, '').slice(0, 200);
    throw new RsctlError('not-found', `No route matches "${shown}".`, {
      hint: 'See them all with: rsctl route list',
    });
  }
  if (Object.keys(params).length > 0)
    throw usageError('Parameters go with a route name, not with a path or a URL.');
  return found;
}

/** A URL of another console is refused: its ids could mean something else here. */
export function assertOnConsole(given: string | undefined, origin: string): void {
  if (given === undefined || given === origin) return;
  throw usageError(
    `That URL is on ${new URL(given).host}, but you are signed in to ${new URL(origin).host}.`,
  );
}
