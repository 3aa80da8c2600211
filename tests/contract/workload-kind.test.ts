import { expect, test } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { findWorkloadType, WORKLOAD_TYPES, workloadType } from '#core/workloads/registry';

const resources = await loadAllResources();

const recordsIn = (where, fields = []) => [
  { where, fields },
  ...fields.flatMap((field) => (field.fields ? recordsIn(`${where} ${field.key}`, field.fields) : [])),
];
const records = resources.flatMap(({ name, rows, views }) => [
  ...recordsIn(name, rows?.fields),
  // A dashboard only quotes a few columns of another list.
  ...Object.entries(views)
    .filter(([, view]) => !view.panels)
    .flatMap(([verb, view]) => recordsIn(`${name} ${verb}`, view.fields)),
]);

/** An area, a data source or a directory holds several types, and is no type itself. */
const isOfTypes = (of) =>
  of &&
  !['inventory area', 'kind of source', 'directory type'].includes(of.name) &&
  of.keys.filter(findWorkloadType).length > of.keys.length / 2;

test('every record that names a workload type carries it once as workloadKind', () => {
  const naming = records.filter(({ fields }) =>
    fields.some(({ key, of }) => /^(object|workload)Type$/.test(key) || isOfTypes(of)),
  );
  expect(naming.length).toBeGreaterThan(20);
  const lacking = naming.filter(
    ({ fields }) => fields.filter(({ key }) => key === 'workloadKind').length !== 1,
  );
  expect(lacking.map(({ where }) => where)).toEqual([]);
});

test("every flag for a workload type takes a type's word, and offers no other for it", () => {
  for (const { word, objectType } of WORKLOAD_TYPES) expect(workloadType.find(word)).toBe(objectType);
  const choices = resources
    .flatMap(({ views, actions }) => Object.values({ ...views, ...actions }))
    .flatMap((verb) => Object.values(verb.filters ?? verb.inputs ?? {}))
    .map(({ of }) => of);
  for (const of of new Set(choices.filter(isOfTypes))) {
    for (const key of of.keys.filter(findWorkloadType)) {
      const { word, objectType } = findWorkloadType(key);
      expect([of.find(word), of.find(objectType)], `${of.name} ${key}`).toEqual([key, key]);
      expect(of.describe(key).word, of.name).toBe(word);
    }
  }
});
