import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openSettledUi } from './settled-ui';

const APP = ':workloads<enter>/app-01<enter><enter>';

test('the first row of every list opens in full', async () => {
  const ui = await openSettledUi();
  let opened = 0;
  for (const { name, views } of ui.app.resources) {
    if (!views.list || !/ 1 of /.test(await ui.go({ screen: 'view', resource: name }))) continue;
    expect(await ui.press('d'), name).not.toMatch(/Could not load|Loading…|Unexpected|undefined|\[object/);
    opened++;
  }
  expect(opened).toBeGreaterThan(50);
}, 120_000);

test('a card links to the object that it names', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(`${APP}<enter><enter>`)).toMatch(/app-01 › london-01[^]*Connected/);
});

test('the YAML is the record that get prints', async () => {
  const ui = await openSettledUi();
  await ui.press(`${APP}yc`);
  expect(parse(ui.copied.at(-1))).toEqual(await ui.server.json('workload get app-01'));
});

test("a day of the calendar opens that day's snapshots", async () => {
  const ui = await openSettledUi();
  const [, count] = /2026-03-09 +Snapshots: (\d+)/.exec(await ui.press(`${APP}4h`));
  expect(await ui.press('<enter>')).toContain(`1 of ${count} `);
  expect(await ui.press('<esc><lt>')).toContain('February 2026');
});

test("an event's timeline follows its job to the end", async () => {
  const ui = await openSettledUi();
  await ui.server.rsctl('workload backup app-01');
  const [{ id }] = await ui.server.json('event list --workload app-01 --limit 1');
  await ui.go({ screen: 'detail', resource: 'event', id });
  expect(await ui.press('2')).toMatch(/Following[^]*Queued on-demand backup of app-01/);
  ui.server.clock.advance(60_000);
  expect(await ui.press('<ctrl-r>')).toMatch(/Succeeded.*Ended[^]*Completed .*backup of app-01/);
});
