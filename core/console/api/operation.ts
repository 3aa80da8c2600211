import { bool, num, selectionOf, str, type Data, type Shape } from './shape';
import type { Arguments } from './variables';

export { asSent } from './variables';
export type { Arguments, Exact, GeneratedType, InputOf, InputTaking, Variables } from './variables';

/** One root field of the API. Values always travel as variables, never inside the document. */
export interface Operation<Reply = unknown, A extends Arguments = Arguments> {
  kind: 'query' | 'mutation';
  name: string;
  root: string;
  arguments: A;
  shape: Shape;
  document: string;
  /** Set by `trustingEmpty`. */
  whyEmptyIsTrusted?: string;
  /** Never set: it only carries the reply's type. */
  reply?: Reply;
}

export interface PagedOperation<Node = unknown, A extends Arguments = Arguments> extends Operation<
  unknown,
  A
> {
  /** The fields that lead from the root to the connection. */
  path: string[];
  /** Never set: it only carries the type of a row. */
  node?: Node;
}

export type ReplyOf<O> = O extends Operation<infer Reply> ? Reply : never;
export type NodeOf<O> = O extends PagedOperation<infer Node> ? Node : never;

/** Every operation of the modules loaded so far. The contract tests check each against the schema. */
export const declaredOperations: Operation[] = [];

const passing = (args: object) => {
  const pairs = Object.keys(args).map((name) => `${name}: $${name}`);
  return pairs.length > 0 ? `(${pairs.join(', ')})` : '';
};

/** Arguments that the shape itself passes to an inner field are not passed to the root as well. */
export function buildDocument({ kind, name, root, arguments: args, shape }: Omit<Operation, 'document'>) {
  const selection = selectionOf(shape);
  const entries = Object.entries(args);
  const variables = entries.map(([variable, type]) => `$${variable}: ${type}`).join(', ');
  const ofRoot = entries.filter(([variable]) => !new RegExp(`\\$${variable}\\b`).test(selection));
  const call = root + passing(Object.fromEntries(ofRoot));
  return `${kind} ${name}${variables && `(${variables})`} { ${call}${selection} }`;
}

function declare<A extends Arguments>(kind: Operation['kind'], root: string, args: A, shape: Shape) {
  const name = `Rsctl${root.charAt(0).toUpperCase()}${root.slice(1)}`;
  const parts = { kind, name, root, arguments: args, shape };
  const operation = { ...parts, document: buildDocument(parts) };
  declaredOperations.push(operation);
  return operation;
}

export const query = <const A extends Arguments, S extends Shape>(
  root: string,
  args: A,
  shape: S,
): Operation<Data<S>, A> => declare('query', root, args, shape);

export const mutation = <const A extends Arguments, S extends Shape>(
  root: string,
  args: A,
  shape: S,
): Operation<Data<S>, A> => declare('mutation', root, args, shape);

/** A field of `Query` that changes something. It is written as a query, and guarded as a mutation. */
export const writingQuery: typeof mutation = (root, args, shape) =>
  Object.assign(declare('query', root, args, shape), { kind: 'mutation' as const });

/** Marks a read whose empty answer changes a plan, and that nothing can check. The reason says why that is so. */
export const trustingEmpty = <O extends Operation>(reason: string, operation: O): O =>
  Object.assign(operation, { whyEmptyIsTrusted: reason });

export interface PagedOptions {
  /** Where the connection is a field of the root: that field, and which of the arguments are its own. */
  inside?: { field: string; arguments: string[] };
  /** False for the few connections without `count`. */
  counted?: boolean;
}

/** A query on a cursor connection. `node` is the shape of one row; `first` and `after` are added here. */
export function pagedQuery<const A extends Arguments, S extends Shape>(
  root: string,
  args: A,
  node: S,
  { inside, counted = true }: PagedOptions = {},
): PagedOperation<Data<S>, A> {
  const paging = { first: 'Int', after: 'String' } as const;
  const pageInfo = { endCursor: str, hasNextPage: bool };
  const connection = { nodes: [node], pageInfo, ...(counted && { count: num }) };
  const own = Object.fromEntries((inside?.arguments ?? []).map((name) => [name, '']));
  const shape = inside ? { [inside.field + passing({ ...paging, ...own })]: connection } : connection;
  return Object.assign(declare('query', root, { ...paging, ...args }, shape), {
    path: inside ? [inside.field] : [],
  });
}
