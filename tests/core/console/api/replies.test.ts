import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson, stringifyJson } from '#core/base/json';
import { narrowed } from '#core/console/api/narrow';
import { buildDocument } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';

test('any 64-bit integer comes back as it was written, beside any text', () => {
  const long = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
  fc.assert(
    fc.property(long, fc.string(), (number, text) => {
      const json = `{"a":[${number},1.2345678901234567],"b":${JSON.stringify(`${text}:${number}`)}}`;
      expect(stringifyJson(parseJson(json))).toBe(json);
      expect(parseJson(json).a[0] + 0).toBe(Number(number));
    }),
    { seed: 3, numRuns: 200 },
  );
});

const parts = {
  kind: 'query',
  name: 'Q',
  root: 'vms',
  arguments: { at: 'Int' },
  shape: {
    nodes: [{ name: str, host: { name: str }, '... on Vm': { 'last: snapshot(at: $at)': { id: str } } }],
  },
};
const operation = { ...parts, document: buildDocument(parts) };

const after = (fault) =>
  narrowed(operation, [{ code: 400, path: [], ...fault }], undefined)?.operation.document;

test.for([
  [
    'only the field that is pointed at',
    {
      message: "Cannot query field 'name' on type 'Host'.",
      column: operation.document.lastIndexOf('name') + 1,
    },
    'query Q($at: Int) { vms { nodes { name ... on Vm { last: snapshot(at: $at) { id } } } } }',
  ],
  [
    'a type, with the variable that only it used',
    { message: "Unknown type 'Vm'." },
    'query Q { vms { nodes { name host { name } } } }',
  ],
  [
    'a refused field, by its alias',
    { code: 403, message: '', path: ['vms', 'nodes', 4, 'last'] },
    'query Q { vms { nodes { name host { name } } } }',
  ],
  ['nothing for a refused root', { code: 403, message: '', path: ['vms'] }, undefined],
  ['nothing for a dropped root', { message: "Cannot query field 'vms' on type 'Query'." }, undefined],
  ['never the rows themselves', { code: 403, message: '', path: ['vms', 'nodes'] }, undefined],
])('narrowing takes out %s', ([, fault, document]) => expect(after(fault)).toBe(document));
