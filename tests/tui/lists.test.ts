import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { defineAction, defineResource } from '#core/model';
import { KEY, openUi } from './harness';

const plain = (names) => names.map((name) => ({ id: `id-${name}`, name, size: name.length }));
const numbered = (count) => plain(Array.from({ length: count }, (_, at) => `g${at + 1}`));

/** The UI at a list that serves `store.rows` in pages of the size that is asked for, or at most `store.most`. */
async function openGadgets(rows, { fields, ...options } = {}) {
  const store = { rows, most: 100, formatted: 0, beforePage: async () => {} };
  const gadget = defineResource()({
    name: 'gadget',
    room: 'radar',
    summary: 'Gadgets',
    async *list() {
      const all = structuredClone(store.rows);
      for (let at = 0; at === 0 || at < all.length; at += store.most) {
        await store.beforePage(at);
        yield {
          rows: all.slice(at, at + store.most),
          total: all.length,
          last: at + store.most >= all.length,
        };
      }
    },
    fields: {
      id: (row) => row.id,
      name: (row) => (store.formatted++, row.name),
      size: { kind: 'number', value: (row) => row.size },
      ...fields,
    },
    columns: ['name', 'size'],
    actions: { poke: defineAction()({ summary: 'Poke', risk: 'safe', plan: () => new Promise(() => {}) }) },
  });
  const ui = await openUi({ resources: [gadget], columns: 80, rows: 24, ...options });
  ui.press(':gadgets\r');
  await ui.see('1 of ');
  const here = () => ui.app.navigator.current;
  return {
    ...ui,
    store,
    here,
    reach: (screen) => expect.poll(() => here().screen, { timeout: 20_000 }).toBe(screen),
  };
}

test('G loads the rest and says so; a key then formats no more rows than come into view', async () => {
  const ui = await openGadgets(numbered(3000));
  const gate = {};
  ui.store.beforePage = (at) => at === 200 && new Promise((resolve) => (gate.open = resolve));
  ui.press('G');
  await ui.see('Loading all: 200 of 3,000');
  gate.open();
  await ui.see('3,000 of 3,000');
  ui.store.formatted = 0;
  ui.press('k'.repeat(20));
  await ui.see('2,980 of 3,000');
  expect(ui.store.formatted).toBeLessThan(10);
});

test('* marks rows that were not loaded, and none if the list breaks off', async () => {
  const ui = await openGadgets(numbered(250));
  ui.store.beforePage = async (at) => {
    if (at === 200) throw new RsctlError('unreachable', 'No network.');
  };
  ui.press('*');
  await ui.see('Nothing was marked');
  expect(ui.screen()).not.toMatch(/\d marked/);
  ui.store.beforePage = async () => {};
  ui.press(KEY.refresh);
  await ui.seeNo('STALE');
  ui.press('*');
  await ui.see('250 marked');
  ui.press('a');
  await ui.reach('action');
  expect(ui.here().rows).toHaveLength(250);
});

test('marks follow their ids, and those that vanish are dropped', async () => {
  const ui = await openGadgets(plain(['a', 'b', 'c', 'd']));
  ui.press('   ');
  await ui.see('3 marked');
  ui.store.rows = plain(['new', 'c', 'a', 'd']);
  ui.press(KEY.refresh);
  await ui.see(/2 marked[^]*Marked rows that have left the list: 1/);
  ui.press('a');
  await ui.reach('action');
  expect(ui.here().rows.map((row) => row.name)).toEqual(['c', 'a']);
});

test.each([
  ['its row', 'j', ['a', 'c'], 'b has left the list'],
  ['the last mark', ' ', ['b', 'c'], 'Marked rows that have left'],
])('no key reaches a neighbour once %s has gone', async (_, keys, left, said) => {
  const ui = await openGadgets(plain(['a', 'b', 'c']));
  ui.store.rows = plain(left);
  ui.press(keys, KEY.refresh);
  await ui.see(said);
  ui.press('a\rj');
  await ui.see(/^› [bc] /m);
  expect(ui.here().screen).toBe('view');
});

test('the cursor keeps a row that new ones push past the loaded page', async () => {
  const ui = await openGadgets(numbered(400));
  ui.store.rows = [...plain(numbered(120).map(({ name }) => `new-${name}`)), ...ui.store.rows];
  ui.press('j', KEY.refresh);
  await ui.see('122 of 520');
  expect(ui.cursor()).toMatch(/› g2 /);
});

test('rows that share an id or have none can each be reached', async () => {
  const ui = await openGadgets([
    { id: 'x', name: 'one' },
    { id: 'x', name: 'two' },
    { name: 'z' },
    { name: 'z' },
  ]);
  ui.press('j ');
  await ui.see(/ {2}one.*\n \*two/);
  ui.press('j');
  await ui.see('4 of 4  1 marked');
});

