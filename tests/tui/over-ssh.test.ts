import fc from 'fast-check';
import { expect, test } from 'vitest';
import { widthOf } from '#core/format/width';
import { userSettings } from '#core/settings/user-settings';
import { toAscii } from '#tui/kit/terminal/ascii';
import { KeyDecoder, MAX_PASTE_LENGTH } from '#tui/kit/terminal/decoder';
import { createTheme } from '#tui/kit/theme';
import { openTerminalUi } from './harness';

const cellsOf = ({ emulator }, row) =>
  Array.from({ length: emulator.cols }, (_, column) => emulator.buffer.active.getLine(row).getCell(column));
const allCells = (ui) => Array.from({ length: ui.emulator.rows }, (_, row) => cellsOf(ui, row)).flat();
const coloursOf = (ui) =>
  [...new Set(allCells(ui).map((cell) => cell.getFgColor()))].filter((code) => code >= 0);

async function openList(options) {
  const ui = await openTerminalUi({ start: 'slas', ...options });
  await ui.see(' 1 of ');
  return ui;
}

test('the theme follows its setting at once, and the cursor shows without colour', async () => {
  const ui = await openList();
  const choose = (theme) => userSettings(ui.session).set('theme', theme);
  expect(coloursOf(ui)).toContain(6);
  await choose('dark');
  await expect.poll(() => coloursOf(ui), { timeout: 20_000 }).toContain(14);
  await choose('light');
  await expect.poll(() => coloursOf(ui), { timeout: 20_000 }).toContain(25);
  await choose('no-color');
  await expect.poll(() => coloursOf(ui), { timeout: 20_000 }).toEqual([]);
  const lines = ui.screen().split('\n');
  expect(cellsOf(ui, lines.indexOf(ui.cursor()))[3].isInverse()).toBeTruthy();
  expect(allCells(ui).every((cell) => cell.isBgDefault())).toBe(true);
  await choose('ascii');
  await ui.see(/^[ -~\n]+$/);
  expect(ui.screen()).toMatch(/^> /m);
});

test.each([
  ['auto', {}, '›█…'],
  ['auto', { LANG: 'C' }, '>#~'],
  ['auto', { LANG: 'C', LC_ALL: 'ja_JP.utf8' }, '›█…'],
  ['auto', { LANG: 'C', RSCTL_ASCII: '0' }, '›█…'],
  ['dark', { RSCTL_ASCII: '1', NO_COLOR: '1' }, '>#~'],
])('theme %s under %o draws %s', (theme, env, drawn) => {
  expect(createTheme(theme, env).paint([{ text: '›█…', tone: env.NO_COLOR && 'info' }])).toBe(drawn);
});

test('ASCII keeps every width, and the letters of names', () => {
  const glyph = fc.oneof(
    fc.integer({ min: 0x2010, max: 0x2027 }).map((code) => String.fromCodePoint(code)),
    fc.integer({ min: 0x2190, max: 0x2bff }).map((code) => String.fromCodePoint(code)),
    fc.constantFrom('東', 'é', '⚠️'),
  );
  fc.assert(
    fc.property(fc.array(glyph), (glyphs) => widthOf(toAscii(glyphs.join(''))) === widthOf(glyphs.join(''))),
    { seed: 1 },
  );
  expect(toAscii('┌─ 東京 › café')).toBe('+- 東京 > café');
});

test('Japanese lines end at the last column, and UTF-8 may be split anywhere', async () => {
  const ui = await openTerminalUi({ start: 'slas', env: { RSCTL_LANG: 'ja-JP' } });
  await ui.see(/^› /m);
  const lines = ui.screen().split('\n');
  const inverse = cellsOf(ui, lines.indexOf(ui.cursor())).map((cell) => Boolean(cell.isInverse()));
  expect(inverse.lastIndexOf(true)).toBe(79);
  expect(cellsOf(ui, 1).at(-1).getChars()).toBe('─');
  for (const byte of Buffer.from(':東京')) ui.stdin.write(Buffer.from([byte]));
  await ui.see(/: ?東京/);
});

test('escape sequences from the server stay text', async () => {
  const ui = await openList();
  const titles = [];
  ui.emulator.onTitleChange((title) => titles.push(title));
  ui.server.answer('slaDomains', (response) => {
    const node = { id: 'a', name: 'evil\x1b]0;owned\x07\x1b[2J\x9b2J\rname' };
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify({ data: { slaDomains: { nodes: [node], edges: [{ node }], pageInfo: {} } } }),
    );
  });
  ui.press('\x12');
  await ui.see('evil\ufffd2J name');
  expect([titles, ui.screen()]).toEqual([[], expect.stringMatching(/^ rsctl/)]);
});

test('a window that is too small says so, hears no keys and loses nothing', async () => {
  const ui = await openList();
  ui.press('j');
  await ui.see(' 2 of ');
  ui.resize(30, 6);
  await ui.see('Too small');
  ui.press('j');
  ui.resize(1, 1);
  ui.resize(32, 6);
  await ui.see(/Too small[^]*40x12/);
  ui.resize(80, 24);
  await ui.see(' 2 of ');
});

test('a screen reader gets plain lines, and only the new ones', async () => {
  const ui = await openTerminalUi({ start: 'slas', env: { RSCTL_SCREEN_READER: '1' }, rows: 60 });
  await ui.see(/\b1 of /);
  expect([ui.emulator.buffer.active.type, coloursOf(ui)]).toEqual(['normal', []]);
  expect(ui.screen()).not.toContain('─');
  ui.press('j');
  await ui.see(/\b2 of /);
  const added = ui
    .screen()
    .split(/\b1 of .*\n/)
    .at(-1);
  expect(added.match(/^› /gm)).toHaveLength(1);
  expect(added).not.toContain(ui.cursor().slice(2));
});

test('a dumb terminal is left alone, and told what works', async () => {
  const ui = await openTerminalUi({ env: { TERM: 'dumb' } });
  expect(await ui.ended).toMatchObject({ kind: 'usage', hint: expect.stringContaining('--snapshot') });
  expect(ui.takeBytes()).toBe(0);
});

test('an arrow whose Esc came long before types no letters, and Esc then [ is two keys', () => {
  const decoder = new KeyDecoder();
  const names = (chunk) => [...decoder.push(chunk), ...decoder.flush()].map((key) => key.name);
  expect(['\x1b', '[A', '\x1b[', '\x1b[15~\x1b[[A'].map(names)).toEqual([
    ['esc'],
    ['up'],
    ['esc', '['],
    ['f5', 'f1'],
  ]);
});

test('a huge paste is cut, and is still one key', () => {
  const decoder = new KeyDecoder();
  const chunks = ['\x1b[200~', ...Array(20).fill('q'.repeat(50_000)), 'q'.repeat(200_000) + '\x1b[20', '1~j'];
  const keys = chunks.flatMap((chunk) => decoder.push(chunk));
  expect(keys.map((key) => [key.name, key.text.length])).toEqual([
    ['paste', MAX_PASTE_LENGTH],
    ['j', 1],
  ]);
});
