import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deepMerge, parseStructured } from '#core/base/files/structured';

test('any JSON object reads back as it was written', async () => {
  const key = fc.string().filter((text) => text !== '__proto__');
  const leaf = fc.oneof(fc.string({ unit: 'binary' }), fc.integer(), fc.boolean(), fc.constant(null));
  const tree = fc.dictionary(key, fc.oneof(leaf, fc.array(leaf), fc.dictionary(key, leaf)));
  const readsBack = async (value) => {
    expect(await parseStructured(JSON.stringify(value, null, '\t'), 'It')).toEqual(value);
  };
  await fc.assert(fc.asyncProperty(tree, readsBack), { seed: 4, numRuns: 50 });
});

const manyAliases = `a: &a [1]\nb: &b [${'*a,'.repeat(20)}]\nc: [${'*b,'.repeat(20)}]`;

test.for([
  ['a key given twice', 'a: 1\na: 2', /line 2, column 1/],
  ['broken JSON', '{\n"a": [1\n', /line 3/],
  ['two documents', 'a: 1\n---\na: 2', /more than one document/],
  ['an empty file', '', /must hold keys/],
  ['a list', '[1]', /must hold keys/],
  ['deep nesting', `a: ${'['.repeat(40)}${']'.repeat(40)}`, /32 levels/],
  ['very deep nesting', `a: ${'['.repeat(5000)}${']'.repeat(5000)}`, /32 levels/],
  ['a value that holds itself', 'a: &a [*a]', /32 levels/],
  ['too many aliases', manyAliases, /alias/],
  ['a number that would be rounded', 'a: 12345678901234567890', /exactly/],
  ['a prototype', '{"__proto__": {"a": 1}}', /__proto__/],
  ['a large file', `a: ${'x'.repeat(2 ** 20)}`, /1024 KiB/],
])('refuses %s', async ([, text, message]) => {
  await expect(parseStructured(text, 'It')).rejects.toThrow(message);
});

test('objects merge, while lists and nulls replace', () => {
  const base = { a: { b: 1, c: [1, 2] }, d: 1 };
  expect(deepMerge(base, { a: { c: [3] }, d: null })).toEqual({ a: { b: 1, c: [3] }, d: null });
  expect(base).toEqual({ a: { b: 1, c: [1, 2] }, d: 1 });
});

test('CR line ends and pasted no-break spaces read like plain ones', async () => {
  const text = 'a:\r\u00a0\u00a0b:\u00a01\rc: x\u00a0y';
  expect(await parseStructured(text, 'the file')).toEqual({ a: { b: 1 }, c: 'x\u00a0y' });
});
