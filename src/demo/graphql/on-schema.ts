import {
  defaultFieldResolver,
  execute,
  getVariableValues,
  validate,
  type GraphQLSchema,
  type ResponsePath,
} from 'graphql';
import { isRecord } from '#core/base/collections';
import type { Fields } from '../base/part';
import type { Execution, Request, ResolveRoot } from './walk';

/** On a schema this large, validating a document costs more than answering it. */
const validated = new WeakMap<GraphQLSchema, Set<string>>();

/** What the schema has against a request, whose document is `text`. */
export function problemsOf(schema: GraphQLSchema, request: Request, text: string): string[] {
  const { document, operation, variables } = request;
  const valid = validated.get(schema) ?? new Set();
  const errors = valid.has(text) ? [] : validate(schema, document);
  if (errors.length === 0) validated.set(schema, valid.add(text));
  const all =
    errors.length > 0
      ? errors
      : getVariableValues(schema, operation.variableDefinitions ?? [], variables).errors;
  return (all ?? []).map((error) => error.message);
}

const rootKeyOf = (path: ResponsePath): string | number => (path.prev ? rootKeyOf(path.prev) : path.key);

export async function runOnSchema(
  schema: GraphQLSchema,
  { document, operation, variables }: Request,
  resolveRoot: ResolveRoot,
): Promise<Execution> {
  const contexts = new Map<string | number, unknown>();
  const { data, errors = [] } = await execute({
    schema,
    document,
    operationName: operation.name?.value,
    variableValues: variables,
    fieldResolver(source, args: Fields, _, info) {
      if (info.path.prev) return defaultFieldResolver(source, args, contexts.get(rootKeyOf(info.path)), info);
      return resolveRoot(String(info.path.key), info.fieldName, args).then(({ value, context }) => {
        contexts.set(info.path.key, context);
        return value;
      });
    },
  });
  const failures = errors.map((error) => ({ error: error.originalError ?? error, path: error.path ?? [] }));
  return { data: failures.some(({ path }) => path.length <= 1) ? null : (data ?? null), failures };
}

const isContainer = (value: unknown): value is Fields => isRecord(value) || Array.isArray(value);

/** The first place where the two executors disagree. */
export function differenceOf(onSchema: unknown, walked: unknown, path = 'data'): string | undefined {
  if (!isContainer(onSchema) || !isContainer(walked)) {
    if (onSchema === walked) return undefined;
    const show = (value: unknown) => (JSON.stringify(value) ?? 'missing').slice(0, 100);
    return `${path} is ${show(onSchema)} on the schema, but ${show(walked)} without it`;
  }
  for (const key of new Set([...Object.keys(onSchema), ...Object.keys(walked)])) {
    const difference = differenceOf(onSchema[key], walked[key], `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}
