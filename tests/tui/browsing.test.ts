import { expect, test } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { defineResource } from '#core/model';
import { KEY, openUi } from './harness';

/** A resource that no file of the UI has heard of. */
const gadgets = (list, name = (row) => row) =>
  defineResource()({
    name: 'gadget',
    room: 'radar',
    summary: 'Gadgets',
    list,
    fields: { id: (row) => `id-${row}`, name },
    columns: ['name', 'id'],
  });

test('the dashboard leads to as many workloads as it says are out of compliance', async () => {
  const ui = await openUi();
  await ui.see(/\d+ +Out of compliance/);
  expect(ui.screen()).toMatch(/DEMO.*Data protection/);
  const [, count] = /(\d+) +Out of compliance/.exec(ui.screen());
  ui.press(KEY.enter);
  await ui.see(`1 of ${count} `);
  expect(ui.screen()).toContain('Dashboard › Out of compliance');
});

test('a workload drills to its snapshots and events, and back to the same list', async () => {
  const ui = await openUi();
  ui.press(':workloads\r/app-01\r');
  await ui.see(/› app-01/);
  ui.press(KEY.enter);
  await ui.see('Protected since');
  ui.press(KEY.tab);
  await ui.see('TAKEN');
  ui.press(KEY.tab);
  await ui.see(/\[3 Events\][^]*30/);
  ui.press(KEY.esc);
  await ui.see(/› app-01[^]*\/app-01/);
});

test('pages load as the cursor nears the end', async () => {
  const ui = await openUi({ start: 'workloads', workloads: 400 });
  await ui.see('1 of ');
  await expect.poll(() => (ui.press('\x06'), ui.screen()), { timeout: 20_000 }).toMatch(/ 1\d[1-9] of /);
});

test('the cursor follows its row, and a failed refresh keeps the rows', async () => {
  let answer = () => ['b', 'c'];
  const ui = await openUi({ resources: [gadgets(async () => answer())] });
  ui.press(':gadgets\r');
  await ui.see('1 of 2');
  expect(ui.screen()).toContain('Radar');
  expect(ui.screen()).not.toContain('id-b');
  answer = () => ['a', 'b', 'c'];
  ui.press('j', KEY.refresh);
  await ui.see('3 of 3');
  answer = () => Promise.reject(new RsctlError('unreachable', 'No network.'));
  ui.press(KEY.refresh);
  await ui.see(/STALE.*No network/);
  expect(ui.cursor().trim()).toBe('› c');
  answer = () => [];
  ui.press(KEY.refresh);
  await ui.see('There is nothing here.');
  expect(ui.screen()).not.toContain('STALE');
});

test('a list without a search filter is filtered here', async () => {
  const ui = await openUi({ resources: [gadgets(async () => ['apple', 'pear'])] });
  ui.press(':gadget\r/EA\r');
  await ui.see(/› pear[^]*1 of 1/);
  ui.press(KEY.esc);
  await ui.see('1 of 2');
});

test('keys work while a list is loading, and a failure says what to do', async () => {
  let list = () => new Promise(() => {});
  const ui = await openUi({ resources: [gadgets(() => list())] });
  ui.press(':gadgets\r');
  await ui.see(/Gadgets[^]*Loading…/);
  ui.press('?');
  await ui.see(/\/ +Filter/);
  list = () => Promise.reject(new RsctlError('forbidden', 'Not allowed.', { hint: 'Ask an admin.' }));
  ui.press(KEY.esc);
  await ui.see(/Could not load this\s+Not allowed.\s+Ask an admin./);
});

test('a screen that crashes can be left', async () => {
  const ui = await openUi({
    resources: [
      gadgets(
        async () => ['a'],
        (row) => row.no.name,
      ),
    ],
  });
  ui.press(':gadgets\r');
  await ui.see('could not be drawn');
  ui.press(KEY.esc);
  await ui.see('Compliance');
});

test('a list asks for the filter that it needs, and an unknown word is searched for', async () => {
  const ui = await openUi();
  ui.press(':nonsense\r');
  await ui.see(/Search: nonsense[^]*There is nothing here/);
  ui.press(':snapshots\r/app-01\r');
  await ui.see(/› app-01/);
  ui.press(KEY.enter, KEY.enter);
  await ui.see(/TAKEN[^]*Workload: app-01/);
});
