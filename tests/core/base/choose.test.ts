import { expect, test } from 'vitest';
import { chooseOne, findOne } from '#core/base/choose';

const things = [
  { id: 'A1', name: 'web' },
  { id: 'b2', name: 'Web' },
  { id: 'c3', name: 'a1' },
  { id: 'd4', name: 'café' },
  { id: 'd4', name: 'café' },
  { id: 'e5', name: null },
];

test.each([
  ['web', 'A1'],
  [' Web ', 'b2'],
  ['w\u0435b', 'A1'],
  ['a1', 'A1'],
  ['CAFE\u0301', 'd4'],
  ['we', undefined],
  ['', undefined],
])('"%s" finds %s: an id, then the exact name, then the name in any case', (text, id) => {
  expect(findOne(text, things)?.id).toBe(id);
});

test('several that fit are refused, each with its id', () => {
  expect(() => chooseOne('host', 'WEB', things, { flag: '--host' })).toThrow(
    expect.objectContaining({
      kind: 'ambiguous',
      message: '--host: "WEB" fits 2 objects.',
      candidates: things.slice(0, 2),
    }),
  );
});

test('where none fits, the error says what there is', () => {
  expect(() => chooseOne('host', 'db', things)).toThrow(
    expect.objectContaining({
      kind: 'not-found',
      message: 'No host matches "db".',
      hint: 'Choose from: web, Web, a1, café, e5.',
    }),
  );
});
