import { expect, test } from 'vitest';
import { historyItemOf, retitled, visited } from '#core/navigation/history';
import { resolveRoute } from '#core/navigation/resolve';

const item = (pathname, title = pathname) => ({ to: { pathname, search: '' }, title, room: 'radar' });
const titles = (history) => history.map(({ title }) => title).join('');
const abc = [...'abc'].map((path) => item(path));

test('the newest is first, and twenty are kept', () => {
  const history = [...'abcdefghijklmnopqrstuv'].reduce((all, path) => visited(all, item(path)), []);
  expect(titles(history)).toBe('vutsrqponmlkjihgfedc');
});

test('a page seen again moves to the front with its earlier title', () => {
  expect(titles(visited(abc, item('c', 'new')))).toBe('cab');
});

test('a replacement drops the first entry, unless it is that entry', () => {
  expect(['d', 'c', 'a'].map((path) => titles(visited(abc, item(path), 'replace')))).toEqual([
    'dbc',
    'cb',
    'abc',
  ]);
});

test('only the current page, as the latest entry, takes a new title', () => {
  expect(titles(retitled(abc, 'a', 'X'))).toBe('Xbc');
  expect(retitled(abc, 'b', 'X')).toBe(abc);
});

test('secrets in an address are left out', () => {
  const searchOf = (path) => historyItemOf(resolveRoute(path)).to.search;
  expect(
    searchOf('/clusters?access_token=s&code=s&SAMLResponse=s&next=%2Fa%3Ft%3Ds&x=eyJa.b.c&tab=2#s'),
  ).toBe('?tab=2');
  expect(searchOf('/reset_password?r=s')).toBe('');
});
