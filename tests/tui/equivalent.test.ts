import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';
import { argvsFromShell } from '#tests/support/shell';
import { openSettledUi } from './settled-ui';

const open = (options) => openSettledUi({ label: null, columns: 120, rows: 24, ...options });

/** Presses `!`, and gives what a shell makes of the text on the clipboard. */
async function copiedCommand(ui) {
  expect(await ui.press('!')).toContain('This command does the same');
  await ui.press('<esc>');
  return argvsFromShell([ui.copied.at(-1)])[0];
}

const totalOn = (frame) => Number(/ \d+ of ([\d,]+)/.exec(frame)?.[1].replaceAll(',', '') ?? 0);

test('the command of every list prints as many rows as the list has', async () => {
  const ui = await open({ columns: 60, rows: 12 });
  const lists = ui.app.resources.filter(({ views: { list } }) => {
    const needsInput = Object.values(list?.filters ?? {}).some((input) => input.required);
    return list?.kind === 'list' && !needsInput && !list.resolve && !list.draw;
  });
  expect(lists.length).toBeGreaterThan(50);
  for (const { name } of lists) {
    await ui.go({ screen: 'view', resource: name });
    const total = totalOn(await ui.press('G'));
    expect(await ui.server.json(await copiedCommand(ui)), name).toHaveLength(total);
  }
}, 120_000);

test('a filter, a search and an order carry over', async () => {
  const ui = await open();
  await ui.go({ screen: 'view', resource: 'workload', filters: { cluster: 'london-01' }, sort: 'name:desc' });
  const frame = await ui.press('/web<enter>');
  const rows = await ui.server.json(await copiedCommand(ui));
  const shown = frame.split('\n').slice(3, 3 + totalOn(frame));
  expect(rows.length).toBeGreaterThan(1);
  expect(rows.map(({ name }) => name)).toEqual(shown.map((line) => line.slice(2).split(/ {2}| · /)[0]));
});

test("a detail's command names its row by id, and a tab's is that of the tab", async () => {
  const ui = await open();
  const frame = await ui.press(':workloads<enter>/web-01<enter>j<enter>');
  const record = await ui.server.json(await copiedCommand(ui));
  expect(frame).toMatch(new RegExp(`ID +${record.id}`));
  const total = totalOn(await ui.press('2'));
  const snapshots = await ui.server.json(await copiedCommand(ui));
  expect(snapshots.map(({ workloadId }) => workloadId)).toEqual(Array(total).fill(record.id));
});

test.for([
  ['a backup', ':workloads<enter>/app-01<enter>a<enter><enter>'],
  ['marked rows', ':workloads<enter>/web-01<enter><space>j<space>a<enter><enter>'],
])('the command of a review sends what confirming it sends: %s', async ([, keys]) => {
  const ui = await open();
  expect(await ui.press(keys)).toContain('Confirm');
  const argv = await copiedCommand(ui);
  expect(ui.server.mutations()).toEqual([]);
  await ui.press('<tab><enter>');
  await expect.poll(() => ui.app.tray.entries.get().every(({ result }) => result)).toBe(true);

  const twin = await openConsole();
  expect((await twin.rsctl([...argv, '--yes'])).code).toBe(0);
  const requests = (server) => server.mutations().map((sent) => JSON.stringify(sent.variables));
  expect(requests(twin).length).toBeGreaterThan(0);
  expect(requests(twin).sort()).toEqual(requests(ui.server).sort());
});
