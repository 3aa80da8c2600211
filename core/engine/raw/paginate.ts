import {
  Kind,
  parse,
  parseValue,
  visit,
  type DocumentNode,
  type FieldNode,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { readConnection, type CursorPage } from '#core/console/api/paging';
import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import type { RawRequest } from './request';

const OWN_CURSOR = 'rsctlAfter';
const OWN_PAGE_INFO = 'rsctlPageInfo';
const ROW_FIELDS = ['nodes', 'edges'];

const keyOf = (field: FieldNode) => (field.alias ?? field.name).value;

function fieldsIn(
  document: DocumentNode,
  set: SelectionSetNode | undefined,
  spread = new Set<string>(),
): FieldNode[] {
  return (set?.selections ?? []).flatMap((node) => {
    if (node.kind === Kind.FIELD) return [node];
    if (node.kind === Kind.INLINE_FRAGMENT) return fieldsIn(document, node.selectionSet, spread);
    if (spread.has(node.name.value)) return [];
    const fragment = document.definitions.find(
      (one) => one.kind === Kind.FRAGMENT_DEFINITION && one.name.value === node.name.value,
    );
    const inner = fragment?.kind === Kind.FRAGMENT_DEFINITION ? fragment.selectionSet : undefined;
    return fieldsIn(document, inner, new Set([...spread, node.name.value]));
  });
}

/** The outermost fields that select rows. A field is entered once, since fragments can form a ring. */
function connectionsIn(
  request: RawRequest,
  set: SelectionSetNode | undefined,
  path: string[],
  seen: Set<FieldNode>,
): Found[] {
  return fieldsIn(request.document, set).flatMap((field) => {
    if (seen.has(field)) return [];
    seen.add(field);
    const inner = fieldsIn(request.document, field.selectionSet);
    const keysOf = (names: string[]) => [
      ...new Set(inner.filter(({ name }) => names.includes(name.value)).map(keyOf)),
    ];
    const [rowKeys, here] = [keysOf(ROW_FIELDS), [...path, keyOf(field)]];
    return rowKeys.length > 0
      ? [{ field, path: here, rowKeys, infoKeys: keysOf(['pageInfo']) }]
      : connectionsIn(request, field.selectionSet, here, seen);
  });
}

interface Found {
  field: FieldNode;
  path: string[];
  rowKeys: string[];
  infoKeys: string[];
}

const parsedOperation = (text: string) => parse(text).definitions[0] as OperationDefinitionNode;

/** A query that can be asked for page after page: the cursor and `pageInfo` are added where it lacks them. */
export class Pager {
  readonly request: RawRequest;
  readonly cursorName: string;
  private readonly found: Found;

  constructor(given: RawRequest) {
    if (given.kind === 'mutation') throw usageError('--paginate would repeat this mutation.');
    const [found, another] = connectionsIn(given, given.operation.selectionSet, [], new Set());
    if (!found) throw usageError('--paginate needs a field that selects nodes or edges.');
    if (another)
      throw usageError(
        `--paginate follows one list, but there are ${found.path.join('.')} and ${another.path.join('.')}.`,
      );
    const after = found.field.arguments?.find(({ name }) => name.value === 'after')?.value;
    if (after && after.kind !== Kind.VARIABLE)
      throw usageError('--paginate needs "after" to be a variable, or left out.');
    this.found = found;
    this.cursorName = after?.name.value ?? OWN_CURSOR;

    const own = parsedOperation(
      `query($${OWN_CURSOR}: String) { ${OWN_PAGE_INFO}: pageInfo { endCursor hasNextPage } }`,
    );
    const argument = {
      kind: Kind.ARGUMENT,
      name: { kind: Kind.NAME, value: 'after' },
      value: parseValue(`$${OWN_CURSOR}`),
    };
    const document = visit(given.document, {
      Field: {
        enter: (field) =>
          field === found.field
            ? {
                ...field,
                arguments: [...(field.arguments ?? []), ...(after ? [] : [argument])],
                selectionSet: {
                  ...own.selectionSet,
                  selections: [...(field.selectionSet?.selections ?? []), ...own.selectionSet.selections],
                },
              }
            : undefined,
      },
      OperationDefinition: {
        leave: (node) =>
          after
            ? undefined
            : {
                ...node,
                variableDefinitions: [
                  ...(node.variableDefinitions ?? []),
                  ...(own.variableDefinitions ?? []),
                ],
              },
      },
    });
    this.request = { ...given, document };
  }

  /** The rows of one reply and the next cursor. It takes its own addition out of the reply. */
  read(data: Record<string, unknown>): CursorPage<unknown> {
    const { path, rowKeys } = this.found;
    const connection = this.connectionOf(data);
    const page = readConnection(
      { nodes: connection[rowKeys[0] ?? ''], pageInfo: connection[OWN_PAGE_INFO] },
      path.join('.'),
    );
    Reflect.deleteProperty(connection, OWN_PAGE_INFO);
    return page;
  }

  /** Adds a later page to the first, as though one reply had held all the rows. */
  merge(first: Record<string, unknown>, later: Record<string, unknown>): void {
    const [into, from] = [this.connectionOf(first), this.connectionOf(later)];
    for (const key of this.found.rowKeys)
      for (const row of (from[key] ?? []) as unknown[]) (into[key] as unknown[]).push(row);
    for (const key of this.found.infoKeys) into[key] = from[key];
  }

  private connectionOf(data: Record<string, unknown>): Record<string, unknown> {
    const found = this.found.path.reduce<unknown>((value, key) => {
      if (Array.isArray(value)) throw usageError('--paginate cannot follow a list that is inside another.');
      return isRecord(value) ? value[key] : undefined;
    }, data);
    return isRecord(found) ? found : {};
  }
}