test('a filter that is done here loads on, and ! turns it round', async () => {
  const ui = await openGadgets(numbered(450));
  ui.press('/G44\r');
  await ui.see('1 of 11 ');
  ui.press('/\x15!4\r');
  await ui.see(/g3 .*\n {2}g5 /);
  expect(ui.here()).toMatchObject({ search: '!4', filters: undefined });
});

test('the search, order and range are in the location, which brings them back', async () => {
  const ui = await openUi({ start: 'events' });
  ui.press('/app-01\rtjj\rs\r');
  await ui.see(/1 of .*\/app-01 .*[↑↓] .*7d/);
  const location = ui.app.navigator.current;
  expect(location).toMatchObject({ search: 'app-01', filters: { search: 'app-01', since: '7d' } });
  const row = ui.cursor();
  ui.app.navigator.jump();
  await ui.seeNo('/app-01');
  ui.app.navigator.push(location);
  await ui.see(row);
  ui.press(KEY.esc);
  await ui.seeNo('/app-01');
  expect(ui.app.navigator.current.filters).toEqual({ since: '7d' });
});

test('a custom range is checked before it replaces the old one', async () => {
  const ui = await openUi({ start: 'events' });
  ui.press('tG\r', KEY.down, 'soon', KEY.up, KEY.enter);
  await ui.see('"soon"');
  expect(ui.app.navigator.current.filters).toBeUndefined();
});

test('sorting takes in every row, and s with Enter reverses it', async () => {
  const ui = await openGadgets(numbered(150));
  ui.press('s\r');
  await ui.see(/› g1 [^]*Name ↑/);
  ui.press('s\r');
  await ui.see(/› g150 [^]*Name ↓/);
  expect(ui.here().sort).toBe('name:desc');
});

test('wide columns scroll sideways beside the first', async () => {
  const fields = { alpha: () => 'a'.repeat(50), beta: () => '東'.repeat(12) };
  const ui = await openGadgets(plain(['one']), { fields });
  ui.press('w');
  await ui.see(/NAME +SIZE +ALPHA[^]*2 →/);
  ui.press('>>>>');
  await ui.see(/› one +東{12} +id-one[^]*← 2/);
});

test('c copies from the marked rows, and text stays on its line', async () => {
  const ui = await openGadgets(plain(['a\nrm', 'b', 'c']));
  const copy = vi.spyOn(ui.app, 'copy');
  ui.press('  cj\r', '*cG\r');
  await expect.poll(() => copy.mock.calls, { timeout: 20_000 }).toHaveLength(2);
  expect(copy.mock.calls[0][0]).toMatch(/^a.*rm\nb$/);
  expect(copy.mock.calls[1][0]).toBe('id-c\tc\t1');
});

test('an export asks before it replaces a file, and leaves it alone if the list breaks off', async () => {
  const ui = await openGadgets([...numbered(150), ...plain(['=sum'])]);
  const path = join(ui.server.folder, 'out.csv');
  await writeFile(path, 'mine');
  ui.press('/!g\r');
  await ui.see('1 of 1 ');
  ui.store.beforePage = (at) => at > 0 && Promise.reject(new RsctlError('unreachable', 'No network.'));
  ui.press('e\x15out.csv\r');
  await ui.see(/exists already[^]*› c +Choose another name/);
  ui.press('j\r');
  await ui.see('No network. Nothing was saved.');
  expect(await readFile(path, 'utf8')).toBe('mine');
  ui.store.beforePage = async () => {};
  ui.press(KEY.enter);
  await ui.see('exists already');
  ui.press('j\r');
  await ui.see('Rows saved: 1,');
  expect(await readFile(path, 'utf8')).toBe("id,name,size\nid-=sum,'=sum,4\n");
  expect((await readdir(ui.server.folder)).filter((name) => name.endsWith('.part'))).toEqual([]);
  ui.press('e\x15no/such.csv\r');
  await ui.see(/no\s+such\s+folder/);
});

test('y and l lead to the YAML and the events of the row', async () => {
  const ui = await openUi({ start: 'workloads' });
  ui.press('/app-01\r');
  await ui.see('› app-01');
  ui.press('y');
  await ui.see('name: app-01');
  ui.press(KEY.esc, 'l');
  await ui.see(/1 of .*Workload: app-01/);
});

test('an export has the bytes of -o csv, with the rows that were never loaded', async () => {
  const ui = await openUi({ start: 'workloads' });
  await ui.see('1 of ');
  ui.press('e\x15all.csv\r');
  await ui.see(/Rows saved: 1\d\d,/);
  const { stdout } = await ui.server.rsctl('workload list -o csv');
  expect(await readFile(join(ui.server.folder, 'all.csv'), 'utf8')).toBe(stdout);
});
