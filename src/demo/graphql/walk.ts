import {
  Kind,
  valueFromASTUntyped,
  type DirectiveNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type OperationDefinitionNode,
  type SelectionNode,
} from 'graphql';
import type { Fields } from '../base/part';

export type Path = readonly (string | number)[];

export interface Request {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Fields;
}

export interface Execution {
  data: Fields | null;
  failures: { error: unknown; path: Path }[];
}

/** Resolves one root field. `context` is what the resolvers of its nested fields are given. */
export type ResolveRoot = (
  key: string,
  root: string,
  args: Fields,
) => Promise<{ value: unknown; context: unknown }>;

/** The fields that share one key of the reply. */
type Selected = [FieldNode, ...FieldNode[]];

/** An object that does not name its type is taken to be of the type that the document expects. */
const isOfType = ({ __typename: name, __implements: interfaces }: Fields, type: string | undefined) =>
  !type || !name || name === type || (Array.isArray(interfaces) && interfaces.includes(type));

/** Executes a document over plain objects and functions, with no schema. */
export class Walker {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly variables: Fields = {};
  private readonly failures: Execution['failures'] = [];
  /** A page has a thousand rows of a few types, so each selection is worked out once for each type. */
  private readonly plans = new Map<Selected, Map<unknown, Map<string, Selected>>>();

  constructor(private readonly request: Request) {
    for (const definition of request.document.definitions) {
      if (definition.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(definition.name.value, definition);
    }
    for (const { variable, defaultValue } of request.operation.variableDefinitions ?? []) {
      if (defaultValue) this.variables[variable.name.value] = valueFromASTUntyped(defaultValue);
    }
    Object.assign(this.variables, request.variables);
  }

  rootNames(): string[] {
    return Array.from(this.rootFields().values(), ([field]) => field.name.value);
  }

  async run(resolveRoot: ResolveRoot): Promise<Execution> {
    const data: Fields = {};
    for (const [key, fields] of this.rootFields()) {
      const root = fields[0].name.value;
      if (root === '__typename') {
        data[key] = this.request.operation.operation.replace(/^./, (letter) => letter.toUpperCase());
        continue;
      }
      try {
        const { value, context } = await resolveRoot(key, root, this.argumentsOf(fields[0]));
        data[key] = this.complete(value, fields, [key], context);
      } catch (error) {
        return { data: null, failures: [...this.failures, { error, path: [key] }] };
      }
    }
    return { data, failures: this.failures };
  }

  private rootFields() {
    return this.collect(this.request.operation.selectionSet.selections, {});
  }

  private argumentsOf(node: FieldNode | DirectiveNode): Fields {
    const args: Fields = {};
    for (const { name, value } of node.arguments ?? []) {
      const given = valueFromASTUntyped(value, this.variables);
      if (given !== undefined) args[name.value] = given;
    }
    return args;
  }

  private isSkipped({ directives = [] }: SelectionNode) {
    return directives.some(
      (directive) => directive.name.value === (this.argumentsOf(directive).if ? 'skip' : 'include'),
    );
  }

  private collect(
    selections: readonly SelectionNode[],
    source: Fields,
    into = new Map<string, Selected>(),
    spread = new Set<string>(),
  ) {
    for (const selection of selections.filter((node) => !this.isSkipped(node))) {
      if (selection.kind === Kind.FIELD) {
        const key = (selection.alias ?? selection.name).value;
        const earlier = into.get(key);
        into.set(key, earlier ? [...earlier, selection] : [selection]);
        continue;
      }
      const isNamed = selection.kind === Kind.FRAGMENT_SPREAD;
      if (isNamed && spread.has(selection.name.value)) continue;
      if (isNamed) spread.add(selection.name.value);
      const fragment = isNamed ? this.fragments.get(selection.name.value) : selection;
      if (!fragment) throw new SyntaxError('The document spreads a fragment that it does not define.');
      if (isOfType(source, fragment.typeCondition?.name.value)) {
        this.collect(fragment.selectionSet.selections, source, into, spread);
      }
    }
    return into;
  }

  private planFor(fields: Selected, source: Fields) {
    const byType = this.plans.get(fields) ?? new Map<unknown, Map<string, Selected>>();
    const plan =
      byType.get(source.__typename) ??
      this.collect(
        fields.flatMap((field) => field.selectionSet?.selections ?? []),
        source,
      );
    this.plans.set(fields, byType.set(source.__typename, plan));
    return plan;
  }

  private complete(value: unknown, fields: Selected, path: Path, context: unknown): unknown {
    if (value == null) return null;
    if (!fields[0].selectionSet) return value;
    if (path.length > MAX_DEPTH) throw new RangeError(`The selection is deeper than ${MAX_DEPTH} levels.`);
    if (Array.isArray(value)) {
      return value.map((item, index) => this.complete(item, fields, [...path, index], context));
    }
    const source = value as Fields;
    const data: Fields = {};
    for (const [key, inner] of this.planFor(fields, source)) {
      try {
        let field = source[inner[0].name.value];
        if (typeof field === 'function') field = field.call(source, this.argumentsOf(inner[0]), context);
        data[key] = inner[0].selectionSet
          ? this.complete(field, inner, [...path, key], context)
          : (field ?? null);
      } catch (error) {
        this.failures.push({ error, path: [...path, key] });
        data[key] = null;
      }
    }
    return data;
  }
}

const MAX_DEPTH = 40;
