import {
  getNamedType,
  isEnumType,
  isInputObjectType,
  parse,
  typeFromAST,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';

/** The schema marks some only in their descriptions. */
const isDeprecated = (member) =>
  member?.deprecationReason != null || /^deprecated\b|\(DEPRECATED\) /i.test(member?.description ?? '');

const ifDeprecated = (owner, member) => (isDeprecated(member) ? [`${owner}.${member.name}`] : []);

/** The deprecated input fields and enum values in a value of this type. */
export function deprecatedInValue(type, value) {
  const named = getNamedType(type);
  if (value == null) return [];
  if (Array.isArray(value)) return value.flatMap((one) => deprecatedInValue(named, one));
  if (isEnumType(named)) return ifDeprecated(named.name, named.getValue(value));
  if (!isInputObjectType(named)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const field = named.getFields()[key];
    return field ? [...ifDeprecated(named.name, field), ...deprecatedInValue(field.type, inner)] : [];
  });
}

export function deprecatedInVariables(schema, document, variables) {
  return parse(document, { noLocation: true })
    .definitions.flatMap((definition) => definition.variableDefinitions ?? [])
    .flatMap(({ variable, type }) =>
      deprecatedInValue(typeFromAST(schema, type), variables?.[variable.name.value]),
    );
}

/** The deprecated fields, arguments and literals that a document spells out. */
export function deprecatedInDocument(schema, document) {
  const at = new TypeInfo(schema);
  const names = [];
  const note = (owner, member) => void names.push(...ifDeprecated(owner, member));
  const visitor = {
    Field: () => note(at.getParentType()?.name, at.getFieldDef()),
    Argument: () => note(`${at.getParentType()?.name}.${at.getFieldDef()?.name}`, at.getArgument()),
    EnumValue: () => note(getNamedType(at.getInputType())?.name, at.getEnumValue()),
    ObjectField({ name }) {
      const owner = getNamedType(at.getParentInputType());
      if (isInputObjectType(owner)) note(owner.name, owner.getFields()[name.value]);
    },
  };
  visit(parse(document), visitWithTypeInfo(at, visitor));
  return names;
}
