import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildASTSchema, isScalarType, parse, type GraphQLSchema } from 'graphql';
import { messageOf, usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';

const loaded = new Map<string, GraphQLSchema>();

const isText = (value: unknown) => typeof value === 'string';

/** The schema file only names its scalars, so without these they would take anything. */
const SCALARS: Record<string, (value: unknown) => boolean> = {
  UUID: (value) => isText(value) && isUuid(value),
  DateTime: (value) => isText(value) && /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)),
  Long: Number.isInteger,
};

function checkScalars(schema: GraphQLSchema) {
  for (const [name, isValid] of Object.entries(SCALARS)) {
    const type = schema.getType(name);
    if (!isScalarType(type)) continue;
    type.serialize = type.parseValue = (value) => {
      if (isValid(value)) return value;
      throw new TypeError(`${JSON.stringify(value)} is not a ${name}.`);
    };
  }
  return schema;
}

function build(paths: string[]) {
  try {
    const text = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
    const schema = buildASTSchema(parse(text, { noLocation: true }), { assumeValid: true });
    if (!schema.getQueryType()) throw new Error('it has no Query type');
    return checkScalars(schema);
  } catch (error) {
    throw usageError(
      `Cannot load the schema ${paths.join(' + ')}: ${messageOf(error)}`,
      "Name the API's schema, in GraphQL's schema language.",
    );
  }
}

/** Builds one schema from the files, once for each process. */
export function loadSchema(paths: string[]): GraphQLSchema {
  const key = paths.join('\0');
  const schema = loaded.get(key) ?? build(paths);
  loaded.set(key, schema);
  return schema;
}

/** The file, and `unpublished.graphql` where that lies beside it. */
export function withUnpublished(path: string): string[] {
  const extra = join(dirname(path), 'unpublished.graphql');
  return extra !== path && existsSync(extra) ? [path, extra] : [path];
}
