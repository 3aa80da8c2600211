/**
 * A shape says which fields to select and what they hold, so one value gives both the GraphQL selection and the
 * TypeScript type of the reply. Keys are written as in GraphQL: `name`, `alias: name(first: 5)`, `... on Type`.
 * A list is a one-element array.
 */
export type Shape = Scalar | readonly Shape[] | { readonly [key: string]: Shape };

export type Scalar = 'string' | 'number' | 'boolean' | 'unknown';

/** Strings, ids, times and enums. Enums stay strings because a console may send values that we have never seen. */
export const str = 'string' as const;
export const num = 'number' as const;
export const bool = 'boolean' as const;
/** `Void` and scalars that hold free JSON. */
export const opaque = 'unknown' as const;

type ReplyKey<K> = K extends `...${string}`
  ? never
  : K extends `${infer Head}(${string}`
    ? ReplyKey<Head>
    : K extends `${infer Alias}:${string}`
      ? Alias
      : K;

type Fragments<S> = {
  [K in keyof S & `...${string}`]: (fields: Data<S[K]>) => void;
}[keyof S & `...${string}`] extends (fields: infer All) => void
  ? All
  : unknown;

/** The reply to a shape. Every field may be null or missing, whatever the schema promises. */
export type Data<S> = S extends 'string'
  ? string
  : S extends 'number'
    ? number
    : S extends 'boolean'
      ? boolean
      : S extends 'unknown'
        ? unknown
        : S extends readonly (infer Element)[]
          ? Data<Element>[]
          : { [K in keyof S as ReplyKey<K>]?: Data<S[K]> | null } & Fragments<S>;

export const isListShape = (shape: Shape): shape is readonly Shape[] => Array.isArray(shape);

export function selectionOf(shape: Shape): string {
  if (typeof shape === 'string') return '';
  if (isListShape(shape)) return shape.map(selectionOf).join('');
  const fields = Object.entries(shape).map(([key, inner]) => key + selectionOf(inner));
  return ` { ${fields.join(' ')} }`;
}

/** The pair that most references to another object need. */
export const named = { id: str, name: str };
