import {
  buildSchema,
  getNamedType,
  isEnumType,
  isInputObjectType,
  parse,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';
import { isRecord } from '#core/base/collections';
import { messageOf, usageError } from '#core/base/errors';
import type { Operation } from '#core/console/api/operation';
import { bareType } from './clues';
import type { Finding } from './finding';

export function readSchema(sdl: string): GraphQLSchema {
  try {
    const schema = buildSchema(sdl, { assumeValid: true, noLocation: true });
    if (schema.getQueryType()) return schema;
  } catch (error) {
    throw usageError(`The schema is not valid GraphQL: ${messageOf(error)}`);
  }
  throw usageError('The schema has no queries.');
}

export const enumValuesOf = (schema: GraphQLSchema) =>
  new Set(
    Object.values(schema.getTypeMap())
      .filter(isEnumType)
      .flatMap((type) => type.getValues().map(({ name }) => name)),
  );

type Member = { name: string; deprecationReason?: string | null } | null | undefined;

/** The deprecated names in a read's document, and in the variables that it was sent with. */
export function deprecatedIn(
  schema: GraphQLSchema,
  read: Operation,
  sent: Record<string, unknown>[],
): Finding[] {
  const findings: Finding[] = [];
  const note = (owner: { name: string } | null | undefined, member: Member) => {
    if (!owner || member?.deprecationReason == null) return;
    const fact = `${owner.name}.${member.name} is deprecated.`;
    findings.push({ status: 'deprecated', fact, said: member.deprecationReason });
  };
  const info = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(info, {
    Field: () => note(info.getParentType(), info.getFieldDef()),
    Argument: () => note(info.getFieldDef(), info.getArgument()),
    EnumValue: () => note(getNamedType(info.getInputType()), info.getEnumValue()),
  });
  visit(parse(read.document), visitor);

  function inspect(type: GraphQLNamedType | undefined, value: unknown): void {
    if (Array.isArray(value)) for (const element of value) inspect(type, element);
    if (isEnumType(type) && typeof value === 'string') note(type, type.getValue(value));
    if (!isInputObjectType(type) || !isRecord(value)) return;
    for (const field of Object.values(type.getFields())) {
      if (value[field.name] === undefined) continue;
      note(type, field);
      inspect(getNamedType(field.type), value[field.name]);
    }
  }
  for (const [key, type] of Object.entries(read.arguments))
    for (const variables of sent) inspect(schema.getType(bareType(type)), variables[key]);
  return findings;
}
