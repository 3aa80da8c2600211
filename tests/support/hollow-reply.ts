import {
  getNullableType,
  isAbstractType,
  isEnumType,
  isListType,
  isNonNullType,
  isScalarType,
  Kind,
  parse,
} from 'graphql';

const SCALARS = {
  Boolean: false,
  Int: 0,
  Long: 0,
  Float: 0,
  UUID: '11111111-1111-4111-8111-111111111111',
  DateTime: '2026-01-01T00:00:00.000Z',
};

/**
 * The least that the schema lets a console answer, with enum values that no schema has.
 * Lists have `length` elements. With `fills`, nullable fields get a value too.
 */
export function hollowReply(schema, query, { length, fills = false }) {
  const applies = (condition, type) => {
    const wanted = condition ? schema.getType(condition.name.value) : type;
    return wanted === type || (isAbstractType(wanted) && schema.isSubType(wanted, type));
  };
  const fieldsIn = ({ selections }, type) =>
    selections.flatMap((one) => {
      if (one.kind === Kind.FIELD) return [one];
      return applies(one.typeCondition, type) ? fieldsIn(one.selectionSet, type) : [];
    });

  function objectOf(declared, selectionSet) {
    const type = isAbstractType(declared) ? schema.getPossibleTypes(declared)[0] : declared;
    return Object.fromEntries(
      fieldsIn(selectionSet, type).map(({ alias, name, selectionSet: inner }) => [
        (alias ?? name).value,
        name.value === '__typename' ? type.name : valueOf(type.getFields()[name.value].type, inner),
      ]),
    );
  }

  function valueOf(declared, selectionSet) {
    if (!fills && !isNonNullType(declared)) return null;
    const type = getNullableType(declared);
    if (isListType(type)) return Array.from({ length }, () => valueOf(type.ofType, selectionSet));
    if (isEnumType(type)) return 'NEVER_SEEN_BEFORE';
    return isScalarType(type) ? (SCALARS[type.name] ?? '') : objectOf(type, selectionSet);
  }

  return { data: objectOf(schema.getQueryType(), parse(query).definitions[0].selectionSet) };
}
