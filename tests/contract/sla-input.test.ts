import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
} from 'graphql';
import { graphql } from 'graphql';
import { expect, test } from 'vitest';
import { selectionOf } from '#core/console/api/shape';
import { definitionShape } from '#core/resources/data-protection/sla/definition';
import { definitionOf, wholeSlaShape } from '#core/resources/data-protection/sla/read';
import { hasSchema, realSchema } from '#tests/support/schema';

const OF_THE_REQUEST = 'describes the request, not the SLA domain';
const REVERTED = 'the API no longer reads or writes it';
const WRITE_ONLY = 'replicationSpecsV2.databaseLogRetentionInfo';

const NOT_CARRIED = {
  id: OF_THE_REQUEST,
  stateVersion: OF_THE_REQUEST,
  userNote: OF_THE_REQUEST,
  shouldApplyToExistingSnapshots: OF_THE_REQUEST,
  shouldApplyToNonPolicySnapshots: OF_THE_REQUEST,
  replicationSpecInput: 'superseded; an SLA domain that has only this form is refused',
  'archivalSpecs.isComplianceImmutabilityEnabled': REVERTED,
  'backupLocationSpecs.isComplianceImmutabilityEnabled': REVERTED,
  [WRITE_ONLY]: 'no reply holds it; an edit that could reset it warns',
};

const leavesOfValue = (value, path = []) =>
  Array.isArray(value)
    ? value.flatMap((element) => leavesOfValue(element, path))
    : typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => leavesOfValue(inner, [...path, key]))
      : value === undefined
        ? []
        : [path.join('.')];

function leavesOfInput(type, skipped, path = []) {
  if (skipped.includes(path.join('.'))) return [];
  const named = getNamedType(type);
  if (!isInputObjectType(named)) return [path.join('.')];
  return Object.values(named.getFields()).flatMap((field) =>
    leavesOfInput(field.type, skipped, [...path, field.name]),
  );
}

/** Answers every field that is selected, and each member of a union in turn. */
async function fullestReply(schema) {
  let turn = 0;
  const sample = (given) => {
    const type = getNullableType(given);
    if (isListType(type)) return [sample(type.ofType), sample(type.ofType)];
    if (isEnumType(type)) return type.getValues()[0].value;
    if (isLeafType(type)) return { Int: 1, Long: 1, Boolean: true }[type.name] ?? 'text';
    if (type.name === 'SlaDomain') return { __typename: 'GlobalSlaReply' };
    const members = isAbstractType(type) ? schema.getPossibleTypes(type) : [type];
    return { __typename: members[members.length > 1 ? turn++ % members.length : 0].name };
  };
  const { data, errors } = await graphql({
    schema,
    source: `{ slaDomain(id: "00000000-0000-0000-0000-000000000000") { ... on GlobalSlaReply ${selectionOf(wholeSlaShape)} } }`,
    fieldResolver: (_source, _args, _context, { returnType }) =>
      getNamedType(returnType).name === 'UUID' && !isListType(getNullableType(returnType))
        ? UUID
        : withUuids(sample(returnType), returnType),
  });
  expect(errors).toBeUndefined();
  return data.slaDomain;
}

const UUID = '11111111-1111-4111-8111-111111111111';
const withUuids = (value, type) => (getNamedType(type).name === 'UUID' ? value.map(() => UUID) : value);

const sorted = (paths) => [...new Set(paths)].sort();

test.skipIf(!hasSchema)(
  'an edit carries every field of the update, but for those listed with a reason',
  async () => {
    const schema = await realSchema();
    const wanted = leavesOfInput(schema.getType('UpdateGlobalSlaInput'), Object.keys(NOT_CARRIED));
    const mapped = await fullestReply(schema);
    // A group or a bare location is only sent where no locations are mapped, the latter only for several targets.
    const unmapped = JSON.parse(JSON.stringify(mapped), (key, value) =>
      key === 'archivalLocationToClusterMapping' ? [] : key === 'targetCluster' ? { id: 'another' } : value,
    );
    expect(sorted(leavesOfValue([mapped, unmapped].map(definitionOf)))).toEqual(sorted(wanted));
  },
);

test.skipIf(!hasSchema).for(['UpdateGlobalSlaInput', 'CreateGlobalSlaInput'])(
  '--input takes the settings of %s',
  async (name) => {
    const skipped = [...Object.keys(NOT_CARRIED).filter((path) => path !== WRITE_ONLY), 'purpose'];
    const wanted = leavesOfInput((await realSchema()).getType(name), skipped);
    expect(sorted(leavesOfValue(definitionShape))).toEqual(sorted(wanted));
  },
);
