import { describe, expect, it } from 'vitest';
import { CATALOGUES } from '#core/i18n/catalogues.generated';
import { compare } from '../../../scripts/untranslated/compare';
import { literalsIn } from '../../../scripts/untranslated/literals';
import { screenText } from '../../../scripts/untranslated/screen-text';
import { departuresOf, misspellingsOf } from '../../../scripts/untranslated/terms';

const { uses } = await screenText();
const { missing, unused } = compare(uses, CATALOGUES);
const HOW = '`npm run untranslated` lists these';

describe('the catalogues', () => {
  it('lack no text', () => expect([...new Set(missing.map(({ key }) => key))], HOW).toEqual([]));

  it('hold no unused text', () => expect(unused, HOW).toEqual([]));

  it('have one word for each term', () => {
    const entries = CATALOGUES.flatMap(Object.entries);
    expect(entries.flatMap(([key, translations]) => departuresOf(key, translations))).toEqual([]);
  });
});

it('spells each term one way in English', () => {
  expect([...new Set(uses.map(({ text }) => text))].flatMap(misspellingsOf)).toEqual([]);
});

it('tells a wrong term from a right one', () => {
  expect(misspellingsOf('Cancelled by e-mail')).toHaveLength(2);
  expect(departuresOf('Restore', ['復元', '恢复'])).toHaveLength(3);
  expect(
    departuresOf('Use sla export for {cluster}', ['{cluster}: sla export', '{cluster}: sla export']),
  ).toEqual([]);
});

it('wants an entry of its own for a verb that is also something else', () => {
  const [verb, value] = ['action', 'value'].map((role) => ({ text: 'Open', role }));
  const keysOf = (some, ...keys) => {
    const found = compare(some, [Object.fromEntries(keys.map((key) => [key, []]))]);
    return [found.missing.map(({ key }) => key), found.unused];
  };
  expect(keysOf([verb], 'Open')).toEqual([[], []]);
  expect(keysOf([verb, value], 'Open')).toEqual([['action|Open'], []]);
  expect(keysOf([verb, value], 'Open', 'action|Open', 'value|Open')).toEqual([[], ['Open']]);
  expect(keysOf([value], 'action|Open')).toEqual([['Open'], ['action|Open']]);
});

it.each([
  ["t(done ? 'A' : 'B', {}, 'value')", ['value A', 'value B']],
  ["const say = (text) => t(text); say('A'); other('B')", ['A']],
  ["const WORDS = { a: 'A', b: 'B' }; t(WORDS[key])", ['A', 'B']],
  ["[...titles, 'A'].map((title) => t(title))", ['A']],
  ["defineKeys('Unshown', { go: { keys: ['g'], label: 'A' } })", ['action A']],
  ["change({ facts: { A: 1, ...(more && { 'B c': 2 }) } })", ['A', 'B c']],
  ["defineAction({ refuses(row) { if (row.is === 'x') return 'A'; } })", ['A']],
])('finds the text in %s', (source, texts) => {
  const found = literalsIn('core/some.ts', source).uses;
  expect(found.map(({ role, text }) => (role ? `${role} ${text}` : text))).toEqual(texts);
});
