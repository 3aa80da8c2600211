import type { Part, Resolver, Route } from '../base/part';

export interface Registry {
  parts: readonly Part[];
  query: Map<string, Resolver>;
  mutation: Map<string, Resolver>;
  routes: Map<string, Route>;
}

function merge<T>(tables: (Record<string, T> | undefined)[]): Map<string, T> {
  const merged = new Map<string, T>();
  for (const [name, handler] of tables.flatMap((table) => Object.entries(table ?? {}))) {
    if (merged.has(name)) throw new Error(`Two parts of the demo define ${name}.`);
    merged.set(name, handler);
  }
  return merged;
}

export const createRegistry = (parts: readonly Part[]): Registry => ({
  parts,
  query: merge(parts.map((part) => part.queries)),
  mutation: merge(parts.map((part) => part.mutations)),
  routes: merge(parts.map((part) => part.routes)),
});
