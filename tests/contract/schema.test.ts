import { getNamedType, getNullableType, isLeafType, isListType, parse, validate } from 'graphql';
import { describe, expect, test } from 'vitest';
import { AREAS } from '#core/access/areas';
import { operationsOf } from '#core/access/judge';
import { OPERATIONS } from '#core/access/operations';
import { WRITING_QUERIES } from '#core/console/api/writing-queries';
import { declaredEnums } from '#core/enums/enum';
import { loadAllResources } from '#core/catalog/resources';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import { hasSchema, realSchema } from '#tests/support/schema';
import { allOperations } from './declared';

const SCALARS = { Int: 'number', Float: 'number', Long: 'number', Boolean: 'boolean' };

/** Where a shape's idea of a field, and so its TypeScript type, differs from the schema's. */
function mismatches(schema, shape, type, path) {
  const nullable = getNullableType(type);
  if (shape === 'unknown') return [];
  if (isListType(nullable) !== Array.isArray(shape)) return [`${path} is ${type}`];
  if (Array.isArray(shape)) return mismatches(schema, shape[0], nullable.ofType, path);
  if (isLeafType(nullable))
    return (SCALARS[nullable.name] ?? 'string') === shape ? [] : [`${path} is ${type}`];
  return Object.entries(shape).flatMap(([key, inner]) => {
    const condition = /^\.\.\. on (\w+)/.exec(key)?.[1];
    const name = key.replace(/\(.*/s, '').replace(/^\w+:\s*/, '');
    if (name === '__typename') return [];
    const innerType = condition ? schema.getType(condition) : getNamedType(type).getFields()[name].type;
    return mismatches(schema, inner, innerType, `${path}.${name}`);
  });
}

describe.skipIf(!hasSchema)('against the real schema', () => {
  test('every declared operation is valid', async () => {
    const schema = await realSchema();
    const operations = await allOperations();
    const errors = operations.flatMap(({ root, document }) =>
      validate(schema, parse(document)).map((error) => `${root}: ${error.message}`),
    );
    expect(operations.length).toBeGreaterThan(40);
    expect(errors).toEqual([]);
  });

  test('queries that write are real, and none is declared as a read', async () => {
    const schema = await realSchema();
    const queries = Object.values(schema.getQueryType().getFields());
    const moved = queries.filter(({ deprecationReason }) => /use mutation/i.test(deprecationReason ?? ''));
    expect([...WRITING_QUERIES]).toEqual(expect.arrayContaining(moved.map(({ name }) => name)));
    expect(queries.map(({ name }) => name)).toEqual(expect.arrayContaining([...WRITING_QUERIES]));
    const reads = (await allOperations()).filter(({ kind }) => kind === 'query');
    expect(reads.filter(({ root }) => WRITING_QUERIES.has(root))).toEqual([]);
  });

  test('every shape has the types that the schema gives its fields', async () => {
    const schema = await realSchema();
    const errors = (await allOperations()).flatMap(({ document, root, shape }) =>
      mismatches(schema, shape, schema.getRootType(document.split(' ')[0]).getFields()[root].type, root),
    );
    expect(errors).toEqual([]);
  });

  test('every enum that names a schema type holds only its values', async () => {
    const schema = await realSchema();
    await allOperations();
    const strangers = declaredEnums
      .filter(({ schemaType }) => schemaType)
      .flatMap(({ schemaType, keys }) => keys.filter((key) => !schema.getType(schemaType)?.getValue(key)));
    expect(strangers).toEqual([]);
  });

  test('every workload type is known, with spellings that the schema has', async () => {
    const schema = await realSchema();
    const valuesOf = (name) =>
      schema
        .getType(name)
        .getValues()
        .map((value) => value.name);
    expect(WORKLOAD_TYPES.map((type) => type.objectType).sort()).toEqual(valuesOf('ObjectTypeEnum').sort());
    const searched = WORKLOAD_TYPES.filter((type) => !type.outsideHierarchy).map((type) => type.objectType);
    expect(valuesOf('HierarchyObjectTypeEnum')).toEqual(expect.arrayContaining(searched));
    const slaTypes = WORKLOAD_TYPES.flatMap((type) => type.slaType ?? []);
    expect(valuesOf('SlaObjectType')).toEqual(expect.arrayContaining(slaTypes));
  });

  test('every access rule names real operations', async () => {
    const known = (await realSchema()).getType('Operation');
    const rules = (await loadAllResources()).flatMap(({ rows, views, actions }) =>
      [rows, ...Object.values(views), ...Object.values(actions)].flatMap((part) => part?.access ?? []),
    );
    const named = [...rules, ...Object.values(AREAS)].flatMap(operationsOf);
    expect([...named, ...OPERATIONS].filter((operation) => !known.getValue(operation))).toEqual([]);
  });
});
