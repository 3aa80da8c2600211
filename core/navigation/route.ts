import { spelledOut } from '#core/base/spelling';
import type { AreaName } from '#core/access/areas';
import { kebabCase } from '#core/base/text';
import { roomOf, ROOMS, type Room } from '#core/access/rooms';

export type Params = Record<string, string>;

/** The command that does a page's job. Words that start with a colon stand for the route's parameters. */
export interface Equivalent {
  line: string;
  coverage: 'whole' | 'part';
  /** One sentence on what is missing. It names the API where that has no call, and otherwise rsctl. */
  note?: string;
}

export const whole = (line: string): Equivalent => ({ line, coverage: 'whole' });
export const part = (line: string, note: string): Equivalent => ({ line, coverage: 'part', note });

export interface RouteSpec {
  /** As path-to-regexp reads it, without the leading slash: `clusters/:id{/:tab}`. */
  path: string;
  /** Other paths that lead to the same page. */
  aliases?: readonly string[];
  title?: string;
  /** The screen is known, but its path, or a part of it, is our guess. */
  isInferred?: boolean;
  /** The values that a parameter may have. */
  values?: Record<string, readonly string[]>;
  /** The console's spelling of those values is not known, so case and punctuation do not count. */
  takesAnySpelling?: boolean;
  /** Query parameters, all optional. */
  query?: readonly string[];
  /** Its query string may be a credential, whatever the parameters are called. */
  hasSecrets?: boolean;
  /** Where the page sends the browser: in words, and as a path where that can be told offline. */
  redirect?: { summary: string; to?: (params: Params) => string };
  access?: AreaName;
  command?: Equivalent;
  /** Where its tabs have different commands, or some have none. `command` then only stands for them in lists. */
  commandFor?: (params: Params) => Equivalent | undefined;
  /** By noun, the parameter that holds the id of what the page shows. A `get` command implies it. */
  about?: Record<string, string>;
  /** By noun, the parameter that holds the id of something that the page only belongs to. */
  within?: Record<string, string>;
}

export interface Route extends RouteSpec {
  name: string;
  title: string;
  room: Room;
}

export type RouteTable = Record<string, RouteSpec>;
type Shared = Omit<RouteSpec, 'path'>;

/** A page with no title goes by its route's name, and one with neither by its room. */
export const titleOf = ({ title, name, room }: { title?: string; name?: string; room: Room }) =>
  title || spelledOut(name ?? '') || ROOMS[room];

export function routesOf(table: RouteTable): Route[] {
  return Object.entries(table).map(([name, spec]) => {
    const room = roomOf(spec.path);
    return { ...spec, name, room, title: titleOf({ ...spec, name, room }) };
  });
}

const mapTable = (table: RouteTable, change: (spec: RouteSpec) => RouteSpec): RouteTable =>
  Object.fromEntries(Object.entries(table).map(([name, spec]) => [name, change(spec)]));

/** Gives some values of a parameter, such as a tab, a command of their own, or none. */
export const varying = (
  parameter: string,
  command: Equivalent,
  others: Record<string, Equivalent | undefined>,
): Shared => ({
  command,
  commandFor: ({ [parameter]: value = '' }) => (Object.hasOwn(others, value) ? others[value] : command),
});

/** Gives routes what they have in common. A route's own entry wins. */
export const sharing = (shared: Shared, table: RouteTable) =>
  mapTable(table, (spec) => ({ ...shared, ...spec }));

/** Puts routes under their room's prefix. They are also recognised without it. */
export const under = (prefix: string, table: RouteTable) =>
  mapTable(table, (spec) => ({
    ...spec,
    path: `${prefix}/${spec.path}`,
    aliases: [spec.path, ...(spec.aliases ?? [])],
  }));

/** Plain pages side by side, each named `<name>-<page>`. */
export function pages(name: string, prefix: string, entries: Record<string, Shared>): RouteTable {
  return Object.fromEntries(
    Object.entries(entries).map(([page, spec]) => [
      `${name}-${kebabCase(page.replaceAll('/', '_'))}`,
      { path: `${prefix}/${page}`, ...spec },
    ]),
  );
}

export const INFERRED = { isInferred: true };
