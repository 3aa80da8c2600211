import {
  GraphQLError,
  Kind,
  parse,
  print,
  separateOperations,
  type DocumentNode,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { messageOf, usageError } from '#core/base/errors';
import { WRITING_QUERIES } from '#core/console/api/writing-queries';

export const DOCUMENT_LIMITS = { bytes: 1024 * 1024, tokens: 50_000, depth: 64 };

/** One operation that a user wrote, with the fragments that it needs. */
export interface RawRequest {
  /** By what it does: a query that writes counts as a mutation. */
  kind: 'query' | 'mutation';
  operation: OperationDefinitionNode;
  document: DocumentNode;
}

/** The parser recurses, so depth is refused before it starts. Strings and comments do not count. */
function assertShallow(text: string): void {
  let depth = 0;
  for (const [token] of text.matchAll(/"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|#.*|[{}[\]]/g)) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    if (depth > DOCUMENT_LIMITS.depth)
      throw usageError(`The document is nested more than ${DOCUMENT_LIMITS.depth} deep.`);
  }
}

export function describeSyntaxError(error: unknown): string {
  const [at] = (error instanceof GraphQLError && error.locations) || [];
  return `${at ? `line ${at.line}, column ${at.column}: ` : ''}${messageOf(error).replace(/^Syntax Error: /, '')}`;
}

/** The names of the root fields, behind any alias or fragment. */
export function rootsOf({ operation, document }: Omit<RawRequest, 'kind'>): string[] {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const roots = new Set<string>();
  // A set is walked as it grows, and visits a fragment once even in a cycle.
  const sets = new Set<SelectionSetNode>([operation.selectionSet]);
  for (const { selections } of sets) {
    for (const one of selections) {
      if (one.kind === Kind.FIELD) roots.add(one.name.value);
      else if (one.kind === Kind.INLINE_FRAGMENT) sets.add(one.selectionSet);
      else
        for (const { name, selectionSet } of fragments)
          if (name.value === one.name.value) sets.add(selectionSet);
    }
  }
  return [...roots];
}

/** Only the chosen operation is kept, so that what the read-only guard sees is all that is sent. */
export function readRequest(text: string, name?: string): RawRequest {
  assertShallow(text);
  let whole: DocumentNode;
  try {
    whole = parse(text, { maxTokens: DOCUMENT_LIMITS.tokens, noLocation: true });
  } catch (error) {
    throw usageError(`The document is not valid GraphQL: ${describeSyntaxError(error)}`);
  }
  const operations = whole.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const names = operations.map((node) => node.name?.value ?? '');
  if (operations.length === 0) throw usageError('The document has no query or mutation.');
  if (new Set(names).size < names.length)
    throw usageError('Each operation in the document needs a name of its own.');
  const chosen = name ?? (names.length === 1 ? names[0] : undefined);
  const operation = operations[names.indexOf(chosen ?? '\0')];
  const document = operation && separateOperations(whole)[chosen ?? ''];
  if (!operation || !document)
    throw usageError(
      'Say which operation to run.',
      `Give --operation one of: ${names.filter(Boolean).join(', ')}.`,
    );
  const kind: string = operation.operation;
  if (kind !== 'query' && kind !== 'mutation') throw usageError('The console has no subscriptions.');
  const writes = rootsOf({ operation, document }).some((root) => WRITING_QUERIES.has(root));
  return { kind: writes ? 'mutation' : kind, operation, document };
}

export const textOf = ({ document }: Pick<RawRequest, 'document'>) => print(document);
