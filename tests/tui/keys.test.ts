import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isKeySwaps, parseKeySwaps } from '#core/settings/key-swaps';
import { userSettings } from '#core/settings/user-settings';
import { openConsole } from '#tests/support/console';
import { KeyDecoder } from '#tui/kit/terminal/decoder';
import { declaredKeyMaps } from '../../scripts/generate/keys';
import { KEY, openUi } from './harness';

const twice = (keys) => keys.filter((key, at) => keys.indexOf(key) !== at);

test('every declared key is one that a terminal can send', async () => {
  const maps = await declaredKeyMaps();
  expect(maps.map((map) => map.title)).toEqual(expect.arrayContaining(['Everywhere', 'Moving']));
  const inputs = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)).flatMap(
    (character, code) => [character, `\x1b[${character}`, `\x1b[${code}~`],
  );
  const names = ['esc', ...inputs.flatMap((input) => new KeyDecoder().push(input)).map((key) => key.name)];
  const keys = maps.flatMap((map) => Object.values(map.bindings)).flatMap((binding) => binding.keys);
  expect(keys.filter((key) => !names.includes(key))).toEqual(['1-9']);
});

/** Keys that two live maps both want. Dialogs shut out what is under them, and Esc is for whatever is innermost. */
function clashesIn(layers) {
  const floor = ['prompt', 'dialog'].find((level) => layers.some((layer) => layer.level === level));
  const uses = layers
    .filter(({ level }) => !floor || level === floor || level === 'terminal')
    .flatMap(({ map, level, enabled }) =>
      enabled
        .flatMap((name) => map.bindings[name]?.keys ?? [])
        .map((key) => ({ key: key === 'esc' ? `${level} esc` : key, title: map.title })),
    );
  return twice(uses.map(({ key }) => key)).map(
    (key) => `${key}: ${uses.flatMap((use) => (use.key === key ? use.title : [])).join(', ')}`,
  );
}

test('maps that are active together never want the same key', async () => {
  const ui = await openUi();
  const found = new Set();
  const titles = new Set();
  const look = async (keys, text) => {
    ui.press(keys);
    await ui.see(text);
    await ui.seeNo('Loading…');
    const layers = ui.app.keys.layers.get();
    for (const clash of clashesIn(layers)) found.add(clash);
    for (const { map } of layers) titles.add(map.title);
  };
  await look('', 'ompliance');
  await look(':workloads\r', ' 1 of ');
  await look('a', 'Backup');
  await look(KEY.esc, ' 1 of ');
  await look(KEY.enter, '[1 Overview]');
  await look(KEY.tab, '[2 ');
  await look('?', 'Everywhere');
  await look(':', /^ ?:/m);
  expect([...found]).toEqual([]);
  expect(titles.size).toBeGreaterThan(6);
});

test('swapped keys work at once, show in the hints and can still be typed', async () => {
  const ui = await openUi({ start: 'slas' });
  await ui.see(' 1 of ');
  await userSettings(ui.session).set('keys', 'j=n ?=f1 ctrl-l=z');
  await ui.see('F1 Help');
  ui.press('jjn');
  await ui.see(' 2 of ');
  ui.press(':zjn');
  await ui.see(/: ?zjn/);
});

test('the keys setting stays on this machine, and names what is wrong with it', async () => {
  const { rsctl, json, mutations } = await openConsole();
  expect(await json(['config', 'set', 'keys', 'Ctrl-B=ctrl-u j=n'])).toMatchObject({ source: 'local' });
  expect(mutations()).toEqual([]);
  for (const [value, cause] of [
    ['j', '"j" is not a pair'],
    ['j=hyper-x', '"hyper-x" is not a key'],
    ['j=n k=n', 'n is named twice'],
    ['ctrl-c=x', 'it always quits'],
  ]) {
    const { code, stderr } = await rsctl(['config', 'set', 'keys', value]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
});

test('whatever is accepted only has keys trade places', () => {
  const key = fc.constantFrom('j', 'J', '=', 'ctrl-r', 'CTRL-R', 'f5', 'esc', '');
  const text = fc
    .array(fc.tuple(key, key), { maxLength: 3 })
    .map((pairs) => pairs.map((it) => it.join('=')).join(' '));
  fc.assert(
    fc.property(text.filter(isKeySwaps), (setting) => {
      const swaps = parseKeySwaps(setting);
      return [...swaps].every(([one, other]) => one !== other && swaps.get(other) === one);
    }),
    { seed: 1 },
  );
});
